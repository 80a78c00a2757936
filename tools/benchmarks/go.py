"""Plays the matches behind the figures for Go in docs/performance.md.

Games are timed, so one is played at a time. What needs GNU Go or Pachi is skipped without it, and
says so.
"""

import argparse
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.benchmarks.othello_and_checkers import HEADING, SEED, Match, report
from tools.common.langkah_process import RELEASE, ask
from tools.common.peers import GNU_GO_RULES, Gtp, find, gtp

# Both sides draw random numbers, so the games differ.
EMPTY_BOARD = ("--random-plies", "0")
DEFAULT_AGENT = "engine:time=500ms"
GNU_GO = [*GNU_GO_RULES, "--level", "10"]
# By the board's size: Pachi's playouts, the games, and our milliseconds, which are under its mean.
PACHI = {9: (5000, 100, 290), 13: (2500, 16, 300), 19: (2500, 16, 650)}
PARTS = ["9x9", "19x19", "levels", "threads", *(f"pachi-{size}" for size in PACHI)]


def play_pachi(pachi: str, size: int, given: argparse.Namespace) -> None:
    """Pachi keeps back much of a short time for network lag, so it is given playouts instead."""
    playouts, games, milliseconds = PACHI[size]
    agent = f"engine:time={round(milliseconds * given.time_factor)}ms"
    rival = f"gtp:cmd={pachi} -t ={playouts} -r chinese -d 0 threads=1,timeout=300s"
    log = ["--out", given.out / f"pachi-{size}"] if given.out else []
    name, flags = f"Pachi, {playouts:,} playouts", (*EMPTY_BOARD, *log)
    report(Match(f"go:size={size}", agent, rival, name, given.games or games, "", flags))


def play_levels() -> None:
    for level in range(2, 11):
        games = 60 if level < 7 else 30 if level < 9 else 12
        agent, below = f"engine:level={level}", f"engine:level={level - 1}"
        report(Match("go", agent, below, f"level {level - 1}", games, "55%", EMPTY_BOARD))


def play_to_two_passes(players: Sequence[Gtp]) -> int:
    """Each move must be accepted by the other side. Gives their number."""
    moves, passes = 0, 0
    while passes < 2:
        colour = "bw"[moves % 2]
        vertex = players[moves % 2].ask(f"genmove {colour}")
        players[1 - moves % 2].ask(f"play {colour} {vertex}")
        passes = passes + 1 if vertex.lower() == "pass" else 0
        moves += 1
    return moves


def play_whole_game(gnu_go: str, number: int) -> None:
    """On 19x19, where neither side may resign, and each then counts for itself."""
    seed = ["--seed", str(SEED + number)]
    with (
        gtp(RELEASE, "gtp", "go", "--agent", f"{DEFAULT_AGENT},resign=off", *seed) as ours,
        gtp(gnu_go, *GNU_GO, "--never-resign", *seed) as theirs,
    ):
        both = [ours, theirs]
        for command in ["boardsize 19", "clear_board", "komi 7.5"]:
            ours.ask(command), theirs.ask(command)
        moves = play_to_two_passes(both[::-1] if number % 2 else both)
        scores = [player.ask("final_score") for player in both]
        dead = [set(player.ask("final_status_list dead").split()) for player in both]
    print(
        f"19x19 as {['Black', 'White'][number % 2]}: {moves} moves; we count {scores[0]} and "
        f"GNU Go {scores[1]}; both call {len(dead[0] & dead[1])} stones dead, and they differ on "
        f"{' '.join(sorted(dead[0] ^ dead[1])) or 'none'}",
        flush=True,
    )


def measure_threads() -> None:
    """One thread and two take turns, seven times. It needs two idle cores."""

    def rate(game: str, threads: int) -> float:
        (reply,) = ask("best", game, "--agent", f"{DEFAULT_AGENT},threads={threads}")
        return float(reply["simulations"] / reply["seconds"])

    for game in ["go:size=9", "go:size=19"]:
        pairs = [(rate(game, 1), rate(game, 2)) for _ in range(7)]
        gains = [two / one for one, two in pairs]
        print(
            f"{game}: {statistics.median(one for one, _ in pairs):,.0f} playouts a second, and on "
            f"two threads {statistics.median(gains):.2f} times as many "
            f"({min(gains):.2f}-{max(gains):.2f})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="a part; may be repeated")
    parser.add_argument("--games", type=int, help="in place of each match's usual number")
    parser.add_argument("--out", type=Path, help="a folder for the logs, from which matches resume")
    parser.add_argument("--pachi", help="runs Pachi where it finds its patterns")
    parser.add_argument(
        "--time-factor", type=float, default=1.0, help="scales our time, to keep under Pachi's"
    )
    given = parser.parse_args()
    parts = given.only or PARTS
    if set(parts) - {"19x19", "threads"}:
        print(HEADING)
    for size in [size for size in PACHI if f"pachi-{size}" in parts]:
        if given.pachi:
            play_pachi(given.pachi, size, given)
        else:
            print(f"skipped: Pachi on {size}x{size}, which needs --pachi", file=sys.stderr)
    if "9x9" in parts and (gnu_go := find("gnugo", "the match on 9x9")):
        rival = f"gtp:cmd={gnu_go} {' '.join(GNU_GO)},timeout=300s"
        log = ["--out", given.out / "gnu-go"] if given.out else []
        flags = (*EMPTY_BOARD, *log)
        report(
            Match("go", DEFAULT_AGENT, rival, "GNU Go, level 10", given.games or 40, "80%", flags)
        )
    if "levels" in parts:
        play_levels()
    if "19x19" in parts and (gnu_go := find("gnugo", "the games on 19x19")):
        for number in range(given.games or 2):
            play_whole_game(gnu_go, number)
    if "threads" in parts:
        measure_threads()


if __name__ == "__main__":
    main()
