"""A Langkah bot that plays any game at random. docs/bots.md describes the messages.

Try it with: langkah bot check "python3 starter.py"
"""

import json
import random
import sys


def choose(position: str, legal: list[str]) -> str:
    """Your algorithm goes here. To debug it, print with file=sys.stderr."""
    return random.choice(legal)


def answer(reply: dict[str, object]) -> None:
    print(json.dumps(reply), flush=True)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])  # so that a match can be repeated
        answer({"ready": True})
    elif message["type"] == "turn":
        answer({"move": choose(message["position"], message["legal"])})
