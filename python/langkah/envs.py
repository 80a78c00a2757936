"""Every game as an environment for reinforcement learning. It needs the extra `envs`.

An observation is a dictionary. Its `observation` has planes of numbers from 0 to 1, from the
observer's side. Its `action_mask` has a 1 for each legal action. Chance makes its own moves.
"""

from __future__ import annotations

import operator
from typing import Any, NamedTuple

try:
    import gymnasium
    import numpy as np
    import pettingzoo
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError('langkah.envs needs this first: pip install "langkah[envs]"') from error

from . import _game, _native
from ._agents import AgentLike, Roster
from ._errors import InputError

__all__ = ["Batch", "GymEnv", "PettingZooEnv", "Step"]

_Observation = dict[str, NDArray[Any]]
_AnyGame = str | _game.Game | type[_game.Game]


class Step(NamedTuple):
    """How the games of a `Batch` stand. The first axis of each array is the game."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    #: The seat to move, from 0. The observation is that seat's.
    movers: NDArray[np.int8]
    #: Each seat's reward for the last step: 1 for the whole win, and 0 until a game ends.
    rewards: NDArray[np.float32]
    #: Whether the last step ended a game. The rest is then of the next one.
    ended: NDArray[np.bool_]


class Batch:
    """Many games, which one call steps. A game that ends starts again."""

    def __init__(self, game: _AnyGame, size: int) -> None:
        if size < 1:
            raise InputError(f"a batch needs at least one game, not {size}")
        self._games, self.size = _native.Environments(_game.name_of(game)), size
        shape, self.actions, self.seats = self._games.sizes()
        self.shape = tuple(shape)
        self._games.reset(size, 0)

    def reset(self, seed: int | None = None) -> Step:
        self._games.reset(self.size, seed)
        return self._report(bytearray(4 * self.size * self.seats), bytearray(self.size))

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If any is not legal, none is played."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.size,) or numbers.dtype.kind not in "iu":
            raise InputError(f"{self.size} whole numbers are needed, not {numbers!r}")
        return self._report(*self._games.step(numbers.astype(np.int64).tobytes(), True))

    def _report(self, rewards: bytearray, ended: bytearray) -> Step:
        planes, masks, movers = self._games.observe(None)
        return Step(
            np.frombuffer(planes, np.float32).reshape(self.size, *self.shape),
            np.frombuffer(masks, np.int8).reshape(self.size, self.actions),
            np.frombuffer(movers, np.int8),
            np.frombuffer(rewards, np.float32).reshape(self.size, self.seats),
            np.frombuffer(ended, np.bool_),
        )


class _Table:
    """One game. An action that is not legal ends it, with -1 for the seat that made it."""

    def __init__(self, game: _AnyGame) -> None:
        self.name = _game.name_of(game)
        self.native = _native.Environments(self.name)
        self._shape, self._actions, self.seats = self.native.sizes()
        self.reset(0)

    def spaces(self) -> tuple[gymnasium.spaces.Dict, gymnasium.spaces.Discrete[np.int64]]:
        planes = gymnasium.spaces.Box(0, 1, tuple(self._shape), np.float32)
        mask = gymnasium.spaces.Box(0, 1, (self._actions,), np.int8)
        observations = gymnasium.spaces.Dict({"observation": planes, "action_mask": mask})
        return observations, gymnasium.spaces.Discrete(self._actions)

    def reset(self, seed: int | None) -> None:
        self.native.reset(1, seed)
        self._look()

    def _look(self) -> None:
        self._planes, self._mask, movers = self.native.observe(None)
        self.mover: int = movers[0]
        self.is_over = self.mover >= self.seats

    def observe(self, seat: int) -> _Observation:
        planes, mask = self._planes[:], self._mask[:]
        if seat != self.mover:
            planes, mask, _ = self.native.observe(seat)
        return {
            "observation": np.frombuffer(planes, np.float32).reshape(self._shape),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Any) -> list[float] | None:
        """Each seat's reward, if the game has ended."""
        if self.is_over:
            raise InputError("the game is over: call reset")
        number = operator.index(action)
        if not (0 <= number < self._actions and self._mask[number]):
            self.is_over = True
            return [-1.0 if seat == self.mover else 0.0 for seat in range(self.seats)]
        rewards, ended = self.native.step(np.int64(number).tobytes(), False)
        self._look()
        return list(memoryview(rewards).cast("f")) if ended[0] else None


class PettingZooEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """A game for PettingZoo's AEC interface. The agents are `player_0`, `player_1` and so on."""

    def __init__(self, game: _AnyGame, render_mode: str | None = None) -> None:
        super().__init__()
        self._table, self.render_mode = _Table(game), render_mode
        self.metadata = {
            "name": self._table.name,
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._table.seats)]
        self._spaces = {agent: self._table.spaces() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> gymnasium.spaces.Dict:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> gymnasium.spaces.Discrete[np.int64]:
        return self._spaces[agent][1]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._table.reset(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection: str = self.agents[self._table.mover]

    def observe(self, agent: str) -> _Observation:
        return self._table.observe(self.possible_agents.index(agent))

    def step(self, action: Any) -> None:
        if self._table.is_over:
            self._was_dead_step(action)
        elif (rewards := self._table.step(action)) is None:
            self.agent_selection = self.possible_agents[self._table.mover]
        else:
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, True)

    def moves(self) -> dict[int, str]:
        """The move that each legal action stands for."""
        return self._table.native.moves()

    def render(self) -> str | None:
        return self._table.native.drawing() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


class GymEnv(gymnasium.Env[_Observation, np.int64]):
    """One seat of a game, for Gymnasium. `opponent` plays all the others.

    `seat` counts from 1. With `None`, each game draws one.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: _AnyGame,
        opponent: AgentLike = "random",
        *,
        seat: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._table, self._roster, self.render_mode = _Table(game), Roster(), render_mode
        if seat is not None and not 1 <= seat <= self._table.seats:
            raise InputError(f"the seat must be 1 to {self._table.seats}, not {seat}")
        self._opponent, self._given = self._roster.spec(opponent), seat
        #: The seat in the present game, from 1.
        self.seat = seat or 1
        self.observation_space, self.action_space = self._table.spaces()  # type: ignore[assignment]

    def _let_others_move(self) -> list[float] | None:
        table, rewards = self._table, None
        while not table.is_over and table.mover != self.seat - 1:
            rewards = table.step(table.native.ask(self._opponent, self._roster.functions))
        return rewards

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        # A game may end before this seat has a turn.
        for _ in range(100):
            self.seat = self._given or int(self.np_random.integers(self._table.seats)) + 1
            self._table.reset(int(self.np_random.integers(1 << 62)))
            if self._let_others_move() is None:
                return self._table.observe(self.seat - 1), {}
        raise InputError(f"seat {self.seat} never gets a turn")

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        rewards = self._table.step(action) or self._let_others_move()
        reward = rewards[self.seat - 1] if rewards else 0.0
        return self._table.observe(self.seat - 1), reward, rewards is not None, False, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable algorithms look for."""
        return self._table.observe(self.seat - 1)["action_mask"].astype(np.bool_)

    def moves(self) -> dict[int, str]:
        """The move that each legal action stands for."""
        return self._table.native.moves()

    def render(self) -> Any:
        return self._table.native.drawing() if self.render_mode else None
