"""The picture of a game's board."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

_MAX_CELLS = 2000
_MAX_COORDINATE = 200

Point = tuple[float, float]
_Cell = tuple[str, list[Point], int | None, str]


class Picture:
    """Squares, points and lines, with pieces and labels on them.

    A square is one unit wide. `x` runs to the right, and `y` down. Each cell may have:

    - `seat`: the seat, from 1, whose piece stands there. A line takes that seat's colour.
    - `label`: a few characters to show.
    - `move`: the move that a click on it makes, whenever that move is legal.
    """

    def __init__(self) -> None:
        self._cells: list[_Cell] = []
        self._routes: list[tuple[str, list[int]]] = []
        self._places: dict[Point, int] = {}

    @classmethod
    def grid(
        cls,
        rows: Iterable[Iterable[object]],
        *,
        pieces: dict[object, int] | None = None,
        move: Callable[[int, int], object] | None = None,
    ) -> Picture:
        """A square for each item of each row, from the top.

        `pieces` gives the seat of each item that is a piece. Any other item is a label, unless it
        is `None`, 0, `"."` or a space. `move(x, y)` gives the move of a click on a square.
        """
        picture = cls()
        for y, row in enumerate(rows):
            for x, item in enumerate(row):
                seat = (pieces or {}).get(item)
                label = "" if seat or item in (None, 0, ".", " ") else item
                picture.square(x, y, seat=seat, label=label, move=move(x, y) if move else None)
        return picture

    def square(
        self,
        x: float,
        y: float,
        *,
        seat: int | None = None,
        label: object = "",
        move: object = None,
    ) -> None:
        """Adds a square with its middle here."""
        self._add("square", [(x, y)], seat, label, move)

    def point(
        self,
        x: float,
        y: float,
        *,
        seat: int | None = None,
        label: object = "",
        move: object = None,
    ) -> None:
        """Adds a dot."""
        self._add("point", [(x, y)], seat, label, move)

    def line(
        self,
        start: Point,
        end: Point,
        *,
        seat: int | None = None,
        label: object = "",
        move: object = None,
    ) -> None:
        """Adds a straight line."""
        self._add("line", [start, end], seat, label, move)

    def move(self, move: object, *cells: Point) -> None:
        """Lets a move be made by clicking these squares or points in order, such as from and to."""
        missing = [cell for cell in cells if (cell[0], cell[1]) not in self._places]
        if missing or not cells:
            raise ValueError(f"move {move!r} needs squares or points of the picture: {missing}")
        self._routes.append((str(move), [self._places[x, y] for x, y in cells]))

    def _add(
        self, shape: str, points: list[Point], seat: int | None, label: object, move: object
    ) -> None:
        points = [(float(x), float(y)) for x, y in points]
        parts = [part for point in points for part in point]
        if not all(math.isfinite(part) and abs(part) <= _MAX_COORDINATE for part in parts):
            raise ValueError(f"a coordinate must be within ±{_MAX_COORDINATE}: {points}")
        if len(self._cells) == _MAX_CELLS:
            raise ValueError(f"a picture may have {_MAX_CELLS} cells")
        if shape != "line":
            self._places[points[0]] = len(self._cells)
        if move is not None:
            self._routes.append((str(move), [len(self._cells)]))
        self._cells.append((shape, points, seat or None, "" if label is None else str(label)[:40]))
