"""The benchmark's work on mazes."""

import json
import subprocess
import time
from pathlib import Path

from tools.common.langkah_process import RELEASE, Json, ask, run

MAP = "maze512-32-9.map"

# Each search's name in the table, our flags for it, and the peer's word.
SEARCHES = [
    ("BFS", ["--agent", "bfs"], "bfs"),
    ("A*", ["--agent", "astar"], "astar"),
    ("A* with diagonals", ["--agent", "astar", "--diagonal"], "diagonal"),
]


class Queries:
    """Every 40th scenario. The file is sorted by length, so these span it evenly."""

    def __init__(self, corpus: Path, scratch: Path, flags: list[str], search: str) -> None:
        self.map, self.scenarios = corpus / "mazes" / MAP, scratch / "some.scen"
        self.flags, self.search, self.length = flags, search, 0.0
        version, *lines = self.map.with_name(f"{MAP}.scen").read_text().splitlines()
        self.scenarios.write_text("\n".join([version, *lines[20::40]]))
        self.count = len(lines[20::40])

    def ours(self) -> float:
        """Milliseconds a query."""
        replies = ask("maze", "solve", self.map, "--scenarios", self.scenarios, *self.flags)
        self.length = sum(reply["length"] for reply in replies)
        return float(1000 * sum(reply["seconds"] for reply in replies) / self.count)

    def theirs(self) -> float:
        peer = RELEASE.with_name("pathfinding-peer")
        output = subprocess.check_output([peer, self.search, self.map, self.scenarios])
        length, seconds = map(float, output.split())
        assert abs(length - self.length) < 0.01
        return 1000 * seconds / self.count


def cost_of_a_cell(side: int, count: int) -> float:
    """Nanoseconds, to generate mazes and solve them by backtracking. They all go through one
    process, since starting one for each would hide the cost of the small ones."""

    def serve(requests: list[Json]) -> tuple[list[str], float]:
        text, started = "\n".join(map(json.dumps, requests)), time.perf_counter()
        output = run("api", text=text)
        return output.splitlines(), time.perf_counter() - started

    mazes, making = serve(
        [{"command": "maze_generate", "size": [side, side], "seed": seed} for seed in range(count)]
    )
    routes, solving = serve(
        [{"command": "maze_solve", "agent": "backtracking", **json.loads(maze)} for maze in mazes]
    )
    assert all(route.startswith('{"found":true') for route in routes)
    return (making + solving) / count / side**2 * 1e9


def report_peak(scratch: Path) -> None:
    """GNU time starts the command, whose peak would otherwise include this process's own."""
    path, peaks = scratch / "maze.txt", []
    for seed in range(5):
        for words in (
            ["generate", "--size", "4001x4001", "--seed", str(seed), "--out", str(path)],
            ["solve", str(path), "--agent", "backtracking", "--json"],
        ):
            command = ["time", "--format=%M", str(RELEASE), "maze", *words]
            peaks.append(int(subprocess.run(command, capture_output=True, check=True).stderr))
    print(f"\nPeak memory on a maze of 4001×4001: {max(peaks) / 1024:.0f} MB (goal: under 300 MB)")
