"""Other people's programs, and speaking GTP to them and to Langkah."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Debian puts games where a script's path does not look.
SEARCH_PATH = os.environ.get("PATH", "") + os.pathsep + "/usr/games"

GNU_GO_RULES = ["--mode", "gtp", "--chinese-rules", "--positional-superko"]


def find(program: str, purpose: str) -> str | None:
    """The program's path. If it is missing, says what is skipped."""
    path = shutil.which(program, path=SEARCH_PATH)
    if path is None:
        print(f"skipped: {purpose}, which needs {program}", flush=True)
    return path


def expect(holds: bool, what: str) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        sys.exit(1)


class Gtp:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, command: str) -> str:
        """The answer to a command that must succeed."""
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while (line := self.process.stdout.readline()).strip():
            reply += line
        if not reply.startswith("="):
            raise SystemExit(f"FAILED: {self.process.args!r} answered {command!r} with {reply!r}")
        return reply[1:].strip()


@contextmanager
def gtp(*command: str | Path) -> Iterator[Gtp]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield Gtp(process)
        finally:
            process.kill()
