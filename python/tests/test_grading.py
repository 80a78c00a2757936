"""Students' own searches: as bots in three languages, and as plain functions."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest
import solutions
from solutions import BROKEN, MAX_AND_MIN, NEGAMAX, RIGHT, WRONG, in_python

import langkah

TREE = "A[B[4,7],C[2,8]]"


def run(folder, *words, code=0):
    command = [sys.executable, "-m", "langkah", "--lang", "en", *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == code, done.stderr
    return done.stdout + (done.stderr if code else "")


def graded(folder, algorithm, source, *flags, name="bot.py"):
    (folder / name).write_text(source)
    return json.loads(run(folder, "grade", algorithm, name, "--json", *flags))


def bot(folder, code, options=""):
    (folder / "bot.py").write_text(in_python(code))
    return f"bot:cmd={sys.executable} bot.py{options}"


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_search_gets_full_marks(tmp_path, name):
    algorithm, code = RIGHT[name]
    reply = graded(tmp_path, algorithm, in_python(code))
    assert (reply["first_mistake"], reply["score"]) == (None, reply["out_of"])


@pytest.mark.parametrize(
    "code", [solutions.BRACED_MAX_AND_MIN, solutions.BRACED_NEGAMAX], ids=["max-and-min", "negamax"]
)
@pytest.mark.parametrize(
    ("program", "name", "write"),
    [("javac", "Search.java", solutions.in_java), ("g++", "search.cpp", solutions.in_cpp)],
)
def test_so_it_does_in_java_and_cpp(tmp_path, code, program, name, write):
    if not shutil.which(program):
        pytest.skip(f"it needs {program}")
    reply = graded(tmp_path, "alphabeta", write(code), name=name)
    assert (reply["first_mistake"], reply["score"]) == (None, reply["out_of"])


@pytest.mark.parametrize("kind", WRONG)
def test_a_typical_mistake_is_named_on_a_small_tree(tmp_path, kind):
    algorithm, code = WRONG[kind]
    reply = graded(tmp_path, algorithm, in_python(code))
    mistake = reply["mistake"]
    assert (mistake["kind"], mistake["game"]) == (kind, "tree"), reply["first_mistake"]
    assert reply["score"] < reply["out_of"]
    assert len(re.findall(r"\d+[],]", mistake["position"])) <= 5, mistake["position"]


def test_a_flag_allows_only_one_rule(tmp_path):
    for name, rule, is_right in [
        ("strict", "strict", True),
        ("strict", "equal", False),
        ("negamax", "strict", False),
        ("negamax", "equal", True),
    ]:
        reply = graded(tmp_path, "alphabeta", in_python(RIGHT[name][1]), "--prune", rule)
        assert (reply["first_mistake"] is None) == is_right, (name, rule)


def test_a_broken_submission_loses_only_its_own_marks(tmp_path):
    sources = {f"{name}.py": in_python(code) for name, code in BROKEN.items()}
    sources |= {
        "=Ma'ruf, A.py": in_python(NEGAMAX),
        "Siti_4711_assignsubmission_file_/main.py": in_python(WRONG["swapped"][1]),
        "Siti_4711_assignsubmission_file_/notes.py": "# nothing",
        "packed.zip": "",
    }
    for name, source in sources.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(source)
    run(tmp_path, "grade", "alphabeta", "class")
    with (tmp_path / "marks/marks.csv").open(encoding="utf-8-sig") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert rows["'=Ma'ruf, A"]["score"] == rows["'=Ma'ruf, A"]["out_of"] != ""
    assert rows["Siti"]["mistake"] == "swapped"
    assert (rows["packed"]["score"], rows["packed"]["mistake"]) == ("", "not-run")
    for name in ["crash", "hang", "protocol", "flood"]:
        assert (rows[name]["score"], rows[name]["mistake"]) == ("0", name)
    if sys.platform == "linux":
        assert "MemoryError" in (tmp_path / "marks/memory.html").read_text()
    assert "ZeroDivisionError" in (tmp_path / "marks/crash.html").read_text()
    assert "<svg" in (tmp_path / "marks/Siti.html").read_text()
    assert "is there already" in run(tmp_path, "grade", "alphabeta", "class", code=2)


def test_a_tournament_takes_the_same_folder(tmp_path):
    (tmp_path / "class").mkdir()
    for name, code in [("right", NEGAMAX), ("broken", BROKEN["crash"])]:
        (tmp_path / "class" / f"{name}.py").write_text(in_python(code))
    (tmp_path / "cup.toml").write_text(
        'game = "tictactoe"\nsubmissions = "class"\ndepth = 2\ngames = 2\nagents = ["first"]'
    )
    players = {
        one["name"]: one
        for one in json.loads(run(tmp_path, "tournament", "cup.toml", "--json"))["players"]
    }
    assert (players["broken"]["forfeits"], players["right"]["forfeits"]) == (4, 0)
    assert players["right"]["nodes_a_move"] > 2


@pytest.mark.parametrize("game", ["connect4", "othello", "congklak"])
def test_a_bot_visits_the_nodes_that_the_textbook_search_does(tmp_path, game):
    own, ours = [
        json.loads(run(tmp_path, "best", game, "--agent", agent, "--json"))
        for agent in (bot(tmp_path, NEGAMAX, ",depth=3"), "alphabeta:depth=3")
    ]
    assert [own[key] for key in ("move", "value", "nodes")] == [
        ours[key] for key in ("move", "value", "nodes")
    ]


def test_explain_names_the_first_place_where_they_part(tmp_path):
    words = ["explain", "tree", "--position", TREE, "--agent"]
    unpruned = bot(tmp_path, WRONG["no-pruning"][1])
    assert "At C your search went on to leaf 4, but β = 2 ≤ α = 4." in run(
        tmp_path, *words, unpruned
    )
    assert "same steps as minimax" in run(tmp_path, *words, unpruned, "--against", "minimax")
    figure = run(tmp_path, *words, bot(tmp_path, MAX_AND_MIN), "--format", "svg")
    assert all(part in figure for part in ["Your search", "s alphabeta", "same steps"])


def test_compare_gives_a_bot_each_depth(tmp_path):
    reply = json.loads(
        run(
            tmp_path,
            "compare",
            "connect4",
            "alphabeta",
            bot(tmp_path, NEGAMAX),
            "--depths",
            "1..3",
            "--repeats",
            "1",
            "--json",
        )
    )
    counts = [(row["depth"], row["nodes"], row["cuts"]) for row in reply["rows"]]
    assert counts[:3] == counts[3:]


def function(code):
    names = {"INF": float("inf")}
    exec(
        code.replace(".legal", ".legal_moves")
        .replace(".evaluate()", ".value")
        .replace("node.turn is None", "node.is_over")
        .replace('node.turn == "chance"', "node.odds"),
        names,
    )
    return names["search"]


def test_the_same_works_for_a_plain_function():
    for algorithm, code in [RIGHT["negamax"], RIGHT["expectimax"]]:
        marks = langkah.grade(algorithm, function(code))
        assert (marks.first_mistake, marks.score) == (None, marks.out_of)
    unpruned = function(WRONG["no-pruning"][1])
    assert "never prunes" in langkah.grade("alphabeta", unpruned).first_mistake
    told = langkah.explain(langkah.Position("tree", TREE), langkah.Agent(unpruned, depth=2))
    assert (told.parting, told.nodes, told.value) == (
        "At C your search went on to leaf 4, but β = 2 ≤ α = 4.",
        7,
        4,
    )
