"""Plays random games with OpenSpiel as referee, comparing the legal moves at every ply."""

import json
import random
from collections.abc import Callable

import pyspiel

from langkah_process import Json, run

GAMES_EACH = 150


def cell(columns: int) -> Callable[[int], str]:
    return lambda action: f"{chr(ord('a') + action % columns)}{action // columns + 1}"


# Our name, OpenSpiel's, and our text for each of its actions.
RULES: list[tuple[str, str, Callable[[int], str]]] = [
    ("tictactoe", "tic_tac_toe", cell(3)),
    ("mnk:m=9,n=9,k=5", "mnk(m=9,n=9,k=5)", cell(9)),
    ("mnk:m=7,n=4,k=4", "mnk(m=7,n=4,k=4)", cell(7)),
    ("connect4", "connect_four", lambda action: str(action + 1)),
    ("othello", "othello", lambda action: "pass" if action == 64 else cell(8)(action)),
]


def check(ours: str, theirs: str, name: Callable[[int], str]) -> None:
    dice = random.Random(0)
    requests: list[str] = []
    expected: list[Json] = []
    for _ in range(GAMES_EACH):
        state = pyspiel.load_game(theirs).new_initial_state()
        while True:
            moves = [name(action) for action in state.history()]
            requests.append(json.dumps({"command": "show", "game": ours, "moves": moves}))
            over = state.is_terminal()
            expected.append(
                {
                    "legal": [name(action) for action in state.legal_actions()],
                    "turn": None if over else state.current_player() + 1,
                    "payoffs": [(value + 1) / 2 for value in state.returns()] if over else None,
                }
            )
            if over:
                break
            state.apply_action(dice.choice(state.legal_actions()))
    replies = run("api", text="\n".join(requests)).splitlines()
    for request, wanted, line in zip(requests, expected, replies, strict=True):
        reply = json.loads(line)
        if any(reply.get(key) != value for key, value in wanted.items()):
            raise SystemExit(f"FAILED: {request}\nOpenSpiel: {wanted}\nLangkah: {line}")
    print(f"ok: {ours} agrees with OpenSpiel in {len(requests)} positions of {GAMES_EACH} games")


if __name__ == "__main__":
    for rules in RULES:
        check(*rules)
