"""A tournament on a Dask cluster. It needs the extra: `pip install "langkah[dask]"`."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client, as_completed

from ._errors import InputError
from ._results import Match

__all__ = ["tournament"]

# The command, in a process that ends when its input does, and so with the worker that started it.
_RUN_UNTIL_STDIN_CLOSES = """
import os, sys, threading
from langkah.__main__ import main
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
sys.exit(main())
"""


def _langkah(*words: str) -> str:
    read_end, write_end = os.pipe()
    try:
        done = subprocess.run(
            [sys.executable, "-c", _RUN_UNTIL_STDIN_CLOSES, *words],
            stdin=read_end,
            capture_output=True,
            encoding="utf-8",
        )
    finally:
        os.close(read_end)
        os.close(write_end)
    if done.returncode != 0:
        raise InputError(done.stderr.strip() or f"langkah ended with code {done.returncode}")
    return done.stdout


def _play_shard(file: str, part: int, shards: int, logged: bytes) -> tuple[str, bytes]:
    """Goes on from what is logged. The folder is its own, as Dask may run a task twice."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, _log_name(part, shards))
        log.write_bytes(logged)
        _langkah("tournament", file, f"--shard={part}/{shards}", "--threads=1", f"--out={folder}")
        return log.name, log.read_bytes()


def _log_name(part: int, shards: int) -> str:
    return f"games-{part}-of-{shards}.jsonl"


def tournament(
    client: Client,
    file: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    shards: int = 32,
    language: str = "en",
) -> Match:
    """Plays a tournament's file, a task to a shard, and writes its logs and report in `out`.

    Every worker needs Langkah, and the file with its bots and openings at the same path. Only this
    machine needs `out`. The same call goes on from the shards that are there.
    """
    if shards < 1:
        raise InputError(f"shards is at least 1, not {shards}")
    path, folder = str(Path(file).resolve(strict=True)), Path(out).resolve()
    folder.mkdir(parents=True, exist_ok=True)

    def logged(part: int) -> bytes:
        log = folder / _log_name(part, shards)
        return log.read_bytes() if log.exists() else b""

    tasks = [
        client.submit(_play_shard, path, part, shards, logged(part), pure=False)
        for part in range(1, shards + 1)
    ]
    try:
        for task in as_completed(tasks):  # type: ignore[no-untyped-call]
            name, log = task.result()
            draft = folder / f".{name}"
            draft.write_bytes(log)
            draft.replace(folder / name)
    finally:
        client.cancel(tasks)  # type: ignore[no-untyped-call]
    return Match(json.loads(_langkah("report", str(folder), "--json", f"--lang={language}")))
