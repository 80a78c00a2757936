"""Games that are written in Python."""

import json
import random
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from test_grading import run

import langkah
from langkah.openspiel import OpenSpielGame

EXAMPLES = Path(__file__).parents[2] / "examples" / "python"
FILES = {"pig": "pig.py", "dots": "dots_and_boxes.py", "kuhn": "kuhn_poker.py"}


def loaded(name):
    """The name, once the example that has it is registered."""
    return langkah.load(EXAMPLES / FILES[name])[0] if name in FILES else name


class Noughts(langkah.Game):
    """Tic-tac-toe as a student might write it, with -1 and -2, whose hashes in Python are equal."""

    name = "noughts"
    LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

    def winner(self, state):
        return next(
            (-state[a] for a, b, c in self.LINES if state[a] == state[b] == state[c] != 0), None
        )

    def start(self):
        return (0,) * 9

    def turn(self, state):
        return None if self.winner(state) or all(state) else 2 - state.count(0) % 2

    def moves(self, state):
        return [divmod(cell, 3) for cell in range(9) if not state[cell]]

    def play(self, state, move):
        cell = 3 * move[0] + move[1]
        return (*state[:cell], -self.turn(state), *state[cell + 1 :])

    def payoffs(self, state):
        return {1: [1, 0], 2: [0, 1], None: [0.5, 0.5]}[self.winner(state)]


def test_it_is_searched_as_the_built_in_game_is():
    own, built_in = (
        langkah.Position("noughts", moves="(1, 1) (0,1)"),
        langkah.Position("tictactoe", moves="b2 b1"),
    )
    assert own.moves == ("1-1", "0-1")
    for agent in ["minimax", "alphabeta", "negamax", "alphabeta:table=on"]:
        ours, theirs = langkah.best(own, agent), langkah.best(built_in, agent)
        assert (ours.value, ours.nodes) == (theirs.value, theirs.nodes), agent
    assert (langkah.solve(own).value, langkah.solve(Noughts).value) == (1, 0)
    assert langkah.Position(Noughts, own.text) == own
    assert langkah.why(own.play("0-0"), "0-2", agent="alphabeta").reasons


@pytest.mark.parametrize(
    ("file", "name"), [("pig.py", "pig"), ("dots_and_boxes.py", "dots"), ("kuhn_poker.py", "kuhn")]
)
def test_an_example_has_every_command(tmp_path, file, name):
    assert len((EXAMPLES / file).read_text().splitlines()) < 80

    def command(*words):
        return run(tmp_path, "--load", str(EXAMPLES / file), *words)

    assert json.loads(command("check", name, "--json")) | {"games": 0, "positions": 0} == {
        "ok": True,
        "games": 0,
        "positions": 0,
        "problem": None,
        "moves": [],
        "seed": None,
        "warnings": [],
    }
    search = {
        "pig": "expectimax:depth=2",
        "dots": "alphabeta:depth=2",
        "kuhn": "ismcts:simulations=200",
    }[name]
    command("explain", name, "--agent", search, "--out", "tree.svg")
    assert (tmp_path / "tree.svg").read_text().count("<text") > 10
    command("compare", name, search, "random")
    assert json.loads(command("why", name, "--agent", "engine:nodes=2000", "--json"))["reasons"]
    games = "1000" if name == "kuhn" else "60"
    match = json.loads(
        command("match", name, search, "random", "--games", games, "--out", "run", "--json")
    )
    assert match["players"][0]["low"] > 0.5
    command("report", "run")
    assert name in (tmp_path / "run/report.html").read_text()
    played = next(
        line
        for line in map(
            json.loads, next((tmp_path / "run").glob("*.jsonl")).read_text().splitlines()
        )
        if "payoffs" in line
    )
    command("review", name, "--moves", played["moves"], "--agent", "engine:nodes=300")


def test_states_that_share_a_hash_in_python_are_not_taken_for_each_other():
    class Signs(langkah.Game):
        name = "signs"

        def start(self):
            return (0,)

        def turn(self, state):
            return None if state[0] else 1

        def moves(self, state):
            return [-1, -2]

        def play(self, state, move):
            return (move,)

        def payoffs(self, state):
            return [1, 0] if state == (-2,) else [0, 1]

    assert hash((-1,)) == hash((-2,))
    assert langkah.best(Signs, "minimax").move == "-2"


def test_a_game_is_saved_and_opened():
    langkah.load(EXAMPLES / "kuhn_poker.py")
    position = langkah.Position("kuhn", moves="check bet", seed=5)
    text = langkah.request("save", position, format="json")["text"]
    opened = langkah.request("open", game="kuhn", text=text)
    setup = {key: opened[key] for key in ("game", "position", "moves", "seed")}
    assert langkah.request("show", **setup)["position"] == position.text


def test_agents_never_see_the_other_card():
    langkah.load(EXAMPLES / "kuhn_poker.py")
    for agent in ["greedy", "maxn", "ismcts:simulations=50", "engine:nodes=200"]:
        for own, others in [("J", "QK"), ("Q", "JK"), ("K", "JQ")]:
            views = [
                f"State(cards=('{own}', '{other}'), bets=('check', 'bet'))" for other in others
            ]
            one, other = [langkah.best(langkah.Position("kuhn", view), agent) for view in views]
            assert (one.move, one.value, one.nodes) == (other.move, other.value, other.nodes), agent
    seen = []
    langkah.match(
        "kuhn",
        lambda position: seen.append(position.text) or position.legal_moves[0],
        "random",
        games=20,
    )
    assert len(seen) >= 20 and all("'?'" in text for text in seen)


class InPlace(Noughts):
    def start(self):
        return [0] * 9

    def play(self, state, move):
        state[3 * move[0] + move[1]] = -self.turn(state)
        return state


class Endless(Noughts):
    def play(self, state, move):
        return state


class Random(Noughts):
    def play(self, state, move):
        return super().play(state, random.choice(self.moves(state)))


class Loaded(Noughts):
    def turn(self, state):
        return super().turn(state) if any(state) else langkah.CHANCE

    def play(self, state, move):
        return Noughts().play(state, move)

    def odds(self, state, move):
        return 0.1


class Signed(Noughts):
    def payoffs(self, state):
        return [1, -1]


class FromZero(Noughts):
    def turn(self, state):
        return 0


class Raising(Noughts):
    def play(self, state, move):
        return state[99]


class Peeping(Noughts):
    def view(self, state, seat):
        return state

    def deal(self, view, random):
        return view


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (InPlace, "in place"),
        (Endless, "may never end"),
        (Random, "two different states"),
        (Loaded, "add up to 0.9"),
        (Signed, "payoffs() gave [1, -1]"),
        (FromZero, "turn() gave 0"),
        (Raising, "in play: IndexError: tuple index out of range. The line is: return state[99]"),
        (Peeping, "leak"),
    ],
)
def test_check_says_what_is_wrong(kind, words):
    game = kind()
    game.name = "faulty"
    assert words in langkah.check(game).problem


def test_a_view_that_shows_too_much_is_found():
    langkah.load(EXAMPLES / "kuhn_poker.py")

    class Leaking(sys.modules["_langkah_loaded_kuhn_poker"].KuhnPoker):
        name = "leaking"

        def view(self, state, seat):
            return super().view(state, seat)._replace(bets=(*state.bets, max(state.cards)))

        def deal(self, view, random):
            return super().deal(view._replace(bets=view.bets[:-1]), random)

    assert "leaks" in langkah.check("leaking").problem


def test_a_fault_ends_a_search_and_a_match_with_its_cause():
    game = Raising()
    game.name = "faulty"
    for work in [
        lambda: langkah.best(game, "mcts"),
        lambda: langkah.match(game, "random", threads=2),
        lambda: langkah.Position(game).play("0-0"),
    ]:
        with pytest.raises(langkah.InputError, match="test_own_games.py, line") as raised:
            work()
        assert isinstance(raised.value.__cause__, IndexError)


def test_a_typed_position_runs_no_code(tmp_path):
    with pytest.raises(langkah.InputError, match="no plain value"):
        langkah.Position("noughts", f"open({str(tmp_path / 'made')!r}, 'w')")
    assert not (tmp_path / "made").exists()


FAULTY = """
import sys, langkah

class Faulty(langkah.Game):
    name = "faulty"
    def start(self): return None,
    def turn(self, state): return None if state[0] == "end" else 1
    def moves(self, state): return ["end"] if state[0] is None else ["raise", "exit", "loop"]
    def payoffs(self, state): return [1, 0]
    def play(self, state, move):
        print("debugging")
        while move == "loop": pass
        if move == "exit": sys.exit(3)
        return (move,) if move == "end" else 1 / 0
"""


def test_a_faulty_game_leaves_the_server_up(tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    command = [
        sys.executable,
        "-m",
        "langkah",
        "--load",
        "faulty.py",
        "serve",
        "--port",
        "0",
        "--json",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            address = json.loads(server.stdout.readline())["address"]

            def show(**keys):
                request = urllib.request.Request(f"{address}api/show", json.dumps(keys).encode())
                try:
                    return json.load(
                        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
                    )
                except urllib.error.HTTPError as error:
                    return json.load(error)["error"]["message"]

            for move, words in [
                ("raise", "ZeroDivisionError"),
                ("exit", "SystemExit"),
                ("loop", "has not returned"),
            ]:
                assert words in show(game="faulty", position="(1,)", moves=[move])
            assert show(game="faulty", moves=["end"])["payoffs"] == [1, 0]
        finally:
            server.kill()


def test_a_file_that_cannot_be_loaded_names_its_line(tmp_path):
    for source, words in [
        ("import langkah\nx = (\n", "bad.py:2"),
        ("x = 1\ny = z\n", "bad.py:2: y = z"),
        ("x = 1", "has no game"),
    ]:
        (tmp_path / "bad.py").write_text(source)
        assert words in run(tmp_path, "--load", "bad.py", "games", code=2)


@pytest.mark.parametrize(
    "spec",
    [
        "tic_tac_toe",
        "breakthrough(rows=6,columns=6)",
        "hex(board_size=5)",
        "mancala",
        "pig(winscore=20,players=3)",
        "dots_and_boxes",
    ],
)
def test_openspiel_agrees_at_every_ply(spec):
    pyspiel = pytest.importorskip("pyspiel")
    game, dice = OpenSpielGame(spec), random.Random(1)
    for _ in range(5):
        theirs, ours = pyspiel.load_game(spec).new_initial_state(), langkah.Position(game)
        while not theirs.is_terminal():
            actions = theirs.legal_actions()
            assert (ours.turn, len(ours.legal_moves)) == (
                None if theirs.is_chance_node() else theirs.current_player() + 1,
                len(actions),
            )
            assert ours.odds == (
                [odds for _, odds in theirs.chance_outcomes()] if theirs.is_chance_node() else None
            )
            place = dice.randrange(len(actions))
            theirs.apply_action(actions[place])
            ours = ours.play(ours.legal_moves[place])
            assert json.loads(ours.text) == theirs.history()
        assert ours.is_over
        assert [share == max(ours.payoffs) for share in ours.payoffs] == [
            gain == max(theirs.returns()) for gain in theirs.returns()
        ]
    assert langkah.explain(game, "mcts:simulations=10").steps


@pytest.mark.parametrize("spec", ["kuhn_poker", "leduc_poker", "connect_four"])
def test_openspiel_passes_the_checks(spec):
    pytest.importorskip("pyspiel")
    assert langkah.check(OpenSpielGame(spec)).problem is None
