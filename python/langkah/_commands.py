"""The commands. Each releases the GIL while it works, and stops at Ctrl-C."""

from __future__ import annotations

import base64
import json
import os
from pathlib import Path
from typing import Any, Literal

from . import _game, _native
from ._agents import AgentLike, Player, Roster, with_unit
from ._errors import InputError
from ._position import Position
from ._results import Check, Choice, Explanation, Grading, Json, Match, Solution, Why


def _call(command: str, keys: Json, roster: Roster | None = None) -> Json:
    functions = roster.functions if roster else {}
    reply: Json = json.loads(_native.call(command, json.dumps(keys), functions))
    return reply


_Start = Position | str | _game.Game | type[_game.Game]


def _setup(position: _Start) -> Json:
    return (
        position._setup() if isinstance(position, Position) else {"game": _game.name_of(position)}
    )


def set_language(code: Literal["en", "id"]) -> None:
    """Sets the language of explanations and errors."""
    if code not in ("en", "id"):
        raise InputError(f"the language is 'en' or 'id', not {code!r}")
    _native.speak_indonesian(code == "id")


def games() -> list[str]:
    """The games' names."""
    return [game["name"] for game in request("games")["games"]]


def agents(game: str) -> list[str]:
    """The names of the agents that suit a game."""
    names = (agent["name"] for agent in request("agents", game=game)["agents"])
    return [name for name in names if name != "human"]


def best(position: _Start, agent: AgentLike = "engine") -> Choice:
    """Chooses a move. The name of a game stands for its opening position."""
    roster = Roster()
    return Choice(_call("best", {**_setup(position), "agent": roster.spec(agent)}, roster))


def solve(position: _Start, *, time: str | float | None = None, threads: int = 1) -> Solution:
    """Finds the exact result, or raises `LimitError` when the time is up."""
    limit = None if time is None else with_unit(time)
    return Solution(_call("solve", {**_setup(position), "time": limit, "threads": threads}))


def why(position: _Start, move: str | None = None, *, agent: AgentLike = "engine") -> Why:
    """Says why a move is good or bad. With no move it explains the agent's own choice."""
    roster = Roster()
    return Why(
        _call("why", {**_setup(position), "move": move, "agent": roster.spec(agent)}, roster)
    )


def explain(
    position: _Start,
    agent: AgentLike | None = None,
    *,
    nodes: int | None = None,
    against: str | None = None,
) -> Explanation:
    """Chooses a move as `best` does, and tells how. About `nodes` nodes are drawn.

    A function's own search is drawn beside the algorithm that `against` names.
    """
    roster = Roster()
    spec = None if agent is None else roster.spec(agent)
    keys = {**_setup(position), "agent": spec, "nodes": nodes, "against": against}

    def search(*formats: str) -> Json:
        return _call("explain", {**keys, "formats": formats}, roster)

    return Explanation(search("svg", "text"), lambda name: search(name)["files"][name])


def check(game: str | _game.Game | type[_game.Game], *, seed: int = 0) -> Check:
    """Plays random games, and says in plain words what is wrong with the rules."""
    return Check(_call("check", {"game": _game.name_of(game), "seed": seed}))


def grade(algorithm: str, search: Player, *, prune: str | None = None, seed: int = 0) -> Grading:
    """Tests a function as `minimax`, `alphabeta` or `expectimax`. It returns a move and a value."""
    roster = Roster()
    keys = {"algorithm": algorithm, "agent": roster.spec(search), "prune": prune, "seed": seed}
    return Grading(_call("grade", {**keys, "formats": ["text", "html"]}, roster))


def match(
    start: _Start,
    *players: AgentLike,
    games: int = 100,
    seed: int | None = None,
    clock: str | float | None = None,
    random_plies: int | None = None,
    threads: int | None = None,
) -> Match:
    """Plays games between agents, with the seats rotated. The last agent fills any seats left.

    With Python functions the games are played one at a time, so that those are called in the same
    order in every run.
    """
    roster = Roster()
    keys = {**_setup(start), "players": [roster.spec(player) for player in players]}
    keys |= {} if seed is None else {"seed": seed}
    keys |= {
        "games": games,
        "clock": None if clock is None else with_unit(clock),
        "random_plies": random_plies,
        "threads": 1 if threads is None and roster.functions else threads,
    }
    return Match(_call("match", keys, roster))


def request(
    command: str,
    position: Position | None = None,
    /,
    *,
    file: str | os.PathLike[str] | None = None,
    **keys: Any,
) -> dict[str, Any]:
    """Any request of the JSON API, such as `request("review", game="chess", file="game.pgn")`."""
    roster = Roster()
    if keys.get("game") is not None:
        keys["game"] = _game.name_of(keys["game"])
    elif command == "games":
        _game.register_waiting()
    if keys.get("agent") is not None:
        keys["agent"] = roster.spec(keys["agent"])
    for key in ("agents", "players"):
        if isinstance(keys.get(key), list | tuple):
            keys[key] = [roster.spec(agent) for agent in keys[key]]
    if file is not None:
        keys["base64"] = base64.b64encode(Path(file).read_bytes()).decode()
    return _call(command, {**({} if position is None else _setup(position)), **keys}, roster)
