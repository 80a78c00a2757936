"""A Langkah bot that searches any game. Write `search`. docs/own-search.md describes the rest.

Try it with: langkah grade alphabeta search.py
"""

import json
import sys
from typing import Any


class Node:
    """A position of the game."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.number: int = message.get("node", 0)
        # A seat from 1, "chance", or None when the game is over.
        self.turn: int | str | None = message.get("turn", message.get("seat"))
        self.legal: list[str] = message["legal"]
        # If chance is to move, the probability of each of those moves.
        self.odds: list[float] = message.get("odds", [])

    def play(self, move: str) -> "Node":
        """The position after a legal move."""
        return Node(ask({"play": move, "from": self.number}))

    def evaluate(self) -> float:
        """What the position is worth to you, whoever is to move. More is better."""
        return float(ask({"evaluate": self.number})["value"])


def search(root: Node, depth: int) -> tuple[str, float]:
    """Your algorithm goes here. It gives the best move, and the root's value.

    Your seat is `root.turn`. To debug it, print with file=sys.stderr.
    """
    move = root.legal[0]
    return move, root.play(move).evaluate()


def ask(question: dict[str, object]) -> Any:
    print(json.dumps(question), flush=True)
    return json.loads(sys.stdin.readline())


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print(json.dumps({"ready": True}), flush=True)
    elif message["type"] == "turn":
        move, value = search(Node(message), message.get("depth", 3))
        print(json.dumps({"move": move, "value": value}), flush=True)
