"""What a game or a search of the user's costs. It needs the Python package, and easyAI."""

import runpy
import shlex
import statistics
import sys
import tempfile
import time
from pathlib import Path

import easyAI
import langkah

from tools.common.langkah_process import ROOT, ask, run

REPEATS = 5
Board = tuple[int, ...]


class Lines(langkah.Game):
    """So many in a row, on a board where a stone may go anywhere."""

    def __init__(self, side: int, run: int) -> None:
        self.name, self.cells = f"lines-{side}", range(side * side)
        steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
        self.lines = [
            [(y + down * step) * side + x + across * step for step in range(run)]
            for y in range(side)
            for x in range(side)
            for down, across in steps
            if y + down * (run - 1) < side and 0 <= x + across * (run - 1) < side
        ]

    def winner(self, state: Board) -> int:
        for first, *rest in self.lines:
            if state[first] and all(state[cell] == state[first] for cell in rest):
                return state[first]
        return 0

    def start(self) -> Board:
        return (0,) * len(self.cells)

    def mover(self, state: Board) -> int:
        return 1 + (len(state) - state.count(0)) % 2

    def turn(self, state: Board) -> int | None:
        return None if self.winner(state) or all(state) else self.mover(state)

    def moves(self, state: Board) -> list[int]:
        return [cell for cell in self.cells if not state[cell]]

    def play(self, state: Board, move: int) -> Board:
        return (*state[:move], self.mover(state), *state[move + 1 :])

    def payoffs(self, state: Board) -> list[float]:
        return [[0.5, 0.5], [1.0, 0.0], [0.0, 1.0]][self.winner(state)]

    def evaluate(self, state: Board, seat: int) -> int:
        return sum(cell % 3 * ((own == seat) - (own == 3 - seat)) for cell, own in enumerate(state))


class ForEasyAI(easyAI.TwoPlayerGame):  # type: ignore[misc]
    """The same methods. It can take a move back, which spares easyAI its deep copies."""

    def __init__(self, rules: Lines) -> None:
        self.rules, self.states, self.nodes, self.current_player = rules, [rules.start()], 1, 1

    def possible_moves(self) -> list[int]:
        return self.rules.moves(self.states[-1])

    def make_move(self, move: int) -> None:
        self.nodes += 1
        self.states.append(self.rules.play(self.states[-1], move))

    def unmake_move(self, move: int) -> None:
        self.states.pop()

    def is_over(self) -> bool:
        return self.rules.turn(self.states[-1]) is None

    def scoring(self) -> int:
        state = self.states[-1]
        return -100 if self.rules.winner(state) else self.rules.evaluate(state, self.current_player)


def compare(rules: Lines, depth: int) -> None:
    name, pairs = langkah.register(rules), []
    for _ in range(REPEATS):
        started = time.perf_counter()
        nodes = langkah.best(name, f"alphabeta:depth={depth}").nodes
        ours, game, started = (
            nodes / (time.perf_counter() - started),
            ForEasyAI(rules),
            time.perf_counter(),
        )
        easyAI.Negamax(depth)(game)
        pairs.append((ours, game.nodes / (time.perf_counter() - started)))
    ratios = [ours / theirs for ours, theirs in pairs]
    ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(
        f"{name} to depth {depth}: {ours:,.0f} nodes a second, and easyAI {theirs:,.0f}: "
        f"{statistics.median(ratios):.2f}× ({min(ratios):.2f}-{max(ratios):.2f})"
    )


ASKING = """
def search(root, depth):
    for _ in range(20_000):
        value = root.play(root.legal[0]).evaluate()
    return root.legal[0], value
"""


def main() -> None:
    compare(Lines(3, 3), 9)
    compare(Lines(5, 4), 5)
    solutions = runpy.run_path(str(ROOT / "python" / "tests" / "solutions.py"))
    with tempfile.TemporaryDirectory() as scratch:
        bot, folder = Path(scratch, "bot.py"), Path(scratch, "class")
        bot.write_text(solutions["in_python"](ASKING))
        agent = f"bot:cmd={shlex.join([sys.executable, str(bot)])}"
        replies = [ask("best", "othello", "--agent", agent)[0] for _ in range(REPEATS)]
        low, *_, high = rates = sorted(40_000 / reply["seconds"] for reply in replies)
        print(f"A bot's answers a second: {statistics.median(rates):,.0f} ({low:,.0f}-{high:,.0f})")

        kinds = [*solutions["RIGHT"].values(), *solutions["WRONG"].values()]
        working = [code for algorithm, code in kinds if algorithm == "alphabeta"]
        broken = list(solutions["BROKEN"].values())[:5]
        folder.mkdir()
        for number, code in enumerate((working * 25)[:25] + broken):
            (folder / f"{number}.py").write_text(solutions["in_python"](code))
        started = time.perf_counter()
        run("grade", "alphabeta", folder, "--out", Path(scratch, "marks"))
        print(
            f"30 submissions, {len(broken)} of them broken: {time.perf_counter() - started:.0f} s"
        )


if __name__ == "__main__":
    main()
