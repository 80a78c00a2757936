"""Fits the two constants behind UCI's `wdl` to the engine's games against itself."""

import argparse
import math
import random
from itertools import product

import chess
import chess.engine

from tools.checks.rules import chess_ending
from tools.common.langkah_process import RELEASE

# Beyond this the result is not in doubt, and the game is scored as it stands.
DECISIVE = 1200


def play(engine: chess.engine.SimpleEngine, number: int, nodes: int) -> list[tuple[int, int]]:
    """White's score at each move, with White's result: 1, 0 or -1."""
    board, rng, scores = chess.Board(), random.Random(number), [0]
    for _ in range(4):
        board.push(rng.choice(list(board.legal_moves)))
    while not chess_ending(board) and abs(scores[-1]) < DECISIVE:
        limit, info = chess.engine.Limit(nodes=nodes), chess.engine.INFO_SCORE
        played = engine.play(board, limit, game=number, info=info)
        assert played.move
        scores.append(played.info["score"].white().score(mate_score=10_000))
        board.push(played.move)
    result = int(math.copysign(1, scores[-1])) if abs(scores[-1]) >= DECISIVE else 0
    return [(score, result) for score in scores[1:] if abs(score) < DECISIVE]


def chance(score: int, result: int, scale: int, level_draws: float) -> float:
    share = 1 / (1 + math.exp(-score / scale))
    draw = level_draws * (4 * share * (1 - share)) ** 2
    return [draw, share - draw / 2, 1 - share - draw / 2][result]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each move")
    given = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci([str(RELEASE), "uci"]) as engine:
        samples = [each for n in range(given.games) for each in play(engine, n, given.nodes)]
    scale, level_draws = max(
        product(range(100, 600, 20), [step / 20 for step in range(1, 17)]),
        key=lambda constants: sum(math.log(chance(*each, *constants)) for each in samples),
    )
    print(f"CENTIPAWN_SCALE = {scale}, LEVEL_DRAW_SHARE = {level_draws}, from {len(samples)} moves")


if __name__ == "__main__":
    main()
