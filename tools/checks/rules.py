"""Plays random games with other programs as references, comparing the legal moves at every ply."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

import chess
import pyspiel
from sgfmill import boards, common

from tools.common.dominoes_peer import GAPLE, deal, position_of
from tools.common.langkah_process import Json, run
from tools.common.peers import GNU_GO_RULES, Gtp, find, gtp

# One random game: for each position, a request to show it and what the reply must hold.
ReferenceGame = Callable[[random.Random, Counter[str]], Iterator[tuple[Json, Json]]]


def cell(columns: int) -> Callable[[int], str]:
    return lambda action: f"{chr(ord('a') + action % columns)}{action // columns + 1}"


# Our name, OpenSpiel's, and our text for each of its actions.
OPEN_SPIEL: list[tuple[str, str, Callable[[int], str]]] = [
    ("tictactoe", "tic_tac_toe", cell(3)),
    ("mnk:m=9,n=9,k=5", "mnk(m=9,n=9,k=5)", cell(9)),
    ("mnk:m=7,n=4,k=4", "mnk(m=7,n=4,k=4)", cell(7)),
    ("connect4", "connect_four", lambda action: str(action + 1)),
    ("othello", "othello", lambda action: "pass" if action == 64 else cell(8)(action)),
]


def open_spiel_game(
    ours: str, theirs: str, name: Callable[[int], str], rng: random.Random, _: Counter[str]
) -> Iterator[tuple[Json, Json]]:
    state = pyspiel.load_game(theirs).new_initial_state()
    while True:
        over = state.is_terminal()
        expected = {
            "legal": [name(action) for action in state.legal_actions()],
            "turn": None if over else state.current_player() + 1,
            "payoffs": [(value + 1) / 2 for value in state.returns()] if over else None,
        }
        yield {"game": ours, "moves": [name(action) for action in state.history()]}, expected
        if over:
            return
        state.apply_action(rng.choice(state.legal_actions()))


def chess_ending(board: chess.Board) -> str | None:
    """python-chess waits for a claim, which Langkah's rules do not."""
    tests = {
        "mate": board.is_checkmate,
        "stalemate": board.is_stalemate,
        "dead material": board.is_insufficient_material,
        "repetition": board.is_repetition,
        "fifty moves": board.is_fifty_moves,
    }
    return next((name for name, holds in tests.items() if holds()), None)


def chess_game(rng: random.Random, seen: Counter[str]) -> Iterator[tuple[Json, Json]]:
    board, played = chess.Board(), list[str]()
    # Some games often take a move back, since random ones would hardly ever repeat.
    undo_rate = rng.choice([0, 0, 0, 0.15])
    while True:
        ending = chess_ending(board)
        legal = [] if ending else list(board.legal_moves)
        white = float(board.turn == chess.BLACK) if ending == "mate" else 0.5
        expected = {
            "position": board.fen(),
            "named": {move.uci(): board.san(move) for move in legal},
            "turn": None if ending else 1 + (board.turn == chess.BLACK),
            "payoffs": [white, 1 - white] if ending else None,
        }
        yield {"game": "chess", "moves": list(played)}, expected
        if ending:
            seen[ending] += 1
            return
        move = rng.choice(legal)
        if len(played) > 1 and rng.random() < undo_rate:
            back = chess.Move(board.move_stack[-2].to_square, board.move_stack[-2].from_square)
            move = back if back in legal else move
        played.append(rng.choice([move.uci(), board.san(move)]))
        board.push(move)


def go_game(gnu_go: Gtp, rng: random.Random, seen: Counter[str]) -> Iterator[tuple[Json, Json]]:
    """GNU Go gives the legal moves, and sgfmill the stones and the count."""
    size = rng.choices([5, 6, 7, 9, 13, 19], [30, 15, 20, 30, 4, 1])[0]
    komi, handicap = rng.choice([0, 0.5, 7, 7.5]), rng.choice([0, 0, 2, 4]) * (size >= 7)
    gnu_go.ask(f"boardsize {size}")
    gnu_go.ask("clear_board")
    board, played, ko = boards.Board(size), list[str](), None
    for vertex in gnu_go.ask(f"fixed_handicap {handicap}").split() if handicap else []:
        board.play(*common.move_from_vertex(vertex, size), "b")
    spec = f"go:size={size},komi={komi},handicap={handicap}"
    while True:
        colour, over = "bw"[(len(played) + (handicap > 0)) % 2], played[-2:] == ["pass"] * 2
        legal = [] if over else [*gnu_go.ask(f"all_legal {colour}").lower().split(), "pass"]
        signs = {"b": "x", "w": "o", None: "."}
        rows = [
            "".join(signs[board.get(row, column)] for column in range(size)) for row in range(size)
        ]
        margin = board.area_score() - komi if over else 0
        black = 0.5 if margin == 0 else float(margin > 0)
        expected = {
            "position": f"{'/'.join(reversed(rows))} {colour}",
            "named": dict(zip(legal, legal, strict=True)),
            "turn": None if over else 1 + (colour == "w"),
            "payoffs": [black, 1 - black] if over else None,
        }
        yield (
            {"game": spec, "moves": list(played)},
            expected | ({"lead": margin + komi} if over else {}),
        )
        if over:
            return
        for point in board.board_points:
            if not board.get(*point) and common.format_vertex(point).lower() not in legal:
                tried = board.copy()
                tried.play(*point, colour)
                seen["ko" if point == ko else "superko" if tried.get(*point) else "suicide"] += 1
        played.append("pass" if len(played) > 3 * size * size else rng.choice(legal))
        gnu_go.ask(f"play {colour} {played[-1]}")
        point = common.move_from_vertex(played[-1], size)
        ko = point and board.play(*point, colour)


def gaple_game(rng: random.Random, seen: Counter[str]) -> Iterator[tuple[Json, Json]]:
    """The reference skips a seat that cannot play, so passes are left out of the moves."""
    game = deal(rng.getrandbits(32))
    request: Json = {"game": GAPLE, "position": position_of(game), "moves": []}
    last = game.starting_player
    while game.result is None:
        request = {**request, "moves": request["moves"] + ["pass"] * ((game.turn - last - 1) % 4)}
        written = {}
        for tile, left in game.valid_moves:
            end = game.board.left_end() if left else game.board.right_end()
            written[f"{end}-{tile.first + tile.second - end}"] = (tile, left)
        yield request, {"turn": game.turn + 1, "choices": set(written)}
        word, last = rng.choice(sorted(written)), game.turn
        game.make_move(*written[word])
        request = {**request, "moves": [*request["moves"], word]}
    # With equal pips the reference calls a tie, where we go on to count the tiles.
    seen["out" if game.result.won else "blocked" if game.result.points else "tied"] += 1
    shares = [0.5, 0, 0.5, 0] if game.result.points > 0 else [0, 0.5, 0, 0.5]
    yield request, {"turn": None, **({"payoffs": shares} if game.result.points else {})}


def check(name: str, reference: ReferenceGame, games: int) -> None:
    rng, seen, positions = random.Random(0), Counter[str](), 0
    for _ in range(games):
        plies = list(reference(rng, seen))
        requests = [json.dumps({"command": "show", **request}) for request, _ in plies]
        replies = run("api", text="\n".join(requests)).splitlines()
        for (request, wanted), line in zip(plies, replies, strict=True):
            reply = json.loads(line)
            reply["named"] = dict(
                zip(reply.get("legal", []), reply.get("legal_text", []), strict=True)
            )
            reply["choices"] = set(reply.get("legal", []))
            reply["lead"] = reply.get("tally") and reply["tally"][0] - reply["tally"][1]
            if any(reply.get(key) != value for key, value in wanted.items()):
                raise SystemExit(f"FAILED: {request}\nthe referee: {wanted}\nLangkah: {line}")
        positions += len(plies)
    print(f"ok: {name} in {positions} positions of {games} games", dict(seen) or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="of each kind")
    games = parser.parse_args().games
    for ours, theirs, name in OPEN_SPIEL:
        check(f"{ours} agrees with OpenSpiel", partial(open_spiel_game, ours, theirs, name), games)
    check("chess agrees with python-chess", chess_game, games)
    check("gaple agrees with the dominoes package", gaple_game, games)
    if program := find("gnugo", "the rules of Go"):
        with gtp(program, *GNU_GO_RULES) as gnu_go:
            check("go agrees with GNU Go and sgfmill", partial(go_game, gnu_go), games)


if __name__ == "__main__":
    main()
