"""Checks that the engine plays a quickest mate, against a plain search in python-chess."""

import argparse
import json
import random
import subprocess
from collections import Counter
from collections.abc import Iterator

import chess
import chess.engine

from tools.common.langkah_process import RELEASE
from tools.common.peers import expect, find

LONGEST = 3


def mates_within(board: chess.Board, move: chess.Move, moves: int) -> bool:
    """Whether `move` mates, or leaves a mate in fewer than `moves` after every reply."""
    board.push(move)
    try:
        if moves == 1 or board.is_game_over():
            return board.is_checkmate()
        for reply in list(board.legal_moves):
            board.push(reply)
            answers = [] if board.is_game_over() else list(board.legal_moves)
            is_lost = any(mates_within(board, answer, moves - 1) for answer in answers)
            board.pop()
            if not is_lost:
                return False
        return True
    finally:
        board.pop()


def random_boards(rng: random.Random) -> Iterator[chess.Board]:
    """Two kings and a few men, where quiet moves and zugzwang are common."""
    while True:
        board = chess.Board(None)
        men = ["K", "k", *rng.choices("QRRBBNNPPPP", k=rng.randint(2, 4))]
        men += rng.choices("rbnppp", k=rng.randint(0, 3))
        for man, square in zip(men, rng.sample(chess.SQUARES, len(men)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        if board.is_valid() and not board.is_game_over():
            yield board


def quickest(board: chess.Board, finder: chess.engine.SimpleEngine) -> int | None:
    """Stockfish only proposes a mate. Its length is proved here."""
    found = finder.analyse(board, chess.engine.Limit(nodes=5000))
    if not 0 < (found["score"].relative.mate() or 0) <= LONGEST:
        return None
    moves = [found["pv"][0], *board.legal_moves]
    lengths = range(1, LONGEST + 1)
    return next((n for n in lengths if any(mates_within(board, m, n) for m in moves)), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    given = parser.parse_args()
    if not (program := find("stockfish", "finding mates to try")):
        return
    lengths, missed = Counter[int](), []
    with chess.engine.SimpleEngine.popen_uci(program) as finder:
        for board in random_boards(random.Random(1)):
            if lengths.total() == given.positions:
                break
            if length := quickest(board, finder):
                lengths[length] += 1
                command = [str(RELEASE), "best", "chess", "--position", board.fen(), "--json"]
                choice = json.loads(subprocess.check_output(command))["move"]
                if not mates_within(board, chess.Move.from_uci(choice), length):
                    missed.append(board.fen())
    expect(not missed, f"a quickest mate in each position, by length {dict(lengths)} {missed}")


if __name__ == "__main__":
    main()
