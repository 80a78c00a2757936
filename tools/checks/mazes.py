"""Holds the maze solvers to the published lengths in the corpus."""

import argparse
from pathlib import Path

from tools.common.langkah_process import ask, run
from tools.common.peers import expect

MICROMOUSE_STEPS = {"alljapan-001-1980.txt": 29, "apec2019.txt": 105, "japan2019hef.txt": 181}


def check_scenarios(path: Path, agent: str, every: int) -> None:
    """The lengths are compared here, and not by the command's own judgement."""
    version, *lines = path.read_text().splitlines()
    lines = lines[::every]
    words = ["--agent", agent, "--diagonal", "--scenarios", "-", "--lang", "en"]
    maze = path.with_name(lines[0].split()[1])
    answers = run("maze", "solve", maze, *words, text="\n".join([version, *lines])).splitlines()
    errors = [
        abs(float(answer.split()[2].rstrip(";")) - float(line.split()[8]))
        for answer, line in zip(answers, lines, strict=True)
    ]
    expect(max(errors) < 1e-4, f"{agent} matches {len(lines)} lengths of {path.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    folder = parser.parse_args().corpus / "mazes"
    scenarios = sorted(folder.glob("*.scen"))
    expect(bool(scenarios), "there are scenarios")
    for path in scenarios:
        check_scenarios(path, "astar", 1)
        check_scenarios(path, "dijkstra", 20)
    for name, steps in MICROMOUSE_STEPS.items():
        for agent in ("bfs", "dijkstra", "astar"):
            (reply,) = ask("maze", "solve", folder / name, "--agent", agent)
            expect(reply["length"] == steps, f"{agent} takes {steps} steps in {name}")
    (reply,) = ask("maze", "solve", folder / "minimaze.txt", "--start", "0,15", "--exit", "1,15")
    expect(reply["found"], "minimaze.txt, which marks no ends, takes them as flags")


if __name__ == "__main__":
    main()
