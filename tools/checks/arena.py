"""Checks the arena from outside: kills, shards, starter bots, real engines, and its statistics."""

import argparse
import csv
import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chess.pgn

from tools.common.langkah_process import RELEASE, ROOT, Json, ask, run
from tools.common.peers import GNU_GO_RULES, expect, find, gtp

BOTS = ROOT / "examples" / "bots"
KILLS = 20


def one(*words: str | Path) -> Json:
    (reply,) = ask(*words)
    return reply


def without_timings(value: object) -> object:
    """Without what depends on the clock, or on the folder."""
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if "seconds" not in key and key != "files"}
        return {key: without_timings(item) for key, item in kept.items()}
    return [without_timings(item) for item in value] if isinstance(value, list) else value


def logged(folder: Path) -> list[Json]:
    lines = map(json.loads, (folder / "games.jsonl").read_text().splitlines())
    return sorted((line for line in lines if "number" in line), key=lambda line: line["number"])


def reported(*folders: Path) -> list[object]:
    reply = one("report", *folders)
    games = [Path(file).read_bytes() for file in reply["files"] if Path(file).stem == "games"]
    return [without_timings(reply), *games]


def check_kills_and_shards(scratch: Path, match: list[str]) -> None:
    whole, killed, rng = scratch / "whole", scratch / "killed", random.Random()
    one(*match, "--out", whole, "--threads", "1")
    step = (whole / "games.jsonl").stat().st_size // (2 * KILLS)
    log, kills = killed / "games.jsonl", 0

    def size() -> int:
        return log.stat().st_size if log.exists() else 0

    # By the log's growth and not by the time, so that the kills land on any machine.
    while kills < KILLS:
        command: list[str | Path] = [RELEASE, *match, "--out", killed]
        target, threads = size() + rng.randrange(step), ["--threads", str(rng.randint(1, 4))]
        quiet = subprocess.DEVNULL
        with subprocess.Popen([*command, *threads], stdout=quiet, stderr=quiet) as process:
            while process.poll() is None and size() < target:
                time.sleep(0.001)
            process.kill()
        if process.returncode >= 0:
            break
        kills += 1
    before = len(log.read_text().splitlines()) - 1
    one(*match, "--out", killed)
    expected, name = reported(whole), " ".join(match)
    expect(
        kills == KILLS
        and without_timings(logged(killed)) == without_timings(logged(whole))
        and reported(killed) == expected,
        f"{name}: killed {kills} times in its first {before} games, it equals the unbroken run",
    )
    parts = [scratch / f"part-{part}" for part in range(1, 5)]
    for part, folder in enumerate(parts, 1):
        one(*match, "--shard", f"{part}/4", "--out", folder)
    expect(reported(*rng.sample(parts, 4)) == expected, "and so do its four shards, merged")


def check_starters(scratch: Path) -> None:
    commands: dict[str, list[str | Path]] = {"Python": [sys.executable, BOTS / "starter.py"]}
    if (javac := find("javac", "the Java bot")) and (java := find("java", "the Java bot")):
        subprocess.run([javac, "-Werror", "-d", scratch, BOTS / "Starter.java"], check=True)
        commands["Java"] = [java, "-cp", scratch, "Starter"]
    if compiler := find("g++", "the C++ bot"):
        flags = ["-Wall", "-Wextra", "-Werror", "-o"]
        subprocess.run([compiler, BOTS / "starter.cpp", *flags, scratch / "starter"], check=True)
        commands["C++"] = [scratch / "starter"]
    games = len(one("games")["games"])
    for language, command in commands.items():
        findings = ask("bot", "check", shlex.join(map(str, command)))
        moves = sum(finding["moves"] for finding in findings)
        expect(
            len(findings) == games and all(found["ok"] and found["repeats"] for found in findings),
            f"the {language} bot makes {moves} legal moves in {games} games, and repeats them",
        )


def play(folder: Path, game: str, agents: list[str], games: int, *flags: str | Path) -> list[Json]:
    """A match that must have no forfeit. Its report is written too."""
    players = one("match", game, *agents, "--games", str(games), "--out", folder, *flags)["players"]
    one("report", folder)
    expect(
        not any(player["forfeits"] for player in players),
        f"{games} games of {game} with no forfeit; {agents[0]} scores {players[0]['score']:.0%} "
        f"against {agents[1]}",
    )
    return logged(folder)


def openings(corpus: Path | None, name: str) -> list[str | Path]:
    return ["--openings", corpus / name] if corpus else []


def check_stockfish(folder: Path, games: int, corpus: Path | None) -> None:
    agents = ["engine", "uci:cmd=stockfish,option.UCI_LimitStrength=true,option.UCI_Elo=1600"]
    clock = ["--clock", "1s+10ms", "--margin", "1min"]
    lines = play(folder, "chess", agents, games, *clock, *openings(corpus, "chess/balanced.epd"))
    with (folder / "games.pgn").open() as file:
        records = list(iter(lambda: chess.pgn.read_game(file), None))
    results = [record.end().board().result(claim_draw=True) for record in records]
    stated = [{1: "1-0", 0: "0-1"}.get(line["payoffs"][0], "1/2-1/2") for line in lines]
    expect(results == stated, "python-chess replays the report's PGN to the same results")


def check_gnu_go(folder: Path, games: int, program: str) -> None:
    rival = f"gtp:cmd=gnugo {' '.join(GNU_GO_RULES)} --level 1 --never-resign --seed 1"
    lines, agreed = play(folder, "go", ["engine:level=7,nodes=1m", rival], games), 0
    for line in lines:
        with gtp(program, *GNU_GO_RULES) as judge:
            judge.ask("boardsize 9"), judge.ask("komi 7.5")
            for ply, move in enumerate(line["moves"].split()):
                judge.ask(f"play {'bw'[ply % 2]} {move}")
            agreed += judge.ask("final_score").startswith("B") == (line["payoffs"][0] == 1)
    expect(agreed >= 0.9 * games, f"GNU Go's own count names the same winner in {agreed} of them")


def check_grhino(folder: Path, games: int, program: str, corpus: Path | None) -> None:
    agents, agreed = ["engine:depth=4", "gtp:cmd=gtp-rhino -l 2 -b 0"], 0
    book = openings(corpus, "othello/xot-openingslarge.txt")
    for line in play(folder / "book", "othello", agents, games, *book):
        with gtp(program) as judge:
            for ply, move in enumerate(line["moves"].split()):
                if move != "pass":
                    judge.ask(f"play {'bw'[ply % 2]} {move}")
            agreed += {"B": 1, "W": 0, "0": 0.5}[judge.ask("final_score")[0]] == line["payoffs"][0]
    expect(agreed == games, "GRhino's own count names the same winner in each")
    position = one("show", "othello", "--moves", "f5 d6 c3")["position"]
    play(folder / "position", "othello", agents, 2, f"--position={position}")


def check_ballots(folder: Path, corpus: Path) -> None:
    book = openings(corpus, "checkers/3move_english.json")
    lines = play(folder, "checkers", ["greedy", "greedy:by=safety"], 348, *book)
    ballots = {tuple(line["moves"].split()[:3]) for line in lines}
    expect(len(ballots) == 174, f"they open with {len(ballots)} different ballots")


def check_coverage(matches: int) -> None:
    """A long match gives the truth, which the intervals of many short ones must hold."""
    for game, agents, games in [
        ("othello", ["greedy:by=discs", "greedy:by=mobility"], 100),
        ("ludo", ["greedy:by=blocking", "greedy:by=hitter"], 100),
        ("dominoes", ["first", "greedy", "divide-and-conquer"], 100),
    ]:
        request = {"command": "match", "game": game, "players": agents}
        lines = [{**request, "games": 100_000, "seed": 0}]
        lines += [{**request, "games": games, "seed": seed + 1} for seed in range(matches)]
        long, *short = map(
            json.loads, run("api", text="\n".join(map(json.dumps, lines))).splitlines()
        )
        for part, key in [("players", "score"), ("comparisons", "difference")]:
            truth, found = long[part][0][key], [reply[part][0] for reply in short]
            share = sum(each["low"] <= truth <= each["high"] for each in found) / matches
            expect(0.93 <= share <= 0.98, f"{game}: {share:.1%} of the intervals hold the {key}")


def check_sheets(folder: Path) -> None:
    """The standings, worked out again from the rows of the games."""
    one("match", "dominoes", "first", "greedy", "random", "--games", "400", "--out", folder)
    one("report", folder)
    games, standings = (
        list(csv.DictReader((folder / name).read_text().splitlines()))
        for name in ["games.csv", "standings.csv"]
    )
    seats = [(row[f"agent_{seat}"], row[f"payoff_{seat}"]) for row in games for seat in "1234"]
    for row in standings:
        shares = [float(payoff) for name, payoff in seats if name == row["name"]]
        expect(
            abs(sum(shares) / len(shares) - float(row["score"])) < 1e-6,
            f"games.csv gives the score of {row['name']}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", help="has the files of openings")
    parser.add_argument("--games", type=int, default=4, help="against each engine")
    given = parser.parse_args()
    corpus = given.corpus if given.corpus and given.corpus.is_dir() else None
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        othello = "match othello alphabeta:depth=2 greedy:ties=random --games 6000"
        check_kills_and_shards(scratch / "othello", othello.split())
        dominoes = "match dominoes engine:deals=20 greedy random --games 10000"
        check_kills_and_shards(scratch / "dominoes", dominoes.split())
        check_starters(scratch)
        check_sheets(scratch / "sheets")
        check_coverage(1000)
        if find("stockfish", "a match by UCI"):
            check_stockfish(scratch / "chess", given.games, corpus)
        if program := find("gnugo", "a match of Go"):
            check_gnu_go(scratch / "go", given.games, program)
        if program := find("gtp-rhino", "a match of Othello"):
            check_grhino(scratch / "rhino", given.games, program, corpus)
        if corpus:
            check_ballots(scratch / "checkers", corpus)
        else:
            print("skipped: openings from files, which need the corpus")


if __name__ == "__main__":
    main()
