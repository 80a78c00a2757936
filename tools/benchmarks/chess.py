"""Measures the chess figures of docs/performance.md.

A match whose peer is missing is skipped, and says so. Games are timed, so one is played at a time.
"""

import argparse
import random
import re
import shlex
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
import chess.engine

from tools.benchmarks.othello_and_checkers import HEADING, SEED, Match, level_matches, report
from tools.common.langkah_process import RELEASE, ask
from tools.common.peers import find

# By UCI the engine manages its own clock.
OURS = f"uci:cmd={shlex.quote(str(RELEASE))} uci,name=Langkah"
CLOCK = ("--clock", "2s+20ms")
GAMES = 100
RATINGS = [1500, 2000, 2500]
STOCKFISH_NODES = 2000
ODDS = [1, 2, 4, 8, 16, 32]
ENDINGS = 100
THREAD_RUNS = 7
MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1 w - - 0 1"


def limited_stockfish(stockfish: str, rating: int) -> str:
    """Stockfish 15.1 chooses its move at a depth that follows from the rating. It would search on
    to no purpose, so it is stopped a ply later."""
    skill = (max(rating - 1346.6, 0) / 143.4) ** (1 / 0.806)
    options = f"option.UCI_LimitStrength=true,option.UCI_Elo={rating}"
    return f"uci:cmd={stockfish},{options},depth={int(skill) + 2}"


def timed_matches(openings: Path, earlier: Path | None) -> Iterator[Match]:
    flags = ("--openings", openings, *CLOCK)
    if earlier:
        rival = f"uci:cmd={shlex.quote(str(earlier))} uci,name=Earlier"
        yield Match("chess", OURS, rival, "An earlier Langkah", 3 * GAMES, "72%", flags)
    if stockfish := find("stockfish", "Stockfish"):
        yield Match("chess", OURS, f"uci:cmd={stockfish}", "Stockfish", 2 * GAMES, "13%", flags)
        for rating in RATINGS:
            rival, name = limited_stockfish(stockfish, rating), f"UCI_Elo {rating}"
            yield Match("chess", f"engine:elo={rating}", rival, name, GAMES, "35-65%", flags)


def report_odds(corpus: Path) -> None:
    """Doubles our nodes until we outscore Stockfish at full strength."""
    if not (stockfish := find("stockfish", "the node odds")):
        return
    rival, name = f"uci:cmd={stockfish},nodes={STOCKFISH_NODES}", "Stockfish, full strength"
    flags, below = ("--openings", corpus / "chess" / "balanced.epd"), None
    for odds in ODDS:
        ours = f"{OURS},nodes={odds * STOCKFISH_NODES}"
        score = report(Match("chess", ours, rival, name, GAMES, "", flags))
        if score >= 0.5:
            if below is None:
                print(f"\nLevel with Stockfish at node odds of {odds} or less")
            else:
                level = odds / 2 ** ((score - 0.5) / (score - below))
                print(f"\nLevel with Stockfish at node odds of about {level:.1f}")
            return
        below = score
    print(f"\nStill behind Stockfish at node odds of {ODDS[-1]}")


def report_tactics(corpus: Path) -> None:
    lines, missed = (corpus / "chess" / "wac.epd").read_text().splitlines(), []
    for number, line in enumerate(lines, 1):
        board, operations = chess.Board.from_epd(line)
        (reply,) = ask("best", "chess", "--position", board.fen(), "--agent", "engine:time=1s")
        best = operations["bm"]
        if not isinstance(best, list) or board.parse_uci(reply["move"]) not in best:
            missed.append(number)
    print(
        f"\nWin at Chess: {len(lines) - len(missed)} of {len(lines)} (goal: 290); missed {missed}"
    )


def random_ending(rng: random.Random, piece: chess.PieceType) -> str:
    """White is to move, and has a king and the piece against a king."""
    while True:
        board = chess.Board.empty()
        pieces = [chess.Piece(kind, chess.WHITE) for kind in (chess.KING, piece)]
        squares = rng.sample(chess.SQUARES, 3)
        board.set_piece_map(
            dict(zip(squares, [*pieces, chess.Piece(chess.KING, chess.BLACK)], strict=True))
        )
        if board.is_valid():
            return board.fen()


def report_endings(_: Path) -> None:
    if not (stockfish := find("stockfish", "the endings")):
        return
    rng = random.Random(SEED)
    with chess.engine.SimpleEngine.popen_uci(stockfish) as defender:
        for piece in [chess.ROOK, chess.QUEEN]:
            lengths = []
            for _number in range(ENDINGS):
                board = chess.Board(start := random_ending(rng, piece))
                # `claim_draw` would also claim for a repetition that is only possible.
                while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
                    board.push(ending_move(board, start, defender))
                if board.is_checkmate():
                    lengths.append(board.fullmove_number)
                else:
                    played = chess.Board(start).variation_san(board.move_stack)
                    print(f"not mated: {start} {played}", file=sys.stderr)
            print(
                f"\nKing and {chess.piece_name(piece)}: {len(lengths)} of {ENDINGS} mated, in "
                f"{statistics.mean(lengths):.1f} moves on average and {max(lengths)} at most"
            )


def ending_move(board: chess.Board, start: str, defender: chess.engine.SimpleEngine) -> chess.Move:
    if board.turn == chess.BLACK:
        return defender.play(board, chess.engine.Limit(nodes=10_000)).move or chess.Move.null()
    setup = ["--position", start, "--moves", " ".join(move.uci() for move in board.move_stack)]
    (reply,) = ask("best", "chess", *setup, "--agent", "engine:nodes=30000")
    return board.parse_uci(reply["move"])


def report_threads(_: Path) -> None:
    def nodes(threads: int) -> int:
        agent = f"engine:time=1s,threads={threads}"
        (reply,) = ask("best", "chess", "--position", MIDDLE_GAME, "--agent", agent)
        return int(reply["nodes"])

    pairs = [(nodes(1), nodes(2)) for _run in range(THREAD_RUNS)]
    ratios = sorted(two / one for one, two in pairs)
    print(
        f"\nTwo threads search {statistics.median(ratios):.2f}× ({ratios[0]:.2f}-{ratios[-1]:.2f}) "
        f"the {statistics.median(one for one, _two in pairs):,} nodes a second of one (goal: 1.7×)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="holds chess/balanced.epd and chess/wac.epd")
    parser.add_argument("--earlier", type=Path, help="another build of langkah, to play against")
    parser.add_argument(
        "--only",
        default="",
        help="a pattern for a rival's name, or odds, tactics, endings, threads",
    )
    given = parser.parse_args()
    print(HEADING)
    openings = given.corpus / "chess" / "balanced.epd"
    for match in [*timed_matches(openings, given.earlier), *level_matches("chess")]:
        if re.search(given.only, match.rival_name):
            report(match)
    others: dict[str, Callable[[Path], None]] = {
        "odds": report_odds,
        "tactics": report_tactics,
        "endings": report_endings,
        "threads": report_threads,
    }
    for name, measure in others.items():
        if re.search(given.only, name):
            measure(given.corpus)


if __name__ == "__main__":
    main()
