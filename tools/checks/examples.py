"""Runs the example programs, which add games from outside, as their users would.

Name the folder that holds the programs `breakthrough` and `pig`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tools.common.langkah_process import ask, run


def check_breakthrough(program: Path, scratch: Path) -> None:
    done = subprocess.run([program], cwd=scratch, capture_output=True, text=True, check=True)
    minimax, alphabeta = (line.split()[1:5] for line in done.stdout.splitlines()[1:3])
    assert minimax == alphabeta, done.stdout
    assert "alphabeta:depth=3" in done.stdout.splitlines()[-1], done.stdout
    assert (scratch / "breakthrough.svg").read_text().startswith("<svg")


def check_pig(program: Path, scratch: Path) -> None:
    # With 21 in hand, one more roll loses more than it gains.
    position: list[str] = ["pig", "--position", "0/0/0/1/21", "--agent", "expectimax:depth=2"]
    assert ask("best", *position, binary=program)[0]["move"] == "hold"

    assert "+21" in run("show", *position[:3], binary=program)
    run("explain", *position, "--out", scratch / "pig.svg", binary=program)
    assert ": hold<" in (scratch / "pig.svg").read_text()

    players, folder = ["expectimax", "random", "random"], scratch / "match"
    (played,) = ask("match", "pig", *players, "--games", "600", "--out", folder, binary=program)
    assert played["players"][0]["low"] > 1 / 3, played["players"][0]
    assert ask("report", folder, binary=program)[0]["players"] == played["players"]


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        check_breakthrough(folder / "breakthrough", Path(scratch))
        check_pig(folder / "pig", Path(scratch))
    print("breakthrough and pig are searched, drawn and played in matches")


if __name__ == "__main__":
    main()
