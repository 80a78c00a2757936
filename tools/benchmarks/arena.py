"""Measures the arena: games a second with the log on, the gain from a second thread, and memory.

Times are of the whole process, on the wall clock. It needs Linux.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.common.langkah_process import RELEASE
from tools.common.peers import find

TIC_TAC_TOE = ["tictactoe", "random", "random"]
OTHELLO = ["othello", "alphabeta:depth=3", "greedy"]


def play(
    match: list[str], games: int, threads: int, under: tuple[str, ...] = ()
) -> tuple[float, str]:
    """The seconds and the standard error of a logged match."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--games", str(games), "--threads", str(threads), "--out", folder, "--json"]
        started = time.perf_counter()
        done = subprocess.run(
            [*under, RELEASE, "match", *match, *flags], capture_output=True, text=True, check=True
        )
        seconds = time.perf_counter() - started
        with (Path(folder) / "games.jsonl").open() as log:
            if sum(1 for _ in log) != games + 1:
                raise SystemExit("the log lacks games")
    return seconds, done.stderr


def row(what: str, values: list[float], form: str) -> None:
    middle, least, most = (
        f"{value:{form}}" for value in (statistics.median(values), min(values), max(values))
    )
    print(f"| {what} | {middle} ({least}-{most}) |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7)
    repeats = range(parser.parse_args().repeats)
    print("| Measure | Median (range) |\n|---|---|")
    for match, games in [(TIC_TAC_TOE, 1_000_000), (OTHELLO, 1000)]:
        pairs = [[play(match, games, threads)[0] for threads in (1, 2)] for _ in repeats]
        name = f"`{' '.join(match)}`"
        row(f"{name}: games a second, one thread", [games / one for one, _ in pairs], ",.0f")
        row(f"{name}: gain from two threads", [one / two for one, two in pairs], ".2f")
    # A child's peak as Python is told it is never less than Python's own.
    if program := find("time", "the peak of memory"):
        for games in (100_000, 1_000_000):
            notes = [play(TIC_TAC_TOE, games, 2, (program, "-f", "%M"))[1] for _ in repeats]
            peaks = [int(text.split()[-1]) / 1024 for text in notes]
            row(f"Peak memory in MB, {games:,} games of tic-tac-toe", peaks, ".1f")


if __name__ == "__main__":
    main()
