"""Training from Python. The tests of AlphaZero need PyTorch, so .ci/release runs them."""

import importlib.util
import subprocess
import sys

import pytest
from test_own_games import loaded

import langkah

needs_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="it needs PyTorch")
SMALL = "alphazero:width=64,layers=2,simulations=30"


def scores(training):
    return [(point["games"], point["scores"]) for point in training.curve]


@pytest.mark.parametrize(
    "name, method, games", [("pig", "q-learning", 20000), ("dots", "td", 1500)]
)
def test_a_game_written_in_python_is_learned(name, method, games, tmp_path):
    game = loaded(name)
    training = langkah.train(game, method, tmp_path, games=games, against=["random"], quiet=True)
    result = langkah.match(game, training.agent, "random", games=200)
    assert result.players[0].low > 0.5


class Race(langkah.Game):
    name, seats = "race", 2

    def start(self):
        return (9, 1)

    def turn(self, state):
        return state[1] if state[0] > 0 else None

    def moves(self, state):
        return [1, 2]

    def play(self, state, move):
        return (state[0] - move, 3 - state[1])

    def payoffs(self, state):
        return [0, 1] if state[1] == 1 else [1, 0]


@pytest.mark.parametrize(
    "edit",
    [
        {"payoffs": lambda self, state: Race.payoffs(self, state)[::-1]},
        {"moves": lambda self, state: [1, 2, 3]},
        {"start": lambda self: (20, 1)},
        {"observe": lambda self, view, seat: [view[0] % 2], "all_moves": lambda self: [1, 2]},
    ],
)
def test_a_run_is_refused_once_its_game_is_edited(edit, tmp_path):
    options = {"games": 25, "against": ["random"], "quiet": True}
    langkah.register(Race())
    agent = langkah.train("race", "td", tmp_path, **options).agent
    langkah.register(type("Reordered", (Race,), {"moves": lambda self, state: [2, 1]})())
    assert langkah.best("race", agent).move in ["1", "2"]
    langkah.register(type("Edited", (Race,), edit)())
    with pytest.raises(langkah.InputError, match="has changed"):
        langkah.best("race", agent)
    with pytest.raises(langkah.InputError, match="has changed"):
        langkah.train("race", "td", tmp_path, **options)


@pytest.mark.skipif(bool(importlib.util.find_spec("torch")), reason="PyTorch is installed")
def test_without_pytorch_alphazero_says_what_to_install(tmp_path):
    with pytest.raises(langkah.InputError, match="pip install"):
        langkah.train("tictactoe", "alphazero", tmp_path / "run")
    assert not (tmp_path / "run").exists()


@needs_torch
def test_alphazero_plays_well_by_its_priors_alone(tmp_path):
    training = langkah.train("tictactoe", SMALL, tmp_path, games=4000, against=["random"])
    players = [f"learned:from={tmp_path}/checkpoints/round-0.safetensors", training.agent]
    before, after = (
        langkah.match("tictactoe", f"{agent},simulations=0", "random", games=400).players[0]
        for agent in players
    )
    assert before.high < 0.8 < after.low


@needs_torch
def test_a_run_is_the_same_after_five_kills_and_on_a_cluster(tmp_path):
    from distributed import Client, LocalCluster

    options = {"games": 2000, "against": ["random"], "threads": 1, "quiet": True}
    whole = langkah.train("connect4", SMALL, tmp_path / "whole", **options)
    line = f"-m langkah train connect4 --method {SMALL} --games 2000 --against random --threads 1"
    command = [sys.executable, *line.split(), "--out", tmp_path / "killed"]
    told = []
    for _ in range(5):
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
            told.append(next(line for line in run.stderr if line.startswith("Round")))
            run.kill()
    assert len({line.split(",")[0] for line in told}) == 5
    assert scores(langkah.train("connect4", SMALL, tmp_path / "killed", **options)) == scores(whole)
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **settings) as local, Client(local) as client:
        shared = langkah.train("connect4", SMALL, tmp_path / "shared", client=client, **options)
    assert scores(shared) == scores(whole)
    agents = [f"learned:from={tmp_path / name}" for name in ["whole", "killed", "shared"]]
    assert len({langkah.best("connect4", agent).value for agent in agents}) == 1
