"""Checks that real requests and replies of every command fit the published schema."""

import json
import shlex
import subprocess
import sys
import urllib.request
from collections.abc import Iterator

from jsonschema import Draft202012Validator

from tools.common.langkah_process import RELEASE, ROOT, Json
from tools.common.peers import expect

MAZE = "S..9.$.\n.#.#.#.\n...$..E\n"
TREE = "A[B[1/2:4,1/2:7],C[2,8]]"
STARTS = {"ludo": ["d6 0-1 d6"], "dominoes": ["0-0"]}
LINES = "application/x-ndjson"
BOT = shlex.join([sys.executable, str(ROOT / "examples" / "bots" / "search.py")])


def post(address: str, command: str, request: Json) -> list[Json]:
    body, headers = json.dumps(request).encode(), {"Accept": LINES}
    sent = urllib.request.Request(f"{address}api/{command}", body, headers)
    with urllib.request.urlopen(sent) as reply:
        return [json.loads(line) for line in reply]


def requests(address: str) -> Iterator[tuple[str, Json]]:
    for listed in post(address, "games", {})[0]["games"]:
        game = {"game": listed["name"]}
        setup = game | {"moves": STARTS.get(listed["name"], []), "lang": "id"}
        yield "agents", game
        yield "show", setup
        yield "save", setup | {"ending": {"resigned": 1}}
        yield "flow", setup | {"formats": ["dot"]}
        if listed["name"] != "tree":
            yield "draw", setup | {"formats": ["svg"]}
        yield "play", setup | {"players": ["greedy", "greedy"], "action": "advance"}
        yield "analyse", setup | {"time": "200ms"}
        yield "why", setup | {"agent": "engine:level=3,nodes=5000"}
        for agent in post(address, "agents", game)[0]["agents"][1:]:
            if agent["name"] == "mine":
                continue
            is_limited = any(option["name"] == "depth" for option in agent["options"])
            spec = agent["name"] + (":depth=2" if is_limited else "")
            yield "explain", setup | {"agent": spec, "nodes": 12}
    small: Json = {"game": "tictactoe", "moves": ["b2 b1 a1"]}
    match: Json = {"game": "tictactoe", "players": ["greedy", "random"], "games": 200}
    (exercise,) = post(address, "exercise", {"kind": "expectimax", "position": TREE})
    yield from [
        ("games", {}),
        ("bench", {}),
        ("arrange", {"game": "tictactoe", "rows": ["x..", "...", "..."], "turn": 2}),
        ("best", small | {"agent": "engine:lines=2"}),
        ("solve", small),
        ("check", {"game": "nim"}),
        ("grade", {"algorithm": "minimax", "agent": "mine"}),
        ("train", small | {"method": "q-learning", "games": 30, "against": ["random"]}),
        ("perft", small | {"depth": 2, "divide": True}),
        ("compare", small | {"agents": ["minimax", "mcts"], "depths": "1..2"}),
        ("review", small),
        ("play", {"game": "go", "moves": ["e5 pass pass"], "action": "advance"}),
        ("suite", {"game": "connect4", "text": "4444441235 0\n"}),
        ("records", {"game": "chess", "text": "1. e4 e5 *\n\n1. e5 *\n", "to": "pgn"}),
        ("open", {"game": "go", "base64": "KDtTWls5XTtCW2VlXSk="}),
        ("detect", {"game": "chess", "text": "(;SZ[9];B[ee])"}),
        ("study", {"game": "chess", "text": "1. e4! {Best} (1. d4) *", "edit": {"move": "e5"}}),
        ("match", match | {"sprt": "0,50"}),
        ("experiment", match),
        ("exercise", {"kind": "backtracking", "key": True, "formats": ["text"]}),
        ("mark", {"set": exercise["set"], "answer": "value=1"}),
        ("maze_generate", {"size": [9, 9]}),
        ("maze_open", {"text": MAZE}),
        ("maze_play", {"action": "solve"}),
        ("maze_explain", {"text": MAZE, "agent": "astar"}),
        ("maze_scenarios", {"text": MAZE, "scenarios": "version 1\n0 m 7 3 0 0 2 0 2\n"}),
        *[("maze_solve", {"text": MAZE, "format": name}) for name in ("text", "svg", "png")],
    ]


def check(address: str) -> None:
    with urllib.request.urlopen(address + "openapi.json") as reply:
        document = json.load(reply)
    seen = []
    for command, request in requests(address):
        operation = document["paths"][f"/api/{command}"]["post"]
        asked = operation["requestBody"]["content"]["application/json"]["schema"]
        given = operation["responses"]["200"]["content"]
        *progress, last = post(address, command, request)
        if "error" in last:
            raise SystemExit(f"{command} {request}: {last}")
        pairs = [(asked, request), (given["application/json"]["schema"], last)]
        for schema, value in pairs + [(given[LINES]["schema"], line) for line in progress]:
            Draft202012Validator(schema | {"components": document["components"]}).validate(value)
        seen.append(f"/api/{command}")
    expect(
        set(seen) == set(document["paths"]),
        f"{len(seen)} requests, of every command, fit the schema",
    )


def main() -> None:
    command = [str(RELEASE), "serve", "--port", "0", "--json", "--bot", f"mine={BOT}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            check(json.loads(server.stdout.readline())["address"])
        finally:
            server.kill()


if __name__ == "__main__":
    main()
