"""Has python-chess referee the reasons in chess, and tries outside engines as judges.

With --puzzles it measures the reasons against the themes of a Lichess puzzle file instead."""

import argparse
import csv
import json
import random
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess

from tools.common.langkah_process import RELEASE, Json, ask, run
from tools.common.peers import expect, find

VALUES = dict(zip(chess.PIECE_TYPES, [1, 3, 3, 5, 9, 100], strict=True))
NODES = 200_000
LEAST_FOUND = 0.97
# Each kind's theme, and the least share of that theme that gets the kind, and of the kind that has
# the theme.
THEMES = {
    "fork": ("fork", 0.80, 0.75),
    "pin": ("pin", 0.70, 0.65),
    "skewer": ("skewer", 0.80, 0.75),
    "discovered-attack": ("discoveredAttack", 0.80, 0.75),
    "hanging-piece": ("hangingPiece", 0.80, 0.75),
    "back-rank-mate": ("backRankMate", 0.80, 0.75),
    "promotion": ("promotion", 0.80, 0.75),
}


def why_all(requests: list[Json]) -> list[Json]:
    def half(part: list[Json]) -> list[Json]:
        lines = "".join(json.dumps({"command": "why", "game": "chess"} | r) + "\n" for r in part)
        return [json.loads(line) for line in run("api", text=lines).splitlines()]

    middle = len(requests) // 2
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(half, [requests[:middle], requests[middle:]])
    return first + second


def measure(path: Path) -> None:
    with path.open(newline="") as file:
        puzzles = list(csv.DictReader(file))
    agent = f"engine:nodes={NODES}"
    replies = why_all(
        [{"position": p["FEN"], "moves": p["Moves"].split()[0], "agent": agent} for p in puzzles]
    )
    pairs = list(zip(puzzles, replies, strict=True))
    found = sum(reply["move"] == puzzle["Moves"].split()[1] for puzzle, reply in pairs)
    short = []
    for kind, (theme, least_recall, least_precision) in THEMES.items():
        themed = {p["PuzzleId"] for p in puzzles if theme in p["Themes"].split()}
        given = {p["PuzzleId"] for p, r in pairs if any(x["kind"] == kind for x in r["reasons"])}
        both = len(themed & given)
        print(
            f"{kind}: {both} of {len(themed)} with the theme, and of {len(given)} with the reason"
        )
        if both < least_recall * len(themed) or both < least_precision * len(given):
            short.append(kind)
    expect(found >= LEAST_FOUND * len(puzzles), f"{found} of {len(puzzles)} first moves are found")
    expect(not short, f"the reasons agree with the themes; short of the aim: {short or 'none'}")


class Evidence:
    """A reason, and the board before each move of its line and after the last."""

    def __init__(self, start: chess.Board, reason: Json) -> None:
        self.side = reason["seat"] == 1
        self.squares = [chess.parse_square(name) for name in reason["cells"]]
        self.boards, self.moves = [start], []
        for word in reason["line"]:
            self.boards.append(self.boards[-1].copy(stack=False))
            self.moves.append(self.boards[-1].push_uci(word))

    def mates(self) -> bool:
        return self.boards[-1].is_checkmate() and self.boards[-1].turn != self.side

    def wins(self) -> bool:
        def lead(board: chess.Board) -> int:
            pieces = board.piece_map().values()
            return sum(VALUES[p.piece_type] * (1 if p.color == self.side else -1) for p in pieces)

        return self.mates() or lead(self.boards[-1]) > lead(self.boards[0])

    def shows(self, pattern: Callable[[chess.Board], bool]) -> bool:
        return self.wins() and any(pattern(b) for b in self.boards[1:] if b.turn != self.side)

    def attacks(self, board: chess.Board, target: int) -> bool:
        is_enemy = board.color_at(target) == (not self.side)
        return is_enemy and self.squares[0] in board.attackers(self.side, target)

    def fork(self) -> bool:
        prey = self.squares[1:]
        return len(prey) > 1 and self.shows(lambda b: all(self.attacks(b, s) for s in prey))

    def line_up(self) -> bool:
        """A pin or a skewer: without the piece in front, the one behind would be attacked."""

        def pattern(board: chess.Board) -> bool:
            opened = board.copy(stack=False)
            opened.remove_piece_at(self.squares[1])
            is_hidden = not self.attacks(board, self.squares[2])
            is_behind = is_hidden and self.attacks(opened, self.squares[2])
            return self.attacks(board, self.squares[1]) and is_behind

        return self.shows(pattern)

    def discovery(self) -> bool:
        between = chess.SquareSet(chess.between(*self.squares))
        plies = zip(self.boards, self.moves, strict=False)
        is_opened = any(b.turn == self.side and move.from_square in between for b, move in plies)
        return (
            self.wins() and is_opened and any(self.attacks(b, self.squares[1]) for b in self.boards)
        )

    def hanging(self) -> bool:
        ply = int(self.boards[0].turn != self.side)
        is_taken = self.moves[ply].to_square == self.squares[0]
        guards = self.boards[ply + 1].attackers(not self.side, self.squares[0])
        return self.wins() and is_taken and not guards

    def trapped(self) -> bool:
        def pattern(board: chess.Board) -> bool:
            flights = [m for m in board.legal_moves if m.from_square == self.squares[0]]
            for flight in flights:
                after = board.copy(stack=False)
                after.push(flight)
                if not after.attackers(self.side, flight.to_square):
                    return False
            return board.is_attacked_by(self.side, self.squares[0])

        return self.shows(pattern)

    def back_rank(self) -> bool:
        end, rank = self.boards[-1], chess.BB_RANK_8 if self.side else chess.BB_RANK_1
        return self.mates() and bool(end.kings & rank and end.checkers_mask() & rank)

    def promotion(self) -> bool:
        return self.wins() and any(
            m.promotion and [m.to_square] == self.squares for m in self.moves
        )

    def threat(self) -> bool:
        return self.mates() or self.boards[-2].is_capture(self.moves[-1])


CHECKS: dict[str, Callable[[Evidence], bool]] = {
    "mate": Evidence.mates,
    "back-rank-mate": Evidence.back_rank,
    "material": Evidence.wins,
    "fork": Evidence.fork,
    "pin": Evidence.line_up,
    "skewer": Evidence.line_up,
    "discovered-attack": Evidence.discovery,
    "hanging-piece": Evidence.hanging,
    "trapped-piece": Evidence.trapped,
    "promotion": Evidence.promotion,
    "passed-pawn": Evidence.promotion,
    "threat": Evidence.threat,
}


def referee(count: int) -> None:
    """Asks about the best move and another in random games, which leave tactics everywhere."""
    rng = random.Random(1)
    # They seldom leave a king behind its pawns.
    requests: list[Json] = [{"position": "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"}]
    while len(requests) < count:
        board = chess.Board()
        for _ in range(rng.randrange(10, 120)):
            board.push(rng.choice(list(board.legal_moves)))
            if board.is_game_over():
                break
        else:
            request = {"position": board.fen(), "agent": "engine:nodes=20000"}
            requests += [request, request | {"move": rng.choice(list(board.legal_moves)).uci()}]
    checked, wrong = Counter[str](), 0
    for asked, reply in zip(requests, why_all(requests), strict=True):
        for reason in reply["reasons"]:
            evidence = Evidence(chess.Board(asked["position"]), reason)
            if check := CHECKS.get(reason["kind"]):
                checked[reason["kind"]] += 1
                if not check(evidence):
                    wrong += 1
                    print(asked, reason["text"], reason["line"], reason["cells"])
    total = checked.total()
    is_enough = total >= count and checked.keys() == CHECKS.keys()
    expect(is_enough and not wrong, f"{total - wrong} of {total} claims hold: {dict(checked)}")


def outside_judges() -> None:
    if program := find("stockfish", "a UCI engine as the judge"):
        judge = ["--agent", f"uci:cmd={program},depth=10"]
        (reply,) = ask("review", "chess", "--moves", "f3 e5 g4 Qh4#", *judge)
        text = reply["moves"][2]["reasons"][0]["text"]
        expect(text == "g4 allows mate in one: Qh4#.", f"Stockfish judges a review: {text}")
    judges = [f"gtp:cmd={RELEASE} gtp go --agent engine:nodes=300000"]
    if program := find("gnugo", "GNU Go as the judge"):
        judges.append(f"gtp:cmd={program} --mode gtp --level 1")
    for spec in judges:
        (reply,) = ask("why", "go", "--moves", "e5 e7", "--move", "a1", "--agent", spec)
        expect(reply["verdict"] not in ("best", "good"), f"{spec} judges a1: {reply['verdict']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=Path)
    parser.add_argument("--positions", type=int, default=2000)
    given = parser.parse_args()
    if given.puzzles:
        measure(given.puzzles)
    else:
        referee(given.positions)
        outside_judges()


if __name__ == "__main__":
    main()
