"""Dots and Boxes. Try: langkah --load dots_and_boxes.py"""

from typing import NamedTuple

import langkah

COLUMNS, ROWS = 3, 2
DOTS = [(x, y) for y in range(ROWS + 1) for x in range(COLUMNS + 1)]
BOXES = [(x, y) for x, y in DOTS if x < COLUMNS and y < ROWS]


def line(x: int, y: int, way: str) -> str:
    """A line is named by the dot that it starts at, and `h` or `v`: `a1h` is the first."""
    return f"{'abcdefgh'[x]}{y + 1}{way}"


LINES = {line(x, y, "h"): ((x, y), (x + 1, y)) for x, y in DOTS if x < COLUMNS}
LINES |= {line(x, y, "v"): ((x, y), (x, y + 1)) for x, y in DOTS if y < ROWS}
PLACES = {name: place for place, name in enumerate(LINES)}
SIDES = [
    [PLACES[line(*side)] for side in [(x, y, "h"), (x, y + 1, "h"), (x, y, "v"), (x + 1, y, "v")]]
    for x, y in BOXES
]


class State(NamedTuple):
    lines: tuple[int, ...]  # the seat that drew each line, or 0
    boxes: tuple[int, ...]  # the seat that closed each box, or 0
    seat: int


class DotsAndBoxes(langkah.Game):
    """Close more boxes than the other player.

    Take turns to draw a line between two dots.

    Whoever draws the fourth side of a box takes it, and moves again.
    """

    name = "dots"
    title = "Dots and Boxes"

    def start(self) -> State:
        return State((0,) * len(LINES), (0,) * len(BOXES), 1)

    def turn(self, state: State) -> int | None:
        return None if all(state.boxes) else state.seat

    def moves(self, state: State) -> list[str]:
        return [name for name, place in PLACES.items() if not state.lines[place]]

    def play(self, state: State, move: str) -> State:
        lines = list(state.lines)
        lines[PLACES[move]] = state.seat
        boxes = tuple(
            owner or (state.seat if all(lines[side] for side in sides) else 0)
            for owner, sides in zip(state.boxes, SIDES, strict=True)
        )
        return State(tuple(lines), boxes, 3 - state.seat if boxes == state.boxes else state.seat)

    def payoffs(self, state: State) -> list[float]:
        lead = self.evaluate(state, 1)
        return [0.5, 0.5] if lead == 0 else [float(lead > 0), float(lead < 0)]

    def evaluate(self, state: State, seat: int) -> int:
        return state.boxes.count(seat) - state.boxes.count(3 - seat)

    def picture(self, state: State) -> langkah.Picture:
        picture = langkah.Picture()
        for (name, ends), seat in zip(LINES.items(), state.lines, strict=True):
            picture.line(*ends, seat=seat, move=name)
        for x, y in DOTS:
            picture.point(x, y)
        for (x, y), seat in zip(BOXES, state.boxes, strict=True):
            if seat:
                picture.point(x + 0.5, y + 0.5, seat=seat)
        return picture
