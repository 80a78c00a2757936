"""A tournament on a local Dask cluster."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from distributed import Client, LocalCluster

import langkah
from langkah import cluster

CUP = """
game = "connect4"
games = 64
agents = ["greedy", "alphabeta:depth=4", "mcts:simulations=1000"]
"""


@pytest.fixture
def client():
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **settings) as local, Client(local) as client:
        yield client


def untimed(reply):
    players = [{**player, "seconds_a_move": None} for player in reply["players"]]
    return reply["games"], reply["distinct"], players, reply["comparisons"], reply["seats"]


def test_a_killed_worker_changes_nothing(client, tmp_path):
    file, alone, shared = tmp_path / "cup.toml", tmp_path / "alone", tmp_path / "shared"
    file.write_text(CUP)
    command = [sys.executable, "-m", "langkah"]
    subprocess.run([*command, "tournament", file, "--out", alone], check=True)
    expected = json.loads(subprocess.check_output([*command, "report", alone, "--json"]))

    address, process = client.run(os.getpid).popitem()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(cluster.tournament, client, file, shared, shards=12)
        while not (any(shared.glob("games-*")) and client.processing()[address]):
            assert not running.done(), running.result()
            sleep(0.01)
        os.kill(process, signal.SIGKILL)
        assert len(list(shared.glob("games-*"))) < 12
        result = running.result()

    assert untimed(result.data) == untimed(expected)
    assert (shared / "games.json").read_bytes() == (alone / "games.json").read_bytes()
    assert untimed(cluster.tournament(client, file, shared, shards=12).data) == untimed(expected)


def test_a_bad_file_is_refused_with_its_cause(client, tmp_path):
    (tmp_path / "cup.toml").write_text(CUP.replace("greedy", "gredy"))
    with pytest.raises(langkah.InputError, match="gredy"):
        cluster.tournament(client, tmp_path / "cup.toml", tmp_path / "out")
