"""Pig, a dice game. Try: langkah --load pig.py best pig --agent expectimax"""

from typing import NamedTuple

import langkah

TARGET = 30


class State(NamedTuple):
    scores: tuple[int, int] = (0, 0)
    seat: int = 1
    total: int = 0
    is_rolling: bool = False


class Pig(langkah.Game):
    """Roll or hold.

    On your turn, roll the die as often as you dare. Each roll adds to your turn's total.

    Hold to add that total to your score. A 1 loses the total, and ends your turn.

    The first to reach 30 wins.
    """

    name = "pig"
    seats = 2

    def start(self) -> State:
        return State()

    def turn(self, state: State) -> int | str | None:
        if max(state.scores) >= TARGET:
            return None
        return langkah.CHANCE if state.is_rolling else state.seat

    def moves(self, state: State) -> list[int] | list[str]:
        if state.is_rolling:
            return [1, 2, 3, 4, 5, 6]
        return ["roll", "hold"] if state.total else ["roll"]

    def play(self, state: State, move: int | str) -> State:
        if move == "roll":
            return state._replace(is_rolling=True)
        if isinstance(move, int) and move > 1:
            return state._replace(total=state.total + move, is_rolling=False)
        first, second = state.scores
        gain = state.total if move == "hold" else 0
        scores = (first + gain, second) if state.seat == 1 else (first, second + gain)
        return State(scores, 3 - state.seat)

    def payoffs(self, state: State) -> list[float]:
        return [float(score >= TARGET) for score in state.scores]

    def evaluate(self, state: State, seat: int) -> float:
        """The lead in points. A turn's total counts for half, since it can still be lost."""
        lead = state.scores[seat - 1] - state.scores[2 - seat]
        return lead + (state.total if state.seat == seat else -state.total) / 2

    def show(self, state: State) -> str:
        totals = [f"+{state.total}" if seat == state.seat else "-" for seat in (1, 2)]
        return f"{state.scores[0]} {state.scores[1]}\n{totals[0]} {totals[1]}"
