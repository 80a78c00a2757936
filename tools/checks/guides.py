"""Follows each guide in an empty folder, and compares every command's output with the guide's.

A block of code whose last sentence ends in a name and a colon, as `tree.txt`: does, is saved as
that file. In a `console` block each `$` line is run, and must print the lines below it. There,
an ellipsis stands for any text, and a time for any time.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.common.langkah_process import ROOT
from tools.common.peers import expect

BLOCK = re.compile(r"(?:`(?P<file>[\w./-]+)`:\n\n)?```(?P<kind>\w*)\n(?P<code>.*?)```", re.S)
# A number with its unit, or milliseconds to several places in a table.
TIME = re.compile(r"[\d.,]+ (?:µs|ms|s|min|detik)\b|(?<=  )\d+[.,]\d{3,}(?=  |$)", re.M)


def commands(page: Path, folder: Path) -> Iterator[tuple[str, str]]:
    """Each command with its output, after saving the files that come before it."""
    for block in BLOCK.finditer(page.read_text("utf-8")):
        if block["kind"] == "console":
            for entry in re.split(r"^\$ ", block["code"], flags=re.M)[1:]:
                command, _, output = entry.partition("\n")
                yield command, output
        elif block["file"]:
            file = folder / block["file"]
            file.parent.mkdir(exist_ok=True)
            file.write_text(block["code"], "utf-8")


def agrees(shown: str, printed: str) -> bool:
    def plain(text: str) -> str:
        return " ".join(TIME.sub("TIME", text).split())

    parts = (re.escape(part.strip()) for part in plain(shown).split("…"))
    return re.fullmatch(".*".join(parts), plain(printed)) is not None


def follow(page: Path, environment: dict[str, str], is_verbose: bool) -> bool:
    is_right, count = True, 0
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder, "examples"))
        for command, shown in commands(page, Path(folder)):
            done = subprocess.run(
                command,
                shell=True,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                check=False,
            )
            holds = done.returncode == 0 and agrees(shown, done.stdout)
            if is_verbose or not holds:
                print(f"{'' if holds else 'DIFFERS: '}$ {command}\n{done.stdout}")
            is_right, count = is_right and holds, count + 1
    return is_right and count > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="by default, every guide")
    parser.add_argument(
        "--bin", type=Path, default=Path(sys.executable).parent, help="has python and langkah"
    )
    parser.add_argument("--verbose", action="store_true", help="print every output")
    options = parser.parse_args()
    guides = [*(ROOT / "docs" / "guides").glob("*.md"), *(ROOT / "docs" / "id").glob("*.md")]
    path = f"{options.bin.absolute()}{os.pathsep}{os.environ['PATH']}"
    for page in options.pages or sorted(guides):
        language = "id" if page.parent.name == "id" else "en"
        environment = {**os.environ, "PATH": path, "LANGKAH_LANG": language}
        expect(follow(page, environment, options.verbose), f"{page.name} can be followed")


if __name__ == "__main__":
    main()
