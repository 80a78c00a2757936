"""Langkah chooses moves in games, fast, and shows step by step how.

>>> import langkah
>>> position = langkah.Position("tictactoe", "xx./oo./...")
>>> langkah.best(position, "alphabeta").move
'c1'
"""

from ._agents import Agent, AgentLike, Evaluation, Player
from ._commands import (
    agents,
    best,
    check,
    explain,
    games,
    grade,
    match,
    request,
    set_language,
    solve,
    why,
)
from ._errors import Error, InputError, LimitError
from ._game import CHANCE, Game, register
from ._loading import load
from ._native import VERSION
from ._picture import Picture
from ._position import Position
from ._results import Check, Choice, Explanation, Grading, Match, Reason, Solution, Standing, Why
from ._training import Training, train

__version__ = VERSION

__all__ = [
    "CHANCE",
    "Agent",
    "AgentLike",
    "Check",
    "Choice",
    "Error",
    "Evaluation",
    "Explanation",
    "Game",
    "Grading",
    "InputError",
    "LimitError",
    "Match",
    "Picture",
    "Player",
    "Position",
    "Reason",
    "Solution",
    "Standing",
    "Training",
    "Why",
    "agents",
    "best",
    "check",
    "explain",
    "games",
    "grade",
    "load",
    "match",
    "register",
    "request",
    "set_language",
    "solve",
    "train",
    "why",
]
