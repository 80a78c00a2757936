"""Checks that each figure in the docs is what the command above it writes."""

import argparse
import os
import re
import subprocess
import tempfile
from pathlib import Path

from tools.common.langkah_process import RELEASE, ROOT
from tools.common.peers import expect


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="make the figures again")
    write = parser.parse_args().write
    path = f"{RELEASE.parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "LANGKAH_LANG": "en"}
    folders = [ROOT / "docs" / "algorithms", ROOT / "docs" / "id" / "algoritma"]
    for page in sorted(page for folder in folders for page in folder.glob("[a-z]*.md")):
        (command,) = re.findall(r"```sh\n(.*)\n```", page.read_text())
        figure = page.with_suffix(".svg")
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                command, shell=True, cwd=folder, env=environment, check=True, stdout=subprocess.PIPE
            )
            made = (Path(folder) / figure.name).read_bytes()
        if write:
            figure.write_bytes(made)
        expect(
            figure.read_bytes() == made,
            f"{figure.relative_to(ROOT)} is current; --write makes it so",
        )


if __name__ == "__main__":
    main()
