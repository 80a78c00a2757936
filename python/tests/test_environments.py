"""The environments, by PettingZoo's and Gymnasium's own checks."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from test_own_games import FILES, loaded

import langkah
from langkah.envs import Batch, GymEnv, PettingZooEnv

GAMES = [game for game in langkah.games() if game != "tree"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", [*GAMES, *FILES])
def test_the_libraries_accept_every_game(game):
    game = loaded(game)
    api_test(PettingZooEnv(game, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: PettingZooEnv(game), num_cycles=50)
    check_env(GymEnv(game, "greedy", render_mode="ansi"))


def test_connect_four_agrees_with_the_rules_at_every_step():
    env, random = PettingZooEnv("connect4"), np.random.default_rng(1)
    for _ in range(20):
        env.reset()
        moves, heights, planes = [], [0] * 7, np.zeros((2, 6, 7))
        while not env.terminations["player_0"]:
            seen = env.observe(env.agent_selection)
            mover = len(moves) % 2
            assert (seen["observation"][:2] == planes[[mover, 1 - mover]]).all()
            assert list(seen["action_mask"]) == [height < 6 for height in heights]
            action = random.choice(np.flatnonzero(seen["action_mask"]))
            moves.append(env.moves()[action])
            planes[mover, 5 - heights[action], action] = 1
            heights[action] += 1
            env.step(action)
        payoffs = langkah.Position("connect4", moves=moves).payoffs
        assert list(env.rewards.values()) == [2 * share - 1 for share in payoffs]


def test_a_gym_environment_plays_the_agent_that_it_was_given():
    totals = {}
    for opponent in ["random", "alphabeta"]:
        env, totals[opponent] = GymEnv("tictactoe", opponent, seat=2), []
        for seed in range(40):
            seen, _ = env.reset(seed=seed)
            env.action_space.seed(seed)
            is_over = False
            while not is_over:
                seen, reward, is_over, _, _ = env.step(env.action_space.sample(seen["action_mask"]))
            totals[opponent].append(reward)
    assert max(totals["random"]) == 1 and max(totals["alphabeta"]) <= 0


def test_a_batch_gives_the_known_odds_of_random_tictactoe():
    batch, random, rewards = Batch("tictactoe", 4000), np.random.default_rng(0), np.zeros(4000)
    step, is_done = batch.reset(0), np.zeros(4000, bool)
    for _ in range(9):
        step = batch.step((random.random(step.masks.shape) + step.masks).argmax(1))
        rewards += step.rewards[:, 0] * ~is_done
        is_done |= step.ended
    assert is_done.all()
    assert (rewards == 1).mean() == pytest.approx(737 / 1260, abs=0.03)
    assert (rewards == 0).mean() == pytest.approx(8 / 63, abs=0.02)


def test_a_batch_with_one_illegal_action_plays_none():
    batch = Batch("tictactoe", 2)
    batch.step([0, 0])
    with pytest.raises(langkah.InputError, match="action 0 is not legal in game 1"):
        batch.step([1, 0])
    assert batch.step([1, 1]).masks.sum() == 14
