"""Plays whole games by UCI and GTP, with other programs checking each move."""

import argparse
import random
import time
from collections import Counter

import chess
import chess.engine

from tools.checks.rules import chess_ending
from tools.common.langkah_process import RELEASE
from tools.common.peers import GNU_GO_RULES, Gtp, expect, find, gtp

BASE, INCREMENT = 2.0, 0.02


def play_chess(
    engines: list[chess.engine.SimpleEngine], number: int, is_960: bool
) -> tuple[str, float]:
    """How the game ended, and the least that a clock showed. python-chess refuses a bad move."""
    rng, clocks, least = random.Random(number), [BASE, BASE], BASE
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if is_960 else chess.Board()
    for _ in range(4):
        board.push(rng.choice(list(board.legal_moves)))
    while not (ending := chess_ending(board)):
        side = int(board.turn == chess.BLACK)
        limit = chess.engine.Limit(
            white_clock=clocks[0], black_clock=clocks[1], white_inc=INCREMENT, black_inc=INCREMENT
        )
        started = time.perf_counter()
        # In standard chess one side ponders, which keeps two cores busy.
        ponders = not is_960 and side == number % 2
        result = engines[side].play(board, limit, game=(number, is_960), ponder=ponders)
        clocks[side] -= time.perf_counter() - started
        least = min(least, clocks[side])
        clocks[side] += INCREMENT
        if result.move is None or not board.is_legal(result.move):
            raise SystemExit(f"FAILED: {result.move} in {board.fen()}")
        board.push(result.move)
    for engine in engines:
        engine.ping()
    return ending, least


def check_uci(games: int, timed: bool) -> None:
    command = str(RELEASE.with_stem("langkah-uci"))
    with (
        chess.engine.SimpleEngine.popen_uci(command) as white,
        chess.engine.SimpleEngine.popen_uci(command) as black,
    ):
        for is_960, kind in [(False, "with pondering"), (True, "of Chess960")]:
            results = [play_chess([white, black], number, is_960) for number in range(games)]
            endings, least = Counter(end for end, _ in results), min(left for _, left in results)
            expect(
                least > 0 or not timed,
                f"{games} UCI games {kind} at {BASE:g} s + {INCREMENT} s, every move legal; "
                f"the lowest clock was {least:.3f} s; {dict(endings)}",
            )
        board = chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
        white.configure({"Threads": 2, "Hash": 8})
        lines = white.analyse(board, chess.engine.Limit(depth=5), multipv=3)
        mates = [line["score"].white().mate() for line in lines]
        expect(mates == [1, None, None], "python-chess reads three lines, the first a mate")


def play_gtp(players: list[Gtp], sends_passes: bool, colours: str = "bw") -> int:
    """Each move must be accepted by the other side. Gives their number."""
    moves, passes = 0, 0
    while passes < 2:
        colour = colours[moves % 2]
        vertex = players[moves % 2].ask(f"genmove {colour}")
        passes = passes + 1 if vertex.lower() == "pass" else 0
        if sends_passes or not passes:
            players[1 - moves % 2].ask(f"play {colour} {vertex}")
        moves += 1
    return moves


def stones(player: Gtp, status: str) -> set[str]:
    return set(player.ask(f"final_status_list {status}").split())


def check_go(program: str, games: int) -> None:
    agreed, won = 0, 0
    for number in range(games):
        seed = ["--seed", str(number + 1)]
        with (
            gtp(RELEASE, "gtp", "go", "--agent", "engine:resign=off", *seed) as ours,
            gtp(program, *GNU_GO_RULES, "--never-resign", *seed) as theirs,
        ):
            for command in ["boardsize 9", "clear_board", "komi 7.5"]:
                ours.ask(command), theirs.ask(command)
            ours.ask("time_settings 15 0 0")
            moves = play_gtp([theirs, ours] if number % 2 else [ours, theirs], sends_passes=True)
            board = stones(ours, "alive") | stones(ours, "dead") | stones(ours, "seki")
            on_theirs = f"{theirs.ask('list_stones b')} {theirs.ask('list_stones w')}".split()
            scores = [player.ask("final_score") for player in (ours, theirs)]
            expect(
                board == set(on_theirs),
                f"{moves} moves of Go with GNU Go; we count {scores[0]}, and it {scores[1]}",
            )
            agreed += stones(ours, "dead") == stones(theirs, "dead")
            won += scores[1].startswith("BW"[number % 2])
    print(f"Of {games} games, the dead stones were agreed in {agreed}, and Langkah won {won}")


def check_othello(program: str, games: int) -> None:
    for number in range(games):
        with (
            gtp(RELEASE, "gtp", "othello") as ours,
            gtp(program, "-l", "2", "-r", "3") as theirs,
        ):
            for command in ["set_game Othello", "boardsize 8", "clear_board"]:
                ours.ask(command), theirs.ask(command)
            ours.ask("time_settings 3 0 0")
            play_gtp([theirs, ours] if number % 2 else [ours, theirs], sends_passes=False)
            questions = ["final_score", "grhino-show_history", "undo", "undo", "showboard"]
            answers = [
                [player.ask(question) for question in questions] for player in (ours, theirs)
            ]
            expect(
                answers[0] == answers[1],
                f"a game of Othello ends {answers[0][0]}, and GRhino says {answers[1][0]}",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="of each kind")
    parser.add_argument("--timed", action="store_true", help="a loss on time is a failure")
    given = parser.parse_args()
    check_uci(given.games, given.timed)
    if program := find("gnugo", "games of Go"):
        check_go(program, given.games)
    if program := find("gtp-rhino", "games of Othello"):
        check_othello(program, given.games)


if __name__ == "__main__":
    main()
