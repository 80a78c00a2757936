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
    "name, method, games", [("pig", "q-learning:rate=0.1", 6000), ("dots", "td", 1500)]
)
def test_a_game_written_in_python_is_learned(name, method, games, tmp_path):
    game = loaded(name)
    training = langkah.train(game, method, tmp_path, games=games, against=["random"], quiet=True)
    result = langkah.match(game, training.agent, "random", games=200)
    assert result.players[0].low > 0.5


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
