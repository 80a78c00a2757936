"""Tries the limits of docs/limits.md: input past each is refused, under a cap on memory and time.

With --measure it also prints the processor time and memory of usual input, and of ten times that.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.common.langkah_process import RELEASE

MEGABYTE = 1 << 20
MEMORY_CAP = 1024 * MEGABYTE
# Of the processor, so that a busy machine does not fail the check.
SECONDS_CAP = 20

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
GAME = '[Event "?"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {usual} (3... Nf6 4. O-O) ' + (
    "4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 *\n\n"
)
RECORDS_REQUEST = '{{"command":"records","game":"othello","text":"{}"}}'


@dataclass
class Run:
    code: int
    output: str
    seconds: float
    megabytes: float


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


def run(line: str, text: str = "", copies: int = 1) -> Run:
    """`FILE` in the command line, and standard input, hold so many copies of the text."""
    with tempfile.TemporaryDirectory() as folder:
        file, output_path = Path(folder, "FILE"), Path(folder, "said")
        with file.open("w") as writing:
            writing.writelines(text for _copy in range(copies))
        with file.open() as given, output_path.open("w") as output:
            process = subprocess.Popen(
                ["time", "-f", "%U %S %M", "-o", "usage", RELEASE, *line.split()],
                cwd=folder,
                env={**os.environ, "LANGKAH_LANG": "en"},
                stdin=given,
                stdout=output,
                stderr=output,
                preexec_fn=cap,
            )
            code = process.wait()
        user, system, kilobytes = map(float, Path(folder, "usage").read_text().split()[-3:])
        with output_path.open(errors="replace") as reading:
            return Run(code, reading.read(100_000), user + system, kilobytes / 1024)


def past_limits() -> Iterator[tuple[str, Run, str]]:
    """What is tried, how it went, and a word that the refusal must have."""
    block = "x" * MEGABYTE
    for game in ["othello", "chess", "checkers", "go"]:
        yield f"a long line of {game}", run(f"records {game} FILE", block, 40), "MB"
    yield "an endless binary file", run("records chess /dev/zero"), "text"
    yield "a long game", run("records chess FILE", '[Event "?"]\n' + SHUFFLE * 60_000), "200"
    yield "a long bare list", run("records chess FILE", SHUFFLE, 1_000_000), "200"
    for game, move in [("connect4", "4"), ("othello", "f5"), ("go", "e5 ")]:
        yield f"a long run of {game}", run(f"records {game} FILE", move * 5_000_000), "200"
    yield "a long list to play", run("show chess --moves -", SHUFFLE, 1_000_000), "200"
    yield "a long comment", run("records chess FILE", "1. e4 {" + "word\n" * 5_000_000), "{"
    yield "deep PGN", run("records chess FILE", "1. e4 (", 100_000), "100"
    yield "deep PDN", run("records checkers FILE", "1. 11-15 (", 100_000), "100"
    yield (
        "deep SGF",
        run("records go FILE", "(;SZ[9]" + "(;B[])(;B[]" * 30_000 + ")" * 30_001),
        "100",
    )
    saved = '{"format":"langkah-game","version":2,"moves":' + "[" * MEGABYTE + "]" * MEGABYTE + "}"
    yield "deep JSON", run("records chess FILE", saved), "saved"
    yield "a deep tree", run("show tree --file FILE", "[", MEGABYTE), "200"
    yield "a wide tree", run("show tree --file FILE", "[" + "1," * 2000 + "]"), "1000"
    thousand = "[" + "1," * 1000 + "],"
    yield (
        "a large tree",
        run("show tree --file FILE", f"[[{thousand * 999}],[{thousand * 9}]]"),
        "1000000",
    )
    yield "a long position", run("show chess --position -", "8/8\n" * MEGABYTE, 100), "MB"
    yield "a long list of moves", run("show go --moves -", "e5 pass pass\n", 2_000_000), "MB"
    yield "a large maze to make", run("maze generate --size 16001x16001"), "16384"
    yield "a wide maze", run("maze solve FILE", "#" * 20_000 + "\n", 3), "16384"
    yield "a large maze", run("maze solve FILE", "." * 16_000 + "\n", 5000), "16384"
    header = "type octile\nheight 999999999\nwidth 999999999\nmap\n..\n"
    yield "a maze that claims to be large", run("maze solve FILE", header), "999999999"
    yield "a long trace", run("explain othello --nodes 1000000"), "5000"
    yield "a deep search", run("best othello --agent minimax:depth=251"), "250"
    yield "a large table", run("best chess --agent engine:memory=100000"), "65536"
    search = "minimax:order=bfs,depth=14,memory=60000"
    yield "more memory than there is", run(f"best othello --agent {search}"), "memory"
    yield "a long count", run("perft chess 30"), "too many"
    yield "a long match", run("match tictactoe first --games 10000001"), "10000000"
    cup = 'game = "tictactoe"\nagents = ["first", "random"]\n' + "# note\n" * 3_000_000
    yield "a long tournament file", run("tournament FILE", cup), "MB"
    yield "a long list of names", run("exercise minimax --names FILE", "Name\n", 50_000), "1000"
    yield "a long table", run("exercise minimax --answers FILE", "1,2\n", 60_000), "50000"
    yield (
        "a long chain of edges",
        run("show tree --file FILE", "".join(f"n{n} -> n{n + 1}\n" for n in range(100_000))),
        "200",
    )
    yield "a long request", run("api", block, 40), "MB"
    yield "a long reply", run("api", RECORDS_REQUEST.format("f5\\n" * 4_000_000)), "256 MB"
    yield "a deep request", run("api", '{"moves":' + "[" * MEGABYTE), "recursion"
    yield "a long line of UCI", run("uci", block, 40), "MB"
    yield "a long line of GTP", run("gtp go", block, 40), "syntax error"


def maze(side: int) -> str:
    command = [str(RELEASE), "maze", "generate", "--size", f"{side}x{side}"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def tree(branches: int) -> str:
    rows = (str([(row * 31 + leaf * 17) % 101 for leaf in range(100)]) for row in range(branches))
    return f"[{','.join(rows)}]"


def edges(branches: int) -> str:
    """The same tree as `tree`, an edge or a value to a line."""
    leaves = (
        f"b{row} -> l{row}x{leaf}\nl{row}x{leaf} = {leaf}\n"
        for row in range(branches)
        for leaf in range(100)
    )
    return "".join(f"root -> b{row}\n" for row in range(branches)) + "".join(leaves)


def answers(rows: int) -> Run:
    table = "student,value,move\n" + "1,3,B\n" * rows
    return run("exercise minimax --answers FILE", table)


def measure() -> None:
    table = "best chess --agent engine:time=2s,memory={}"
    trace = "explain othello --agent alphabeta:depth=8 --out a.svg --nodes {}"
    transcript = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b1\\n"
    pairs = {
        "`records`, 10,000 games of PGN": [
            run("records chess FILE", GAME, games) for games in (10_000, 100_000)
        ],
        "`records`, one game of 2,000 plies": [
            run("records chess FILE --to pgn", SHUFFLE, rounds) for rounds in (500, 5000)
        ],
        "`best`, a tree of 10,000 leaves": [
            run("best tree --file FILE --agent minimax", tree(rows)) for rows in (100, 1000)
        ],
        "The same, written as edges": [
            run("best tree --file FILE --agent minimax", edges(rows)) for rows in (100, 1000)
        ],
        "`exercise --answers`, 4,000 rows": [answers(rows) for rows in (4000, 40_000)],
        "`maze solve`, a million cells": [
            run("maze solve FILE --agent astar", maze(side)) for side in (1001, 3163)
        ],
        "`explain` as SVG, 500 nodes": [run(trace.format(nodes)) for nodes in (500, 5000)],
        "`api`, a request of 1 MB": [
            run("api", RECORDS_REQUEST.format(transcript * lines)) for lines in (26_000, 260_000)
        ],
        "`best` for 2 s, with a table of up to 64 MB": [
            run(table.format(size)) for size in (64, 640)
        ],
        "`match --out`, 100,000 games": [
            run(f"match tictactoe random --games {games} --threads 1 --out run")
            for games in (100_000, 1_000_000)
        ],
    }
    print("\n| Work | As given | Ten times that |\n|---|---|---|")
    for name, runs in pairs.items():
        if failed := [one for one in runs if one.code != 0]:
            sys.exit(f"{name}: {failed[0].output[-300:]}")
        cells = (f"{one.seconds:.2f} s, {one.megabytes:.0f} MB" for one in runs)
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    if not shutil.which("time"):
        print("skipped: it needs GNU time")
        return
    failures = 0
    for name, done, word in past_limits():
        # The protocols answer a bad line, and go on.
        is_refused = done.code in (0, 2) and ("error" in done.output) and word in done.output
        failures += not is_refused
        verdict = "ok" if is_refused else "FAILED"
        print(f"{verdict}: {name}, {done.seconds:.2f} s, {done.megabytes:.0f} MB")
        if not is_refused:
            print(f"  exit code {done.code}: {done.output[:300]}")
    if "--measure" in sys.argv:
        measure()
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
