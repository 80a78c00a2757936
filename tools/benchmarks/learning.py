"""What each way of learning reaches in a fixed time. It needs the Python package, with its extras.

The last row also needs pygame-ce, for PettingZoo's own Connect Four.
The rows take about two hours in all. A run that is in the folder already goes on from where it was.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import langkah

from tools.common.langkah_process import ROOT, ask


def train(options: argparse.Namespace, game: str, method: str, seconds: float) -> Path:
    folder: Path = options.out / game.replace(":", "-")
    limit = seconds * options.share
    training = langkah.train(game, method, folder, time=limit, threads=options.threads, quiet=True)
    print(f"{game}, {method}: {training.games:,} games in {training.curve[-1]['seconds']:.0f} s")
    return folder


def report_match(game: str, agent: str, opponent: str, games: int) -> None:
    own = langkah.match(game, agent, opponent, games=games, threads=1).players[0]
    print(f"  against {opponent}: {own.score:.1%} ({own.low:.1%}-{own.high:.1%}) in {games} games")


def worst_payoff(game: str, agent: str) -> Callable[[str, int], float]:
    """The least that a seat gets from a position by the agent's moves, over all opposing lines."""

    @cache
    def worst(text: str, seat: int) -> float:
        position = langkah.Position(game, text)
        if position.payoffs:
            return position.payoffs[seat - 1]
        moves = (
            [langkah.best(position, agent).move] if position.turn == seat else position.legal_moves
        )
        return min(worst(position.play(move).text, seat) for move in moves)

    return worst


def tables(options: argparse.Namespace) -> None:
    for game, seats in [("tictactoe", [1, 2]), ("nim:piles=1-3-5-7", [2])]:
        worst = worst_payoff(game, f"learned:from={train(options, game, 'q-learning', 10)}")
        for seat in seats:
            print(f"  seat {seat} gets at least {worst(langkah.Position(game).text, seat)}")


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def connect_four(options: argparse.Namespace) -> None:
    folder = train(options, "connect4", "alphazero", 3600)
    agent = f"learned:from={folder},simulations=1000"

    def count_errors(lines: list[list[str]]) -> int:
        played = [
            moves + langkah.best(langkah.Position("connect4", moves=moves), agent).move
            for moves, _ in lines
        ]
        # The solver scores the position after each move, for the opponent.
        replies = ask("solve", "connect4", "--suite", "-", text="\n".join(played))
        return sum(
            sign(-reply["value"]) < sign(int(score))
            for (_, score), reply in zip(lines, replies, strict=True)
        )

    for name in ["Test_L2_R2", "Test_L1_R3"]:
        file = options.corpus / "connect4" / name
        lines = [line.split() for line in file.read_text().splitlines()][: options.positions]
        # No move worsens a position that is lost already, so those need no solving.
        at_stake = [line for line in lines if int(line[1]) >= 0]
        with ThreadPoolExecutor() as pool:
            worse = sum(pool.map(count_errors, [at_stake[0::2], at_stake[1::2]]))
        print(f"  {name}: {worse} of {len(lines)} moves worsen the result", flush=True)


def against_mcts(options: argparse.Namespace, game: str) -> None:
    agent = f"learned:from={train(options, game, 'alphazero', 1200)},simulations=400"
    report_match(game, agent, "mcts:simulations=400", 100)


def python_game(options: argparse.Namespace) -> None:
    (game,) = langkah.load(ROOT / "examples" / "python" / "dots_and_boxes.py")
    folder = train(options, game, "td", 300)
    for opponent in ["random", f"learned:from={folder}/checkpoints/round-0.safetensors"]:
        report_match(game, f"learned:from={folder}", opponent, 200)


def environments(_: argparse.Namespace) -> None:
    import numpy as np
    from langkah.envs import Batch, PettingZooEnv
    from pettingzoo.classic import connect_four_v3

    random = np.random.default_rng(0)

    def single(env: Any) -> float:
        steps, started = 0, time.perf_counter()
        for _ in range(300):
            env.reset()
            for _ in env.agent_iter():
                seen, _, is_over, _, _ = env.last()
                legal = seen["action_mask"].nonzero()[0]
                env.step(None if is_over else legal[int(random.random() * len(legal))])
                steps += not is_over
        return steps / (time.perf_counter() - started)

    def batched() -> float:
        batch, started = Batch("connect4", 1024), time.perf_counter()
        step = batch.reset()
        for _ in range(300):
            step = batch.step((random.random(step.masks.shape, np.float32) + step.masks).argmax(1))
        return 300 * 1024 / (time.perf_counter() - started)

    runs = [
        (single(connect_four_v3.env()), single(PettingZooEnv("connect4")), batched())
        for _ in range(5)
    ]
    for side, name in enumerate(["PettingZoo's own", "PettingZooEnv", "Batch of 1,024"]):
        ratios = [rates[side] / rates[0] for rates in runs]
        print(
            f"{name}: {statistics.median(rates[side] for rates in runs):,.0f} steps a second, "
            f"{statistics.median(ratios):.1f}× ({min(ratios):.1f}-{max(ratios):.1f})"
        )


ROWS: dict[str, Callable[[argparse.Namespace], None]] = {
    "tables": tables,
    "connect4": connect_four,
    "othello": lambda options: against_mcts(options, "othello:size=6"),
    "damdaman": lambda options: against_mcts(options, "damdaman"),
    "python": python_game,
    "environments": environments,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the runs")
    parser.add_argument("--corpus", type=Path, default=Path("corpus"), help="it has connect4/")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--share", type=float, default=1, help="of each row's time to train")
    parser.add_argument("--positions", type=int, default=1000, help="of each test set")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    for name in options.only:
        ROWS[name](options)


if __name__ == "__main__":
    main()
