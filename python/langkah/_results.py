"""What the commands give. Each result has all the keys of its JSON reply in `data`."""

from __future__ import annotations

import base64
import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _display

Json = dict[str, Any]


def _line_as_html(result: Choice | Solution) -> str:
    value = "" if result.value is None else f"{result.value:g}"
    line = " ".join(result.data["pv_text"])
    row = [result.move or "", value, line, result.nodes, f"{result.seconds:.3f}"]
    table = _display.table(["move", "value", "line", "nodes", "seconds"], [row])
    return table + _display.paragraphs(result.notes)


class _SearchResult:
    """What a choice and a solution share."""

    def __init__(self, data: Json) -> None:
        self.data = data
        #: The expected moves, beginning with the chosen one.
        self.line: list[str] = data["pv"]
        self.nodes: int = data["nodes"]
        self.seconds: float = data["seconds"]
        #: What to know about how the answer was reached.
        self.notes: list[str] = data["notes"]

    def __repr__(self) -> str:
        move, value = self.data["move"], self.data["value"]
        return f"{type(self).__name__}(move={move!r}, value={value}, nodes={self.nodes})"


class Choice(_SearchResult):
    """A move, and why."""

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.move: str = data["move"]
        #: For the side to move, and infinite for a sure result. `None` if the move has no score.
        self.value = None if data["value"] is None else float(data["value"])

    def _repr_html_(self) -> str:
        return _line_as_html(self)


class Solution(_SearchResult):
    """The exact result of a position."""

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        #: `None` if the game is over.
        self.move: str | None = data["move"]
        #: For the side to move.
        self.value = float(data["value"])

    def _repr_html_(self) -> str:
        return _line_as_html(self)


class Explanation(Choice):
    """A move, with each step of the search that chose it."""

    def __init__(self, data: Json, write: Callable[[str], str]) -> None:
        super().__init__(data)
        self._write = write
        #: A sentence for each step.
        self.steps: list[str] = [step["text"] for step in data["events"]]
        #: Where a function's own search first parts from the textbook's, if it does.
        self.parting: str | None = data.get("parting")
        #: The figure.
        self.svg: str = data["files"]["svg"]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file in the format that its ending names: svg, png, tex, dot, html, csv, md,
        docx or txt. All but the first and the last search again."""
        path = Path(path).resolve()
        ending = path.suffix[1:].lower()
        text = self.data["files"].get({"txt": "text"}.get(ending, ending)) or self._write(ending)
        # Written beside the file and then renamed, so that a failure leaves the old one whole.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(
                base64.b64decode(text) if ending in ("png", "docx") else text.encode()
            )
            draft.replace(path)

    def __str__(self) -> str:
        return str(self.data["files"]["text"])

    def _repr_html_(self) -> str:
        figure = _display.picture(self.svg, repr(self), "max-width:none")
        return f'<div style="overflow:auto">{figure}</div>' + super()._repr_html_()


class Check:
    """What the checks of a game found. It is true if there was no fault."""

    def __init__(self, data: Json) -> None:
        self.data = data
        #: The first fault, and the moves after which it showed.
        self.problem: str | None = data["problem"]
        self.moves: list[str] = data["moves"]
        #: What limits the game, though it can be played.
        self.warnings: list[str] = data["warnings"]

    def __bool__(self) -> bool:
        return self.problem is None

    def __repr__(self) -> str:
        return f"Check(problem={self.problem!r}, moves={self.moves}, warnings={self.warnings})"


class Grading:
    """The marks of a search."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self.score: int = data["score"]
        self.out_of: int = data["out_of"]
        #: `None` if all is right.
        self.first_mistake: str | None = data["first_mistake"]

    def __repr__(self) -> str:
        return f"Grading(score={self.score}, out_of={self.out_of})"

    def __str__(self) -> str:
        return str(self.data["files"]["text"])

    def _repr_html_(self) -> str:
        return _display.framed(self.data["files"]["html"])


@dataclass(frozen=True)
class Reason:
    """A claim about a move. `line` has the legal moves that show it, and `seat` whom it favours."""

    kind: str
    seat: int
    text: str
    line: list[str]
    cells: list[str]


class Why:
    """A move, and why it is good or bad."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self.move: str = data["move"]
        #: `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
        self.verdict: str = data["verdict"]
        #: The most important first.
        self.reasons = [
            Reason(each["kind"], each["seat"], each["text"], each["line"], each["cells"])
            for each in data["reasons"]
        ]

    def __repr__(self) -> str:
        return f"Why(move={self.move!r}, verdict={self.verdict!r})"

    def __str__(self) -> str:
        return "\n".join(reason.text for reason in self.reasons)

    def _repr_html_(self) -> str:
        return _display.paragraphs(reason.text for reason in self.reasons)


@dataclass(frozen=True)
class Standing:
    """How one agent did. Its `score` is its mean share of the win, with a 95% interval."""

    name: str
    score: float
    low: float
    high: float
    wins: int
    draws: int
    losses: int
    data: Json = field(repr=False, compare=False)


class Match:
    """How a match went."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self.games: int = data["games"]
        keys = ["name", "score", "low", "high", "wins", "draws", "losses"]
        #: In the order given.
        self.players = [
            Standing(**{key: one[key] for key in keys}, data=one) for one in data["players"]
        ]
        #: For each two agents, a sentence on whether the difference is significant.
        self.verdicts: list[str] = [pair["verdict"] for pair in data["comparisons"]]
        self.notes: list[str] = data["notes"]

    def _rows(self) -> list[list[str]]:
        return [
            [
                one.name,
                f"{one.score:.1%}",
                f"{one.low:.1%}–{one.high:.1%}",
                f"{one.wins}-{one.draws}-{one.losses}",
            ]
            for one in self.players
        ]

    def __repr__(self) -> str:
        return f"Match(games={self.games}, players={self.players})"

    def __str__(self) -> str:
        return "\n".join(["  ".join(row) for row in self._rows()] + self.verdicts + self.notes)

    def _repr_html_(self) -> str:
        table = _display.table(["name", "score", "low–high", "wins-draws-losses"], self._rows())
        return table + _display.paragraphs(self.verdicts + self.notes)
