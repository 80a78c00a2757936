"""Learning a game from its rules."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from . import _display, _game, _native
from ._agents import with_unit
from ._results import Json


class Training:
    """How a run stands."""

    def __init__(self, data: Json, svg: str) -> None:
        self.data, self.svg = data, svg
        #: What to give as an agent.
        self.agent: str = data["agent"]
        self.games: int = data["games"]
        #: For each round: `round`, `games`, `seconds`, and `scores` against each opponent.
        self.curve: list[Json] = data["curve"]

    def __repr__(self) -> str:
        return f"Training(agent={self.agent!r}, games={self.games})"

    def _repr_html_(self) -> str:
        return _display.picture(self.svg, repr(self), "background:white")


def _play(own: _game.Game | None, game: str, checkpoint: bytes, job: tuple[int, int]) -> bytes:
    # A worker does not have a game of the user's until it is sent one.
    if own is not None and own.name not in _game._registered:
        _game.register(own)
    return _native.self_play(game, checkpoint, *job)


def _spreader(client: Any) -> Callable[[str, bytes, list[tuple[int, int]]], list[bytes]]:
    def spread(game: str, checkpoint: bytes, jobs: list[tuple[int, int]]) -> list[bytes]:
        own, sent = _game._registered.get(game), client.scatter(checkpoint, broadcast=True)
        return list(client.gather([client.submit(_play, own, game, sent, job) for job in jobs]))

    return spread


def train(
    game: str | _game.Game | type[_game.Game],
    method: str,
    out: str | os.PathLike[str],
    *,
    time: str | float | None = None,
    games: int | None = None,
    against: Sequence[str] = (),
    seed: int = 0,
    threads: int | None = None,
    client: Any = None,
    quiet: bool = False,
) -> Training:
    """Trains by `q-learning`, `td` or `alphazero`, or goes on with the run in the folder `out`.

    With a Dask `client`, AlphaZero's self-play runs on its workers.
    """
    flags = {
        "game": _game.name_of(game),
        "train_method": method,
        "train_out": os.fspath(out),
        "train_time": None if time is None else with_unit(time),
        "train_games": games,
        "train_against": [against] if isinstance(against, str) else list(against),
        "train_threads": threads,
    }

    def tell(line: str) -> None:
        if not quiet:
            print(line, file=sys.stderr)

    summary = _native.train(json.dumps(flags), seed, client and _spreader(client), tell)
    with open(os.path.join(out, "curve.svg"), encoding="utf-8") as figure:
        return Training(json.loads(summary), figure.read())
