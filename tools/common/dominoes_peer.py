"""The Python package `dominoes`, whose game is gaple in teams."""

import copy
import random
import signal
from typing import Any

import dominoes

GAPLE = "dominoes:rules=gaple,teams=on"


def deal(seed: int) -> Any:
    """A game in which 0-0 has been laid."""
    random.seed(seed)
    return dominoes.Game.new(starting_domino=dominoes.Domino(0, 0))


def position_of(game: Any) -> str:
    """A fresh deal in our notation, with the seat after the opener to move."""
    hands = [",".join(f"{tile.first}-{tile.second}" for tile in hand) for hand in game.hands]
    return f"{'/'.join(hands)} 0-0 {(game.starting_player + 1) % 4 + 1}"


def solve(game: Any, seconds: int) -> int | None:
    """1, 0 or -1 for the seat after the opener, or None if the time runs out."""

    def give_up(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(seconds)
    try:
        # The narrow window asks only who wins, as we do, which is far less work than the points.
        _, points = dominoes.search.alphabeta(copy.deepcopy(game), (-1, 1))
    except TimeoutError:
        return None
    finally:
        signal.alarm(0)
    first_team = int(points > 0) - int(points < 0)
    return first_team if game.starting_player % 2 else -first_team
