"""What explaining a large search costs, in time and in memory. It needs GNU time."""

import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.common.langkah_process import RELEASE, run

REPEATS = 3

# The cheaper a node is, the more the observer's cost shows.
SEARCHES = [
    ["connect4", "--moves", "4", "--agent", "minimax:depth=9"],
    ["othello", "--moves", "f5 d6", "--agent", "alphabeta:depth=14"],
    ["chess", "--moves", "e4 e5", "--agent", "minimax:depth=5"],
    ["ludo", "--moves", "d6 0-1 d6 0-1 d3", "--agent", "expectimax:depth=8"],
    ["connect4", "--agent", "mcts:nodes=10000000"],
    ["tictactoe", "--agent", "mcts:nodes=10000000"],
    ["chess", "--agent", "engine:nodes=10000000"],
    ["connect4", "--agent", "minimax:depth=8,order=bfs"],
]


def measure(words: list[str]) -> tuple[float, float, int]:
    """The seconds, the megabytes and the nodes of a whole process."""
    command = ["time", "--format=%M", str(RELEASE), *words, "--json"]
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    seconds, reply = time.perf_counter() - started, json.loads(done.stdout)
    megabytes = int(done.stderr.split()[-1]) / 1024
    return seconds, megabytes, reply.get("nodes") or reply["expanded"]


def report(name: str, plain: list[str], traced: list[str]) -> None:
    pairs = [(measure(plain), measure([*traced, "--format", "html"])) for _ in range(REPEATS)]
    (_, bare, nodes), (_, peak, counted) = pairs[0]
    assert nodes == counted
    ratios = [observed[0] / unobserved[0] for unobserved, observed in pairs]
    seconds = statistics.median(unobserved[0] for unobserved, _ in pairs)
    print(
        f"| {name} | {nodes:,} | {seconds:.2f} s, {bare:.0f} MB "
        f"| {statistics.median(ratios):.2f}× ({min(ratios):.2f}-{max(ratios):.2f}) "
        f"| {peak:.0f} MB |",
        flush=True,
    )


def main() -> None:
    print("| Search | Nodes | Untraced | Time explained (range) | Memory explained |")
    print("|---|---|---|---|---|")
    for words in SEARCHES:
        report(f"`{words[0]}`, `{words[-1]}`", ["best", *words], ["explain", *words])
    with tempfile.TemporaryDirectory() as scratch:
        maze = str(Path(scratch) / "maze.txt")
        run("maze", "generate", "--size", "6001", "--generator", "prim", "--out", maze)
        words = [maze, "--agent", "backtracking"]
        report("maze, `backtracking`", ["maze", "solve", *words], ["maze", "explain", *words])


if __name__ == "__main__":
    main()
