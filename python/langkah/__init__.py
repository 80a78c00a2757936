"""Langkah chooses moves in games, fast, and shows step by step how.

>>> import langkah
>>> position = langkah.Position("tictactoe", "xx./oo./...")
>>> langkah.best(position, "alphabeta").move
'c1'
"""

from ._agents import Agent, AgentLike, Evaluation, Player
from ._commands import agents, best, explain, games, match, request, set_language, solve, why
from ._errors import Error, InputError, LimitError
from ._native import VERSION
from ._position import Position
from ._results import Choice, Explanation, Match, Reason, Solution, Standing, Why

__version__ = VERSION

__all__ = [
    "Agent",
    "AgentLike",
    "Choice",
    "Error",
    "Evaluation",
    "Explanation",
    "InputError",
    "LimitError",
    "Match",
    "Player",
    "Position",
    "Reason",
    "Solution",
    "Standing",
    "Why",
    "agents",
    "best",
    "explain",
    "games",
    "match",
    "request",
    "set_language",
    "solve",
    "why",
]
