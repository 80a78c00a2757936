"""A position of any game."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from . import _display, _game, _native

# For an agent whose moves are numbers, such as Connect Four's columns.
Move = str | int


def _move_list(moves: Move | Iterable[Move]) -> list[str]:
    if isinstance(moves, bytes | bytearray):
        raise TypeError("moves are text, so decode these bytes first")
    return [str(move) for move in ([moves] if isinstance(moves, str | int) else moves)]


class Position:
    """A game so far. It never changes: `play` gives a new one.

    `game` is a name with any options, such as `"go:size=13"`, or a `Game`. Play begins at `start`,
    a position as text, or else as usual. `seed` decides the deal, and the agents' random numbers.
    """

    __slots__ = ("_base", "_moves", "_current", "_seed", "_show_cache", "_start")

    def __init__(
        self,
        game: str | _game.Game | type[_game.Game],
        start: str | None = None,
        *,
        moves: Move | Iterable[Move] = (),
        seed: int = 0,
    ) -> None:
        setup = {"game": _game.name_of(game), "position": start, "seed": seed}
        self._init(_native.open(json.dumps(setup)), start, seed)
        self._advance(_move_list(moves))

    def _init(self, base: _native.Position, start: str | bool | None, seed: int) -> None:
        self._base, self._start, self._seed = base, start, seed
        self._current: _native.Position = base
        self._moves: tuple[str, ...] = ()
        self._show_cache: dict[str, Any] | None = None

    def _advance(self, entries: list[str]) -> None:
        # As one list, since only the whole of it shows which words are move numbers.
        self._current, played = self._current.play(" ".join(entries))
        self._moves += tuple(played)

    @classmethod
    def _from_search(cls, native: _native.Position) -> Position:
        """Its start is its own text, which is not written until someone asks."""
        position = cls.__new__(cls)
        position._init(native, True, 0)
        return position

    def _setup(self) -> dict[str, Any]:
        start = self._base.text() if self._start is True else self._start
        return {"game": self.game, "position": start, "moves": self._moves, "seed": self._seed}

    def _show(self) -> dict[str, Any]:
        if self._show_cache is None:
            self._show_cache = json.loads(self._current.show())
        return self._show_cache

    @property
    def game(self) -> str:
        """The game's name, with its options."""
        return self._current.game()

    @property
    def text(self) -> str:
        """The position in the game's notation, which in chess is FEN."""
        return self._current.text()

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves since the start. A position that a search hands over has none."""
        return self._moves

    @property
    def legal_moves(self) -> list[str]:
        """What may be played: a seat's moves, or the results of a die. A pass is a move."""
        return self._current.legal()

    @property
    def turn(self) -> int | None:
        """The seat to move, from 1. `None` if chance is to move, or the game is over."""
        return self._current.seat()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._current.is_over()

    @property
    def payoffs(self) -> list[float] | None:
        """Each seat's share of the win, once the game is over."""
        if not self.is_over:
            return None
        self._current.note_evaluation()
        return list(self._show()["payoffs"])

    @property
    def odds(self) -> list[float] | None:
        """If chance is to move, the probability of each of `legal_moves`."""
        return self._current.odds()

    @property
    def value(self) -> float:
        """What it is worth without looking ahead: the game's evaluation, or its result.

        In a function's own search that is for the seat that searches, and otherwise for seat 1.
        """
        return self._current.value()

    @property
    def depth(self) -> int | None:
        """In a function's own search, the depth that it was given."""
        return self._current.depth()

    @property
    def rows(self) -> list[str]:
        """A grid's rows from the top, a character to a cell and `.` for none. Else empty."""
        board = self._show()["board"]
        if board["kind"] != "grid":
            return []
        cells = "".join(cell["symbol"] or "." for cell in board["cells"])
        width = len(board["columns"])
        return [cells[first : first + width] for first in range(0, len(cells), width)]

    def play(self, *moves: Move) -> Position:
        """The position after some moves. Raises `InputError` for one that is not legal."""
        after = Position.__new__(Position)
        after._init(self._base, self._start, self._seed)
        after._current, after._moves = self._current, self._moves
        after._advance(_move_list(moves))
        return after

    def evaluate(self, terms: str, seat: int) -> float:
        """What a sum of the game's own terms, such as `"discs+5*mobility"`, is worth to a seat."""
        return self._current.evaluate(terms, seat)

    def __eq__(self, other: object) -> bool:
        """By game and text, so two orders of moves can give equal positions."""
        if not isinstance(other, Position):
            return NotImplemented
        return (self.game, self.text) == (other.game, other.text)

    def __hash__(self) -> int:
        return hash((self.game, self.text))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._setup(),)

    def __repr__(self) -> str:
        return f"Position({self.game!r}, {self.text!r})"

    def __str__(self) -> str:
        return self._current.drawing()

    def _repr_html_(self) -> str:
        svg = self._current.svg()
        if svg is None:
            return _display.preformatted(str(self))
        return _display.picture(svg, self.text, "width:20em;background:white")


def _restore(setup: dict[str, Any]) -> Position:
    return Position(setup["game"], setup["position"], moves=setup["moves"], seed=setup["seed"])
