"""Agents: Langkah's own with their options, and Python functions."""

from __future__ import annotations

import inspect
import math
import re
from collections.abc import Callable
from numbers import Real

from . import _native
from ._errors import InputError
from ._position import Move, Position

Player = Callable[..., Move | tuple[Move, float]]
"""A function as an agent. It is given the `Position` as its seat sees it, and `depth` if it has
such a parameter. It returns a legal move, or that and the position's value."""

Evaluation = Callable[[Position, int], float]
"""What an unfinished position is worth to a seat, from 1. More is better."""


class Agent:
    """One of Langkah's agents, with options: `Agent("alphabeta", depth=4, eval=corners)`.

    `eval` may be an `Evaluation`. `time` is in seconds, or has its unit, as in `"500ms"`.
    A function in the place of the name takes only `depth`: `Agent(my_search, depth=3)`.
    """

    def __init__(self, name: str | Player, **options: str | float | bool | Evaluation) -> None:
        self.name = name
        self.options = options

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"Agent({self.name!r}{options})"


AgentLike = str | Agent | Player
"""A spec such as `"minimax:depth=3"`, an `Agent`, or a function."""


def with_unit(time: str | float) -> str:
    return time if isinstance(time, str) else f"{time:.6f}s"


class Roster:
    """Writes the specs of one request, and keeps the functions that they name."""

    def __init__(self) -> None:
        self.functions: dict[str, Callable[[_native.Position, int], float]] = {}

    def spec(self, agent: AgentLike) -> str:
        if isinstance(agent, str):
            return agent
        if isinstance(agent, Agent):
            options = ",".join(f"{key}={self._value(agent, key)}" for key in agent.options)
            name = self.spec(agent.name)
            return name + ("," if ":" in name else ":") * bool(options) + options
        if not callable(agent):
            raise TypeError(f"an agent is a name, an Agent or a function, not {agent!r}")
        return self._register(agent, lambda native, _seat: _choose(agent, native))

    def _value(self, agent: Agent, key: str) -> str:
        value = agent.options[key]
        if callable(value):
            if key != "eval":
                raise TypeError(f"only eval takes a function, not {key}")
            return self._register(value, lambda native, seat: _evaluate(value, native, seat))
        if isinstance(value, bool):
            return "on" if value else "off"
        return with_unit(value) if key == "time" else str(value)

    def _register(self, function: object, call: Callable[[_native.Position, int], float]) -> str:
        stem = re.sub(r"\W", "", _name_of(function), flags=re.ASCII) or "function"
        name, copies = f"{stem}()", 1
        while name in self.functions:
            copies += 1
            name = f"{stem}{copies}()"
        self.functions[name] = call
        return name


def _name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


def _choose(player: Player, native: _native.Position) -> int:
    position, depth = Position._from_search(native), native.depth()
    takes_depth = depth is not None and "depth" in inspect.signature(player).parameters
    move = player(position, depth=depth) if takes_depth else player(position)
    if (
        isinstance(move, tuple)
        and len(move) == 2
        and str(move) not in position._show()["legal_text"]
    ):
        # Books give the value first as often as last.
        move, value = move[::-1] if isinstance(move[1], str) else move
        if not isinstance(value, Real):
            raise InputError(f"{_name_of(player)}() gave {value!r} as the value, not a number")
        native.claim(float(value))
    try:
        return native.find(str(move))
    except InputError as error:
        raise InputError(f"{_name_of(player)}() → {move!r}: {error}") from None


def _evaluate(evaluation: Evaluation, native: _native.Position, seat: int) -> float:
    value: object = evaluation(Position._from_search(native), seat)
    # An infinity means a proven result, and a search cannot order NaN.
    if not isinstance(value, Real) or not math.isfinite(value):
        raise InputError(f"{_name_of(evaluation)}() returned {value!r}, not a finite number")
    return float(value)
