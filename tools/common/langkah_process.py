"""Runs the `langkah` command for the benchmark and the checks."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
RELEASE = ROOT / "target" / "release" / "langkah"

Json = dict[str, Any]


def ask(*words: str | Path, text: str = "", binary: Path = RELEASE) -> list[Json]:
    """The JSON lines of a command that must succeed."""
    return [
        json.loads(line) for line in run(*words, "--json", text=text, binary=binary).splitlines()
    ]


def run(*words: str | Path, text: str = "", binary: Path = RELEASE) -> str:
    """The output of a command that must succeed, given `text` as its input."""
    done = subprocess.run([binary, *words], input=text, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(
            f"langkah {' '.join(map(str, words))}: exit {done.returncode}\n{done.stderr}"
        )
    return done.stdout
