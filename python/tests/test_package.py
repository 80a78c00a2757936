"""The installed package, as a user has it."""

import doctest
import math
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from random import Random

import nbclient
import nbformat
import pytest

import langkah
from langkah import Agent, Position

ROOT = Path(__file__).parents[2]


def leaves(position, depth):
    if depth == 0:
        return 1
    return sum(leaves(position.play(move), depth - 1) for move in position.legal_moves)


@pytest.mark.parametrize(
    ("game", "depth", "count"), [("chess", 3, 8902), ("othello", 5, 1396), ("checkers", 4, 1469)]
)
def test_moves_give_the_published_counts(game, depth, count):
    assert leaves(Position(game), depth) == count


@pytest.mark.parametrize("game", langkah.games())
def test_every_game_is_played_to_its_end_and_drawn(game):
    position, chance = Position(game, seed=3), Random(3)
    while not position.is_over:
        if position.turn:
            position = position.play(langkah.best(position, "random").move)
        else:
            position = position.play(chance.choice(position.legal_moves))
    assert sum(position.payoffs) > 0
    assert pickle.loads(pickle.dumps(position)) == position
    assert str(position).strip()
    assert position._repr_html_().startswith("<pre" if game == "tree" else "<img")


def test_a_position_is_a_value():
    start = Position("tictactoe")
    one, other = start.play("a1", "b2", "c3"), start.play("c3 b2 a1")
    assert (start.moves, one.moves, len({one, other})) == ((), ("a1", "b2", "c3"), 1)
    assert (one.rows, one.turn) == (["x..", ".o.", "..x"], 2)
    assert Position("connect4", moves=[4, 4]) == Position("connect4", moves="44")


def test_solving():
    assert langkah.solve("tictactoe").value == 0
    mate = langkah.best(Position("chess", moves="f3 e5 g4"), Agent("engine", time=0.2))
    assert (mate.move, mate.value) == ("d8h4", math.inf)
    with pytest.raises(langkah.LimitError):
        langkah.solve("chess", time=0.05)


def test_refusals_are_in_the_language_that_was_set():
    with pytest.raises(ValueError, match="c4"):
        Position("othello").play("a1")
    langkah.set_language("id")
    try:
        with pytest.raises(langkah.InputError, match="tidak"):
            langkah.best("othello", "pintar")
    finally:
        langkah.set_language("en")


@pytest.mark.parametrize(
    ("game", "agent", "term"),
    [("othello", "alphabeta", "discs"), ("othello", "minimax", "mobility")],
)
def test_a_python_evaluation_searches_as_the_built_in_one_does(game, agent, term):
    position = Position(game, moves="f5 d6 c3")
    ours = langkah.best(position, Agent(agent, depth=3, eval=term))
    lent = langkah.best(
        position, Agent(agent, depth=3, eval=lambda at, seat: at.evaluate(term, seat))
    )
    assert (lent.line, lent.value, lent.nodes) == (ours.line, ours.value, ours.nodes)


def test_a_function_plays_as_the_agent_that_it_imitates():
    def random(position):  # The name of a built-in agent must not matter.
        assert threading.current_thread() is threading.main_thread()
        return position.legal_moves[0]

    for game in ["connect4", "ludo", "dominoes"]:
        ours, lent = (langkah.match(game, one, "greedy", games=8) for one in ["first", random])
        assert (lent.players[0].name, lent.players[0].score) == ("random()", ours.players[0].score)


def test_a_function_is_not_shown_the_other_hands():
    def peek(position):
        assert "?" in position.text
        return position.legal_moves[0]

    assert langkah.best(Position("dominoes", seed=1), peek).move


class Mine(BaseException):
    pass


def test_exceptions_come_back_as_they_are():
    mine = Mine()

    def fail(*_):
        raise mine

    for agent in [fail, Agent("alphabeta", depth=9, eval=fail)]:
        for ask in [langkah.best, langkah.explain, lambda *given: langkah.match(*given, threads=2)]:
            with pytest.raises(Mine) as caught:
                ask("othello", agent)
            assert caught.value is mine
            assert caught.traceback[-1].name == "fail"


def test_bad_answers_name_their_function():
    with pytest.raises(langkah.InputError, match=r"<lambda>\(\) → 'a1'.*c4"):
        langkah.match("othello", lambda _: "a1", "random", random_plies=0)
    for value in [None, math.nan, math.inf, "3"]:
        with pytest.raises(langkah.InputError, match="finite"):
            langkah.best("othello", Agent("minimax", depth=1, eval=lambda *_, value=value: value))
    with pytest.raises(langkah.InputError, match="eval"):
        langkah.best("othello", Agent("mcts", eval=lambda *_: 0))


def sleeps(_):
    time.sleep(3600)


@pytest.mark.parametrize("agent", ["engine:time=1h", sleeps])
def test_ctrl_c_stops_a_search(agent):
    # The timer's thread can send the signal only if the search has let go of the GIL.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        langkah.best("chess", agent)


def test_an_explanation_is_saved_and_keeps_text_as_text(tmp_path):
    found = langkah.explain(Position("tree", "[[4,7],[2,8]]"), "alphabeta")
    assert any("2 ≤ α = 4" in step for step in found.steps)
    for ending, start in [("svg", b"<svg"), ("png", b"\x89PNG"), ("dot", b"digraph")]:
        found.save(tmp_path / f"tree.{ending}")
        assert (tmp_path / f"tree.{ending}").read_bytes().startswith(start)
    with pytest.raises(langkah.InputError, match="pdf"):
        found.save(tmp_path / "tree.pdf")
    assert len(list(tmp_path.iterdir())) == 3
    played = langkah.match("tictactoe", "first", "random", games=2)
    played.verdicts.append("<script>")
    assert "<script>" not in played._repr_html_()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_and_typed_text_go_through_the_shared_way_in(tmp_path, encoding):
    (tmp_path / "game.pgn").write_bytes('[White "Réti"]\r\n\r\n1. Nf3 d5 *\r\n'.encode(encoding))
    opened = langkah.request("open", game="chess", file=tmp_path / "game.pgn")
    assert Position("Chess", moves="\ufeff1.\u00a0Nf3\u200b d5").moves == tuple(opened["moves"])


def test_the_command_comes_with_it():
    command = [Path(sys.executable).with_name("langkah"), "best", "tictactoe"]
    done = subprocess.run([*command, "--position", "xx./oo./...", "--json"], capture_output=True)
    assert b'"move":"c1"' in done.stdout
    assert subprocess.run([*command, "--moves", "z9"], capture_output=True).returncode == 2


def test_the_documented_code_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(langkah) == (0, 3)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S):
        exec(code, names)
    assert (tmp_path / "search.svg").exists()


def test_the_notebook_runs_and_draws(tmp_path):
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert drawn.count("<img") >= 3
    assert "corners()" in drawn


def test_why_gives_reasons_with_their_lines():
    why = langkah.why(langkah.Position("tictactoe", "xx./.o./..."), "c3")
    assert (why.verdict, why.reasons[0].line, why.reasons[0].seat) == ("blunder", ["c3", "c1"], 1)
    assert str(why).startswith("c3 lets x win at once with c1.")
