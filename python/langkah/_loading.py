"""Loads the games of a file, and finds the user's own line in what their code raises."""

from __future__ import annotations

import importlib.util
import sys
import sysconfig
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import TracebackType

from . import _game
from ._errors import InputError

_NOT_THE_USERS = (
    str(Path(__file__).parent),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    "<frozen",
)


def locate(
    error: BaseException, trace: TracebackType | None
) -> tuple[str, tuple[str, int, str, str] | None]:
    """What went wrong, and the file, line, function and code of the user's last frame."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ").removeprefix("NoAnswer: ")
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        place = Path(error.filename).name, error.lineno or 0, "<module>", (error.text or "").strip()
        return f"{type(error).__name__}: {error.msg}", place
    own = [
        frame
        for frame in traceback.extract_tb(trace)
        if not frame.filename.startswith(_NOT_THE_USERS)
    ]
    if not own:
        return what, None
    return what, (
        Path(own[-1].filename).name,
        own[-1].lineno or 0,
        own[-1].name,
        own[-1].line or "",
    )


def load(path: str | Path) -> list[str]:
    """Runs a file, registers its games, and gives their names."""
    if str(path).startswith("openspiel:"):
        from .openspiel import OpenSpielGame

        return [_game.register(OpenSpielGame(str(path).removeprefix("openspiel:")))]
    file, before = Path(path).resolve(), dict(_game._registered)
    if not file.is_file():
        raise InputError(f"{path}: there is no such file")
    # Under its own name it could hide a module of Python's, as `random.py` would.
    loader = SourceFileLoader(f"_langkah_loaded_{file.stem}", str(file))
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec is not None
    sys.modules[loader.name] = module = importlib.util.module_from_spec(spec)
    sys.path.append(str(file.parent))
    loader.exec_module(module)
    _game.register_waiting()
    names = [name for name, game in _game._registered.items() if before.get(name) is not game]
    if not names:
        raise InputError(f'{path} has no game. Give a subclass of langkah.Game a name = "…".')
    return names
