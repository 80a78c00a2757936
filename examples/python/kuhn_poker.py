"""Kuhn poker, with hidden cards. Try: langkah --load kuhn_poker.py match kuhn ismcts random"""

from random import Random
from typing import NamedTuple

import langkah

DECK = "JQK"
UNSEEN = "?"


class State(NamedTuple):
    cards: tuple[str, ...] = (UNSEEN, UNSEEN)
    bets: tuple[str, ...] = ()


class KuhnPoker(langkah.Game):
    """Poker with three cards.

    Each player puts in one chip, and gets one card: a jack, a queen or a king.

    You may check, or bet one more chip. After a bet, the other player calls or folds.

    If nobody folds, the higher card takes the chips.
    """

    name = "kuhn"
    title = "Kuhn poker"

    def start(self) -> State:
        """Nothing is dealt yet. Langkah calls `deal` on this."""
        return State()

    def turn(self, state: State) -> int | None:
        if state.bets == ("check", "check") or {"call", "fold"} & set(state.bets):
            return None
        return len(state.bets) % 2 + 1

    def moves(self, state: State) -> list[str]:
        return ["fold", "call"] if "bet" in state.bets else ["check", "bet"]

    def play(self, state: State, move: str) -> State:
        return state._replace(bets=(*state.bets, move))

    def payoffs(self, state: State) -> list[float]:
        """Winning two chips is the whole win, and one chip three quarters of it."""
        if state.bets[-1] == "fold":
            first_wins = len(state.bets) == 2
        else:
            first_wins = DECK.index(state.cards[0]) > DECK.index(state.cards[1])
        share = 1.0 if "call" in state.bets else 0.75
        return [share, 1 - share] if first_wins else [1 - share, share]

    def view(self, state: State, seat: int) -> State:
        """The other card is shown only at a showdown."""
        if self.turn(state) is None and "fold" not in state.bets:
            return state
        cards = [card if owner == seat else UNSEEN for owner, card in enumerate(state.cards, 1)]
        return state._replace(cards=tuple(cards))

    def deal(self, view: State, random: Random) -> State:
        """Fills in the unseen cards."""
        left = [card for card in DECK if card not in view.cards]
        random.shuffle(left)
        cards = [left.pop() if card == UNSEEN else card for card in view.cards]
        return view._replace(cards=tuple(cards))

    def picture(self, state: State) -> langkah.Picture:
        picture = langkah.Picture()
        for row, card in enumerate(state.cards):
            picture.square(0, row, seat=row + 1, label=card)
        for place, bet in enumerate(state.bets):
            picture.square(place + 1, place % 2, label=bet)
        return picture
