"""Stops a game's method that never returns, so that it cannot hold a server's thread for good."""

import ctypes
import functools
import threading
import time

from . import _native

_PATIENCE_SECONDS = 10


class NoAnswer(BaseException):
    """No `Exception`, so that the game's own `except` lets it through."""

    def __str__(self) -> str:
        return f"the method has not returned in {_PATIENCE_SECONDS} s"


def _watch() -> None:
    ages: dict[tuple[int, int], int] = {}
    while True:
        time.sleep(1)
        ages = {call: ages.get(call, 0) + 1 for call in _native.stuck_threads()}
        for (thread, _), age in ages.items():
            if age > _PATIENCE_SECONDS:
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(NoAnswer))


@functools.cache
def start() -> None:
    threading.Thread(target=_watch, name="langkah-watchdog", daemon=True).start()
