"""Counts games of Go that were played to the end with GNU Go, and compares with its own count."""

import argparse
from concurrent.futures import ThreadPoolExecutor

from tools.checks.protocols import play_gtp, stones
from tools.common.langkah_process import RELEASE
from tools.common.peers import expect, find, gtp

LEAST_AGREEMENT = 0.97


def count_one(program: str, rules: str, number: int) -> bool:
    """Every fourth game has a handicap, and every fifth is on 13 lines."""
    seed, agent = ["--seed", str(number + 1)], "engine:resign=off,nodes=60000"
    options = ["--mode", "gtp", f"--{rules}-rules", "--positional-superko", "--never-resign"]
    with (
        gtp(RELEASE, "gtp", "go", "--agent", agent, *seed) as ours,
        gtp(program, *options, "--level", "1", *seed) as theirs,
    ):
        ours.ask(f"kgs-rules {rules}")
        setup = [f"boardsize {13 if number % 5 == 4 else 9}", "clear_board", "komi 6.5"]
        has_handicap = number % 4 == 3
        for command in setup + ["fixed_handicap 2"] * has_handicap:
            ours.ask(command), theirs.ask(command)
        players = [theirs, ours] if number // 4 % 2 else [ours, theirs]
        play_gtp(players, sends_passes=True, colours="wb" if has_handicap else "bw")
        board = ours.ask("showboard")
        scores = [player.ask("final_score").removesuffix(".0") for player in (ours, theirs)]
        if scores[0] != scores[1]:
            dead = [" ".join(sorted(stones(player, "dead"))) for player in (ours, theirs)]
            print(f"Game {number}: we count {scores[0]} with [{dead[0]}] dead,")
            print(f"and GNU Go {scores[1]} with [{dead[1]}]\n{board}", flush=True)
        return scores[0] == scores[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="under each scoring")
    parser.add_argument("--rules", nargs="+", default=["chinese", "japanese"])
    given = parser.parse_args()
    if not (program := find("gnugo", "counting games of Go")):
        return
    with ThreadPoolExecutor(2) as pool:
        for rules in given.rules:
            games = [pool.submit(count_one, program, rules, n) for n in range(given.games)]
            agreed = sum(game.result() for game in games)
            expect(
                agreed >= LEAST_AGREEMENT * given.games,
                f"under {rules} rules, {agreed} of {given.games} counts agree with GNU Go's",
            )


if __name__ == "__main__":
    main()
