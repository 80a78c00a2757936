"""Plays the matches behind the figures for Othello and checkers in docs/performance.md.

A match whose peer is not given is skipped, and says so. Games are timed, so one is played at a
time.
"""

import argparse
import json
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.common.langkah_process import Json, ask
from tools.common.peers import find

# The evaluations were trained from other streams of random numbers than a match draws on.
SEED = 2026

ENDINGS = 200
ENDINGS_DRAWN = 3000
# In hundredths of a man. A win that the forty-move rule might spoil is worth this, less half
# its plies.
LIKELY_WIN = 2500
# Level 10 has no depth of its own. It is given far less than its usual 500 ms, to be quick.
TOP_LEVEL = "engine:nodes=200000"

HEADING = (
    "| Game | Agent | Against | Won-drawn-lost | Score (95%) | Each side's ms a move | Goal |\n"
    "|---|---|---|---|---|---|---|"
)


@dataclass
class Match:
    game: str
    agent: str
    rival: str
    rival_name: str
    games: int
    goal: str
    flags: tuple[str | Path, ...] = ()

    def play(self) -> Json:
        counts = ["--games", str(self.games), "--seed", str(SEED), "--threads", "1"]
        (reply,) = ask("match", self.game, self.agent, self.rival, *counts, *self.flags)
        return reply


def standard_ballots(corpus: Path, scratch: Path) -> tuple[Path, int]:
    """The deck without the openings that are known to be lost."""
    deck = json.loads((corpus / "checkers" / "3move_english.json").read_text())
    ballots = {name: deck["all"][name] for name in deck["standard"]}
    path = scratch / "ballots.json"
    path.write_text(json.dumps({"all": ballots}))
    return path, len(ballots)


def peer_matches(given: argparse.Namespace, scratch: Path) -> Iterator[Match]:
    if not given.corpus:
        print("skipped: the peers, whose openings need --corpus", file=sys.stderr)
        return
    xot = ("--openings", given.corpus / "othello" / "xot-openingslarge.txt")
    if given.zebra:
        yield Match("othello", "engine:time=100ms", given.zebra, "Zebra", 200, "80%", xot)
    else:
        print("skipped: Zebra, which needs --zebra", file=sys.stderr)
    if grhino := find("gtp-rhino", "GRhino"):
        rival = f"gtp:cmd={grhino} -l 4 -b 0,timeout=300s"
        yield Match("othello", "engine:time=100ms", rival, "GRhino, level 4", 40, "80%", xot)
    path, count = standard_ballots(given.corpus, scratch)
    deck = ("--openings", path)
    for name, rival in {"GuiNN": given.guinn, "Cake": given.cake}.items():
        if rival:
            yield Match("checkers", "engine:time=50ms", rival, name, 2 * count, "50%", deck)
        else:
            print(f"skipped: {name}, which needs --{name.lower()}", file=sys.stderr)


def level_matches(*games: str) -> Iterator[Match]:
    for game in games:
        for level in range(2, 11):
            agent = TOP_LEVEL if level == 10 else f"engine:level={level}"
            count = 200 if level < 6 else 20 if game == "chess" else 60
            below = f"engine:level={level - 1}"
            yield Match(game, agent, below, f"level {level - 1}", count, "55%")


def report(match: Match) -> float:
    """Prints a row of the table, and gives our score."""
    ours, theirs = match.play()["players"]
    cells = [
        f"`{match.game}`",
        f"`{match.agent}`",
        match.rival_name,
        f"{ours['wins']}-{ours['draws']}-{ours['losses']}",
        f"{ours['score']:.1%} ({100 * ours['low']:.1f}-{100 * ours['high']:.1f})",
        " and ".join(f"{1000 * side['seconds_a_move']:.3g}" for side in (ours, theirs)),
        match.goal,
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    if ours["forfeits"] or theirs["forfeits"]:
        raise SystemExit(
            f"We forfeited {ours['forfeits']} games and the rival {theirs['forfeits']}, "
            "so that score means nothing"
        )
    return float(ours["score"])


def random_ending(rng: random.Random) -> str:
    """Two pieces against two, or three against one, with Black to move."""
    squares, black = rng.sample(range(1, 33), 4), rng.choice([2, 2, 2, 3])

    def side(squares: list[int], last_row: range) -> str:
        return ",".join(
            f"K{square}" if square in last_row or rng.random() < 0.5 else str(square)
            for square in squares
        )

    return f"B:W{side(squares[black:], range(1, 5))}:B{side(squares[:black], range(29, 33))}"


def plies_to_win(position: str) -> int:
    """By the database, which knows no draw rules; 0 if the mover does not win."""
    (reply,) = ask("best", "checkers", "--position", position, "--agent", "engine:depth=2")
    value = float(reply["value"])
    if value < LIKELY_WIN - 100:
        return 0
    return int(reply.get("decided_in") or 2 * (LIKELY_WIN - value))


def report_endings() -> None:
    """The longest wins among many random endings, against the engine's own defence."""
    rng = random.Random(SEED)
    positions = sorted({random_ending(rng) for _ in range(ENDINGS_DRAWN)})
    endings = sorted((plies_to_win(position), position) for position in positions)[-ENDINGS:]
    agent, won = "engine:time=50ms", 0
    for _, position in endings:
        game = Match("checkers", agent, agent, "", 1, "", ("--position", position)).play()
        if game["seats"][0]["score"] == 1:
            won += 1
        else:
            print(f"not won: {position}", file=sys.stderr)
    print(
        f"\n{won} of {ENDINGS} won endings of four pieces were won; they take about "
        f"{endings[0][0]} to {endings[-1][0]} plies (goal: all)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--corpus",
        type=Path,
        help="holds othello/xot-openingslarge.txt and checkers/3move_english.json",
    )
    parser.add_argument("--zebra", help="an agent that is Zebra at 100 ms a move: bot:cmd=...")
    parser.add_argument("--guinn", help="an agent that is GuiNN at 50 ms a move: bot:cmd=...")
    parser.add_argument("--cake", help="an agent that is Cake at 50 ms a move: bot:cmd=...")
    parser.add_argument(
        "--only", default="", help="a pattern for the game and the rival's name, or 'endings'"
    )
    given = parser.parse_args()
    print(HEADING)
    with tempfile.TemporaryDirectory() as scratch:
        for match in [*peer_matches(given, Path(scratch)), *level_matches("othello", "checkers")]:
            if re.search(given.only, f"{match.game} {match.rival_name}"):
                report(match)
    if re.search(given.only, "endings"):
        report_endings()


if __name__ == "__main__":
    main()
