"""A game of your own."""

from __future__ import annotations

import inspect
import re
import threading
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Final

from . import _native, _state_text, _watchdog
from ._errors import InputError
from ._picture import Picture

CHANCE: Final = "chance"
"""What `Game.turn` gives when a die is to be rolled."""

_REQUIRED = ("start", "turn", "moves", "play", "payoffs")
_MAX_SEATS = 8

_waiting: list[type[Game]] = []
_registered: dict[str, Game] = {}
_lock = threading.RLock()


class Game:
    """The rules of a game. Give a subclass a `name` and five methods, and every command takes it.

    Its docstring is shown as the rules. It may also have these methods:

    - `odds(state, move)`: the probability of a result of chance. They are otherwise equal.
    - `evaluate(state, seat)`: what an unfinished state is worth to a seat. More is better.
    - `picture(state)`: a `Picture`. Or else `show(state)`: the board as text.
    - `view(state, seat)` and `deal(view, random)`: for hidden information.
    - `observe(state, seat)` and `all_moves()`: what a learner sees, and its actions.
    - `write(state)` and `read(text)`: a state as one line of text, and back.
    """

    #: What people type. A subclass that sets none is not registered.
    name: str
    #: The number of players, from 1 to 8.
    seats: int = 2

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            _waiting.append(cls)

    def start(self) -> Any:
        """The first state: any hashable value that never changes, such as a tuple."""
        raise NotImplementedError

    def turn(self, state: Any) -> int | str | None:
        """The seat to move, from 1. Or `CHANCE`, or `None` when the game is over."""
        raise NotImplementedError

    def moves(self, state: Any) -> Iterable[Any]:
        """The legal moves, or the results of chance. `str(move)` is what people type."""
        raise NotImplementedError

    def play(self, state: Any, move: Any) -> Any:
        """The next state. The given one must stay as it is."""
        raise NotImplementedError

    def payoffs(self, state: Any) -> Sequence[float]:
        """Each seat's share of the win in a finished game. They add up to 1."""
        raise NotImplementedError


class Adapter:
    """What the native module calls, with a default for each method that a game may leave out."""

    def __init__(self, game: Game) -> None:
        self._game = game
        kind, self.name, self.seats = type(game), getattr(game, "name", ""), game.seats
        if not isinstance(self.name, str) or not re.fullmatch(r"\w[\w -]*", self.name):
            raise InputError(
                f"{kind.__name__}.name needs letters, digits and dashes: {self.name!r}"
            )
        if not isinstance(self.seats, int) or not 1 <= self.seats <= _MAX_SEATS:
            raise InputError(f"{kind.__name__}.seats must be 1 to {_MAX_SEATS}: {self.seats!r}")
        missing = [name for name in _REQUIRED if getattr(kind, name) is getattr(Game, name)]
        for one, other in [
            ("view", "deal"),
            ("deal", "view"),
            ("read", "write"),
            ("observe", "all_moves"),
            ("all_moves", "observe"),
        ]:
            missing += [other] if self._own(one) and not self._own(other) else []
        if missing:
            raise InputError(f"{kind.__name__} lacks these methods: {', '.join(missing)}")
        self.turn, self.moves, self.play = game.turn, game.moves, game.play
        self.evaluate, self.view = self._own("evaluate"), self._own("view")
        self.observe, self.all_moves = self._own("observe"), self._own("all_moves")
        self.is_hidden, self.is_learnable = self.view is not None, self.observe is not None
        self.has_chance = bool(getattr(game, "chance", self._own("odds")))
        self.title = str(getattr(game, "title", self.name.replace("_", " ").capitalize()))
        paragraphs = inspect.cleandoc(vars(kind).get("__doc__") or "").split("\n\n")
        self.about, *rest = [" ".join(paragraph.split()) for paragraph in paragraphs]
        self.rules = "\n".join(rest) or self.about

    def _own(self, method: str) -> Callable[..., Any] | None:
        found = getattr(self._game, method, None)
        return found if callable(found) else None

    def start(self, seed: int) -> object:
        return self.deal(self._game.start(), seed)

    def deal(self, view: object, seed: int) -> object:
        deal = self._own("deal")
        return deal(view, Random(seed)) if deal else view

    def in_order(self, moves: set[object]) -> list[object]:
        return sorted(moves, key=str)

    def payoffs(self, state: object) -> object:
        return self._game.payoffs(state)

    def odds(self, state: object, moves: list[object]) -> list[object]:
        odds = self._own("odds")
        return [odds(state, move) if odds else 1 / len(moves) for move in moves]

    def write(self, state: object) -> str:
        write = self._own("write")
        return " ".join(str(write(state)).splitlines()) if write else _state_text.write(state)

    def identify(self, part: Any) -> str:
        """Tells a part of a state from any other. Its own `__repr__` may leave something out."""
        text, kind = _state_text.write(part), type(part)
        has_own_text = "__repr__" in vars(kind) and not hasattr(kind, "__dataclass_fields__")
        if not has_own_text or kind.__module__ in ("builtins", "numpy"):
            return text
        if getattr(kind, "__hash__", None) not in (None, object.__hash__):
            return f"{text} {hash(part)}"
        return f"{text} {_state_text.write(getattr(part, '__dict__', None))}"

    def read(self, text: str) -> tuple[object, object]:
        """A whole state, and the view that it was dealt from if the text was one."""
        read = self._own("read")
        names = {**getattr(self._game.start, "__globals__", {}), **vars(type(self._game))}
        state = read(text) if read else _state_text.read(text, names)
        whole = self.deal(state, 0)
        return whole, None if self.write(whole) == self.write(state) else state

    def picture(self, state: object) -> object:
        draw = self._own("picture")
        picture = draw(state) if draw else None
        if picture is not None and not isinstance(picture, Picture):
            raise TypeError(f"picture() must give a langkah.Picture, not {picture!r}")
        return picture and (picture._cells, picture._routes)

    def rows(self, state: object) -> list[list[str]]:
        """The board as boxes: one for each word of a table, or else one for each line."""
        show = self._own("show")
        lines = (str(show(state)) if show else self.write(state)).strip("\n").splitlines()[:100]
        words = [line.split() for line in lines]
        is_table = len(lines) > 1 and len({len(row) for row in words}) == 1 and len(words[0]) > 1
        return words if is_table else [[line] for line in lines]


def register(game: Game | type[Game]) -> str:
    """Adds a game, and gives its name. It takes the place of any game of that name.

    A subclass that has a `name` and takes no arguments is registered without this.
    """
    with _lock:
        kind = game if isinstance(game, type) else type(game)
        _waiting[:] = [other for other in _waiting if other is not kind]
        instance = game() if isinstance(game, type) else game
        adapter = Adapter(instance)
        _watchdog.start()
        _native.register(adapter)
        _registered[adapter.name] = instance
        return adapter.name


def register_waiting(wanted: str | None = None) -> None:
    """Registers the classes defined since the last call: all of them, or those of one name.

    So a class that is only half written, in a notebook, stops no other game.
    """
    with _lock:
        for kind in list(_waiting):
            parameters = inspect.signature(kind).parameters.values()
            needs_arguments = any(
                one.default is one.empty and one.kind < one.VAR_POSITIONAL for one in parameters
            )
            if not needs_arguments and (wanted is None or _fold(kind.name) == _fold(wanted)):
                register(kind)


def _fold(name: object) -> str:
    return re.sub(r"[-_ ]", "", str(name).partition(":")[0].lower())


def name_of(game: str | Game | type[Game]) -> str:
    """The name for requests of a game, which is registered if it is not yet."""
    if isinstance(game, str):
        register_waiting(game)
        return game
    if not isinstance(game, Game) and not (isinstance(game, type) and issubclass(game, Game)):
        raise TypeError(f"a Position, a Game or the name of a game is needed, not {game!r}")
    known = _registered.get(getattr(game, "name", ""))
    return game.name if known is game or type(known) is game else register(game)
