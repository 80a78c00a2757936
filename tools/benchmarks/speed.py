"""Measures Langkah beside its peers in one run, on one thread, and prints the ratios.

A row whose peer is not given is skipped, and says so. docs/performance.md has the method.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from tools.common import maze_benchmark
from tools.common.langkah_process import RELEASE, ROOT, Json, ask

Timer = Callable[[], float]

OBSERVER_WORK = "bench with the default observer"


@dataclass
class Row:
    """Both sides give their cost for the same work."""

    work: str
    peer: str
    goal: float
    ours: Timer
    theirs: Timer
    # Rows that take seconds are run fewer times than rows that take milliseconds.
    repeats: int = 3
    unit: str = "s"
    # The workspace's package that holds the peer. It is built only if the row is run.
    package: str | None = None


def cargo_build(*words: str, flags: str = "") -> None:
    environment = {**os.environ, "RUSTFLAGS": flags}
    subprocess.run(
        ["cargo", "build", "--release", "--quiet", *words], cwd=ROOT, env=environment, check=True
    )


def timed(
    command: list[str | Path],
    text: str,
    check: Callable[[str], bool],
    folder: Path,
    peaks: list[float],
) -> float:
    """A whole process's seconds. Its peak memory in MB goes into `peaks`."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, cwd=folder
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        sink.seek(0)
        if status != 0 or not check(sink.read()):
            raise SystemExit(f"{command[0]} failed, or gave a wrong answer")
    peaks.append(usage.ru_maxrss / 1024)
    return seconds


def our_suite(game: str, lines: list[str], peaks: list[float], *flags: str) -> Timer:
    command: list[str | Path] = [RELEASE, "solve", game, "--suite", "-", "--json", *flags]
    return lambda: timed(
        command,
        "\n".join(lines),
        lambda out: out.count('"correct":true') == len(lines),
        ROOT,
        peaks,
    )


def ffo_lines(corpus: Path, count: int) -> list[str]:
    return (corpus / "othello" / "fforum-40-59.obf").read_text().splitlines()[:count]


def ffo_score(line: str) -> int:
    return int(line.split(":")[1].split(";")[0])


def zebra_row(zebra: Path, corpus: Path, scratch: Path, peaks: list[float]) -> Row:
    lines, script, answers = ffo_lines(corpus, 5), scratch / "ffo.scr", scratch / "ffo.out"
    script.write_text("".join(line.split(";")[0] + "\n" for line in lines))
    for_black = [ffo_score(line) * (1 if line[65] == "X" else -1) for line in lines]

    def is_right(_: str) -> bool:
        discs = re.findall(r"^ *(\d+) - +(\d+)", answers.read_text(), re.MULTILINE)
        return [int(black) - int(white) for black, white in discs] == for_black

    command: list[str | Path] = [zebra, "-n", "1", "-line", "1", "-script", script, answers]
    theirs = partial(timed, command, "", is_right, zebra.parent, [])
    ours = our_suite("othello", lines, peaks, "--threads", "1")
    return Row("Othello, FFO 40-44 solved", "Zebra", 1, ours, theirs)


def two_threads_row(corpus: Path) -> Row:
    lines = ffo_lines(corpus, 5)
    two, one = (our_suite("othello", lines, [], "--threads", threads) for threads in "21")
    return Row("Othello, FFO 40-44 on two threads", "Langkah on one", 1.6, two, one)


def report_long_ffo(corpus: Path) -> None:
    peaks: list[float] = []
    results: list[Json] = []

    def is_right(output: str) -> bool:
        results.extend(line for line in map(json.loads, output.splitlines()) if "correct" in line)
        return sum(result["correct"] is True for result in results) == len(lines)

    lines, flags = ffo_lines(corpus, 20), ["--json", "--threads", "1", "--time", "1h"]
    command: list[str | Path] = [RELEASE, "solve", "othello", "--suite", "-", *flags]
    seconds = timed(command, "\n".join(lines), is_right, ROOT, peaks)
    nodes = sum(result["nodes"] for result in results[: len(lines)])
    print(f"\nFFO 40-59, all right, in {seconds:.0f} s, {nodes:,} nodes and {peaks[0]:.0f} MB")


def edax_row(edax: Path, scratch: Path) -> Row:
    # Edax will not start without an evaluation file: this is its header, and then only zeros.
    (scratch / "data").mkdir()
    (scratch / "data" / "eval.dat").write_bytes(
        struct.pack("<5Id", 0x45444158, 0x4556414C, 3, 2, 5, 0) + bytes(14_000_000)
    )

    def their_perft() -> float:
        command: list[str | Path] = [edax, "-n", "1", "-book-usage", "off"]
        with subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            text=True,
        ) as process:
            assert process.stdin and process.stdout
            # Edax drops its queue when it reads the end of its input, so that stays open.
            print("perft 11", file=process.stdin, flush=True)
            line = next(line for line in process.stdout if re.match(r" +11, +212258216,", line))
            process.kill()
        minutes, seconds = re.findall(r"(\d+):([\d.]+)", line)[0]
        return 60 * float(minutes) + float(seconds)

    def our_perft() -> float:
        (reply,) = ask("perft", "othello", "11")
        assert reply["leaves"] == 212_258_216
        return float(reply["seconds"])

    return Row("Othello perft 11", "Edax", 1, our_perft, their_perft, repeats=7)


def pons_row(pons: Path, corpus: Path, scratch: Path) -> Row:
    lines = (corpus / "connect4" / "Test_L2_R2").read_text().splitlines()
    moves = "".join(line.split()[0] + "\n" for line in lines)
    theirs = partial(timed, [pons], moves, lambda out: out.splitlines() == lines, scratch, [])
    return Row(
        "Connect Four, Test_L2_R2 solved",
        "Pons's solver, no book",
        1,
        our_suite("connect4", lines, []),
        theirs,
    )


def minimax_row() -> Row:
    rivals: list[float] = []

    def ours() -> float:
        times = json.loads(subprocess.check_output([RELEASE.with_name("minimax-peer")]))
        rivals.append(min(times["theirs"].values()))
        return float(times["ours"])

    return Row(
        "Connect Four, tuned search to depth 14",
        "minimax crate, at its best",
        1.5,
        ours,
        rivals.pop,
        package="minimax-peer",
    )


def perft_row(work: str, peer: str, goal: float, ours: list[str], theirs: list[str | Path]) -> Row:
    """The peer prints its leaves and its seconds."""
    counts = set()

    def our_seconds() -> float:
        (reply,) = ask("perft", *ours)
        counts.add(reply["leaves"])
        return float(reply["seconds"])

    def their_seconds() -> float:
        leaves, seconds = subprocess.check_output(theirs).split()
        assert counts == {int(leaves)}
        return float(seconds)

    return Row(work, peer, goal, our_seconds, their_seconds, repeats=7)


def cozy_rows() -> Iterator[Row]:
    for name, depth, fen in [
        ("the start", "6", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        ("Kiwipete", "5", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ]:
        row = perft_row(
            f"Chess perft {depth} from {name}",
            "bare cozy-chess",
            1 / 1.2,
            ["chess", depth, "--position", fen],
            [RELEASE.with_name("cozy-peer"), depth, fen],
        )
        yield replace(row, package="cozy-peer")


def report_large_pgn(corpus: Path, scratch: Path) -> None:
    """The corpus's games, over and over. The peak is read while the reader runs, since the one
    given at its exit would include this process's own."""
    games = "\n\n".join(path.read_text("utf-8-sig") for path in sorted(corpus.glob("chess/*.pgn")))
    copies, path = 100_000_000 // len(games) + 1, scratch / "large.pgn"
    with path.open("w") as file:
        file.writelines(games + "\n\n" for _ in range(copies))
    started = time.perf_counter()
    with subprocess.Popen([RELEASE, "records", "chess", path], stdout=subprocess.PIPE) as process:
        assert process.stdout
        count, peak = 0, 0
        for count, _ in enumerate(process.stdout, 1):
            if count % 1000 == 0:
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
    assert process.returncode == 0 and count == copies * games.count("[Event ")
    print(
        f"\n{path.stat().st_size / 1e6:.0f} MB of PGN, {count:,} games, read in "
        f"{time.perf_counter() - started:.0f} s and {peak / 1024:.0f} MB (goal: under 100 MB)"
    )


def mcts_row(game: str, their_game: str, simulations: int, goal: float) -> Row:
    import pyspiel

    def theirs() -> float:
        rules = pyspiel.load_game(their_game)
        rollouts = pyspiel.RandomRolloutEvaluator(1, 0)
        # Its rewards run from -1 to 1, so twice our constant explores as much. It solves nothing.
        bot = pyspiel.MCTSBot(rules, rollouts, 2 * 2**0.5, simulations, 10_000, False, 0, False)
        started = time.perf_counter()
        assert bot.mcts_search(rules.new_initial_state()).explore_count == simulations
        return time.perf_counter() - started

    def ours() -> float:
        (reply,) = ask("best", game, "--agent", f"mcts:simulations={simulations}")
        assert reply["simulations"] == simulations
        return float(reply["seconds"])

    return Row(
        f"mcts on {game}, {simulations:,} simulations", "OpenSpiel", goal, ours, theirs, repeats=5
    )


def dominoes_row() -> Row:
    from tools.common import dominoes_peer

    deals = [dominoes_peer.deal(seed) for seed in range(20)]
    values: list[int] = []

    def ours() -> float:
        positions = "\n".join(map(dominoes_peer.position_of, deals))
        replies = ask("solve", dominoes_peer.GAPLE, "--suite", "-", text=positions)
        values[:] = [reply["value"] for reply in replies]
        return float(sum(reply["seconds"] for reply in replies))

    def theirs() -> float:
        started = time.perf_counter()
        for game, value in zip(deals, values, strict=True):
            # 0 is a tie on pips, which the number of tiles may break for us.
            assert dominoes_peer.solve(game, seconds=20) in (value, 0, None)
        return time.perf_counter() - started

    return Row("Gaple in teams, 20 open deals solved", "dominoes", 1000, ours, theirs)


def maze_rows(corpus: Path, scratch: Path) -> Iterator[Row]:
    for name, flags, search in maze_benchmark.SEARCHES:
        queries = maze_benchmark.Queries(corpus, scratch, flags, search)
        work = f"Maze, a query by {name}"
        row = Row(work, "pathfinding crate", 3, queries.ours, queries.theirs, repeats=5, unit="ms")
        yield replace(row, package="pathfinding-peer")
    large = partial(maze_benchmark.cost_of_a_cell, 4001, 3)
    small = partial(maze_benchmark.cost_of_a_cell, 401, 300)
    work = "Maze of 4001×4001 generated and solved, a cell"
    yield Row(work, "Langkah at 401×401", 0.5, large, small, unit="ns")


def observer_rows() -> Iterator[Row]:
    folder = ROOT / "target" / "without-observer"
    cargo_build("--target-dir", str(folder), flags="--cfg langkah_without_observer")
    without = folder / "release" / "langkah"
    signatures = set()

    def seconds(binary: Path) -> float:
        (reply,) = ask("bench", binary=binary)
        signatures.add(reply["signature"])
        assert len(signatures) == 1
        return float(sum(run["seconds"] for run in reply["runs"] if run["agent"] != "solve"))

    def instructions(binary: Path) -> float:
        counter = [
            "valgrind",
            "--tool=cachegrind",
            "--cache-sim=no",
            f"--cachegrind-out-file={os.devnull}",
        ]
        log = subprocess.run(
            [*counter, binary, "bench"], capture_output=True, text=True, check=True
        ).stderr
        return int(re.findall(r"refs: +([\d,]+)", log)[0].replace(",", "")) / 1e9

    work, peer = OBSERVER_WORK, "observer calls removed"
    yield Row(work, peer, 1, partial(seconds, RELEASE), partial(seconds, without), repeats=15)
    # The clock is far noisier than any difference here, and a count of instructions is not.
    if shutil.which("valgrind"):
        ours, theirs = partial(instructions, RELEASE), partial(instructions, without)
        yield Row(f"{work}, in instructions", peer, 1, ours, theirs, repeats=1, unit="G")
    else:
        print("skipped: the count of instructions, which needs valgrind", file=sys.stderr)


def report(row: Row) -> None:
    """The two sides take turns, so that a slow spell of the machine falls on both."""
    if row.package:
        cargo_build("--package", row.package)
    pairs = [(row.ours(), row.theirs()) for _ in range(row.repeats)]
    ratios = sorted(theirs / ours for ours, theirs in pairs)
    ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    spread = f" ({ratios[0]:.2f}-{ratios[-1]:.2f})" if row.repeats > 1 else ""
    ratio = f"{statistics.median(ratios):.2f}×{spread}"
    cells = [
        row.work,
        row.peer,
        f"{ours:.3f} {row.unit}",
        f"{theirs:.3f} {row.unit}",
        ratio,
        f"{round(row.goal, 2):,g}×",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--corpus",
        type=Path,
        help="holds othello/fforum-40-59.obf, connect4/Test_L2_R2, chess/*.pgn and mazes/",
    )
    parser.add_argument("--edax", type=Path, help="the Edax 4.6 program")
    parser.add_argument("--zebra", type=Path, help="Zebra's scrzebra, beside its coeffs2.bin")
    parser.add_argument("--pons", type=Path, help="Pascal Pons's c4solver program")
    parser.add_argument("--guinn", type=Path, help="a program that runs GuiNN's perft")
    parser.add_argument("--only", default="", help="run the rows whose work matches this pattern")
    given = parser.parse_args()
    cargo_build()
    rows: list[Row] = []
    peaks: list[float] = []
    with tempfile.TemporaryDirectory() as scratch:
        if given.zebra and given.corpus:
            rows.append(zebra_row(given.zebra.resolve(), given.corpus, Path(scratch), peaks))
        else:
            print("skipped: Zebra, which needs --zebra and --corpus", file=sys.stderr)
        if given.corpus:
            rows.append(two_threads_row(given.corpus))
        if given.edax:
            rows.append(edax_row(given.edax.resolve(), Path(scratch)))
        else:
            print("skipped: Edax, which needs --edax", file=sys.stderr)
        if given.pons and given.corpus:
            rows.append(pons_row(given.pons.resolve(), given.corpus, Path(scratch)))
        else:
            print("skipped: Pons's solver, which needs --pons and --corpus", file=sys.stderr)
        if given.guinn:
            rows.append(
                perft_row("Checkers perft 12", "GuiNN", 2, ["checkers", "12"], [given.guinn, "12"])
            )
        else:
            print("skipped: GuiNN, which needs --guinn", file=sys.stderr)
        rows += cozy_rows()
        rows.append(minimax_row())
        if find_spec("pyspiel"):
            rows += [
                mcts_row("othello", "othello", 10_000, 100),
                mcts_row("connect4", "connect_four", 100_000, 15),
                mcts_row("checkers", "checkers", 20_000, 50),
                mcts_row("go", "go(board_size=9,komi=7.5)", 20_000, 8),
            ]
        else:
            print("skipped: OpenSpiel, which needs the package open-spiel", file=sys.stderr)
        if find_spec("dominoes"):
            rows.append(dominoes_row())
        else:
            print("skipped: gaple, which needs the package dominoes", file=sys.stderr)
        if given.corpus:
            rows += maze_rows(given.corpus, Path(scratch))
        else:
            print("skipped: mazes, which need --corpus", file=sys.stderr)
        if re.search(given.only, OBSERVER_WORK):
            rows += observer_rows()
        print("| Work | Peer | Langkah | Peer's | Speed ratio (range) | Goal |")
        print("|---" * 6 + "|")
        for row in rows:
            if re.search(given.only, row.work):
                report(row)
        if given.corpus and re.search(given.only, "Othello, FFO 40-59"):
            report_long_ffo(given.corpus)
        if given.corpus and re.search(given.only, "PGN"):
            report_large_pgn(given.corpus, Path(scratch))
        if not shutil.which("time"):
            print("skipped: the large maze's memory, which needs GNU time", file=sys.stderr)
        elif re.search(given.only, "Maze"):
            maze_benchmark.report_peak(Path(scratch))
    if peaks:
        print(f"\nPeak memory on FFO 40-44: {max(peaks):.0f} MB (goal: under 512 MB)")


if __name__ == "__main__":
    main()
