"""A turn-based game of OpenSpiel as a game of Langkah. It needs `pip install open-spiel`."""

from __future__ import annotations

import importlib
import re
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ._errors import InputError
from ._game import CHANCE, Game


@dataclass(frozen=True)
class _State:
    """Known by its `key`: all of its actions, or in a view what one player knows."""

    key: tuple[int, ...] | str
    inner: Any = field(compare=False)
    #: The player, from 0, whose view it is.
    viewer: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class _Move:
    action: int
    text: str

    def __str__(self) -> str:
        return self.text


class OpenSpielGame(Game):
    """A game of OpenSpiel."""

    def __init__(self, spec: str, name: str | None = None) -> None:
        """`spec` is as for `pyspiel.load_game`. The default name is `openspiel-NAME`."""
        try:
            self._spiel: Any = importlib.import_module("pyspiel")
        except ImportError:
            raise InputError("OpenSpiel's games need this first: pip install open-spiel") from None
        if spec.partition("(")[0] not in self._spiel.registered_names():
            raise InputError(f"OpenSpiel has no game {spec!r}")
        self._game = self._spiel.load_game(spec)
        kind, kinds = self._game.get_type(), self._spiel.GameType
        if kind.dynamics != kinds.Dynamics.SEQUENTIAL:
            raise InputError(f"in {spec} the players do not take turns")
        if kind.chance_mode == kinds.ChanceMode.SAMPLED_STOCHASTIC:
            raise InputError(f"{spec} does not list the results of its chance")
        self.name = name or f"openspiel-{kind.short_name}"
        self.title, self.seats = kind.long_name, self._game.num_players()
        self.chance = kind.chance_mode != kinds.ChanceMode.DETERMINISTIC
        self._has_hands = kind.information != kinds.Information.PERFECT_INFORMATION
        if self._has_hands:
            self.view, self.deal = self._view, self._deal
            try:
                self._deal(self._view(self._deal(self.start(), Random(0)), 1), Random(0))
            except RuntimeError:
                raise InputError(f"{spec} cannot deal again what a player has not seen") from None

    @staticmethod
    def _whole(inner: Any) -> _State:
        return _State(tuple(inner.history()), inner)

    def start(self) -> _State:
        return self._whole(self._game.new_initial_state())

    def turn(self, state: _State) -> int | str | None:
        if state.inner.is_terminal():
            return None
        return CHANCE if state.inner.is_chance_node() else int(state.inner.current_player()) + 1

    def moves(self, state: _State) -> list[_Move]:
        actions = state.inner.legal_actions()
        texts = [state.inner.action_to_string(action) for action in actions]
        # Actions that would be typed alike go by their numbers.
        if len({re.sub(r"[^\w+-]+", " ", text).strip() for text in texts} - {""}) < len(texts):
            texts = [str(action) for action in actions]
        return [_Move(action, text) for action, text in zip(actions, texts, strict=True)]

    def play(self, state: _State, move: _Move) -> _State:
        return self._whole(state.inner.child(move.action))

    def odds(self, state: _State, move: _Move) -> float:
        return float(dict(state.inner.chance_outcomes())[move.action])

    def payoffs(self, state: _State) -> list[float]:
        """Each return, counted from the lowest there can be, as a share of all."""
        least, most = self._game.min_utility(), self._game.max_utility()
        gains = [(value - least) / (most - least) for value in state.inner.returns()]
        if self.seats == 1:
            return gains
        return [gain / sum(gains) if sum(gains) else 1 / self.seats for gain in gains]

    def show(self, state: _State) -> str:
        return state.key if isinstance(state.key, str) else str(state.inner) or "-"

    def write(self, state: _State) -> str:
        if isinstance(state.key, str):
            return state.key
        return f"[{','.join(map(str, state.key))}]"

    def read(self, text: str) -> _State:
        if not re.fullmatch(r"\[[\d, ]*\]", text):
            raise ValueError("a position is the list of its actions")
        inner = self._game.new_initial_state()
        for action in map(int, re.findall(r"\d+", text)):
            if action not in inner.legal_actions():
                raise ValueError(f"the action {action} is not legal")
            inner.apply_action(action)
        return self._whole(inner)

    def _view(self, state: _State, seat: int) -> _State:
        known = " ".join(state.inner.information_state_string(seat - 1).split())
        return _State(f"{seat}: {known}", state.inner, seat - 1)

    def _deal(self, state: _State, random: Random) -> _State:
        if state.viewer is not None:
            sampler = self._spiel.UniformProbabilitySampler(random.getrandbits(31), 0.0, 1.0)
            return self._whole(state.inner.resample_from_infostate(state.viewer, sampler))
        # The results of chance are seen by all, so those that deal the hands are drawn here.
        inner = state.inner.clone()
        while not state.key and inner.is_chance_node():
            actions, odds = zip(*inner.chance_outcomes(), strict=True)
            inner.apply_action(random.choices(actions, odds)[0])
        return self._whole(inner)
