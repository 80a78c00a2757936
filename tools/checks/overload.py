"""Tries to exhaust a server that has 1 GB, while another client must still be served."""

import json
import resource
import socket
import subprocess
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

from tools.common.langkah_process import RELEASE, Json
from tools.common.peers import expect

CAP = 1 << 30
RAGGED_MAZE = "S" + "." * 8000 + "E" + "\n#" * 8000
LARGE_TREE = "[" + ",".join(["[" + ",".join(["123456789"] * 100) + "]"] * 200) + "]"
REFUSED: list[tuple[str, Json]] = [
    ("maze_open", {"text": RAGGED_MAZE}),
    ("maze_solve", {"text": RAGGED_MAZE, "format": "text"}),
    ("maze_explain", {"text": RAGGED_MAZE}),
    ("maze_play", {"maze": RAGGED_MAZE}),
    ("exercise", {"kind": "backtracking", "position": RAGGED_MAZE}),
    ("exercise", {"kind": "minimax", "position": LARGE_TREE, "students": 200}),
    ("experiment", {"game": "tree", "position": LARGE_TREE, "players": ["first"], "games": 1000}),
    ("best", {"game": "go:size=19", "agent": "greedy:by=" + "+".join(["area"] * 300_000)}),
    ("best", {"game": "go", "agent": "engine:" + ",".join(f"o{n}=1" for n in range(150_000))}),
    ("play", {"game": "go:size=19", "moves": "pass " * 199_000}),
    ("show", {"game": "go:size=19", "position": "(;" + ";B[];W[]" * 99_000 + ")"}),
    ("open", {"game": "go", "text": "(;RU[Japanese]" + ";B[];W[]" * 99_000 + ")"}),
]
# Its reply is far more than the system's buffers hold.
LARGE_REPLY: Json = {"game": "chess", "text": "1. e4 *\n" * 15_000, "to": "pgn"}


def ask(address: str, command: str, request: Json) -> int:
    sent = urllib.request.Request(f"{address}api/{command}", json.dumps(request).encode())
    try:
        with urllib.request.urlopen(sent, timeout=60) as reply:
            reply.read()
            return int(reply.status)
    except urllib.error.HTTPError as refusal:
        return refusal.code


def is_served(address: str) -> bool:
    return ask(address, "best", {"game": "chess", "agent": "engine:depth=3"}) == 200


def connect(address: str, sent: bytes) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=60)
    connection.sendall(sent)
    return connection


def head(command: str, length: int) -> bytes:
    lines = [f"POST /api/{command} HTTP/1.1", "Host: localhost", f"Content-Length: {length}"]
    return "\r\n".join([*lines, "", ""]).encode()


def read_until_closed(connection: socket.socket) -> bytes:
    received = b""
    try:
        while part := connection.recv(1 << 20):
            received += part
    except ConnectionResetError:
        pass
    return received


def check_refusals(address: str) -> None:
    with ThreadPoolExecutor(5) as pool:
        for command, request in REFUSED:
            started = time.perf_counter()
            asked = [pool.submit(ask, address, command, request) for _ in range(4)]
            served = is_served(address)
            statuses = {future.result() for future in asked}
            expect(
                statuses == {400} and served,
                f"four {command} requests get {statuses} in {time.perf_counter() - started:.2f} s",
            )


def check_idle_clients(address: str) -> None:
    body = json.dumps(LARGE_REPLY).encode()
    with ExitStack() as stack:

        def hold(count: int, sent: bytes) -> list[socket.socket]:
            return [stack.enter_context(connect(address, sent)) for _ in range(count)]

        silent = hold(100, b"")
        stalled = hold(16, head("open", 2 << 20) + b" " * ((2 << 20) - 1))
        expect(is_served(address), "a client is served beside silent ones and 16 stalled uploads")
        for _ in range(12):
            hold(2, head("records", len(body)) + body)
            time.sleep(0.2)
        expect(is_served(address), "and beside 24 replies that nobody reads")
        replies = {read_until_closed(connection)[:12] for connection in stalled}
        expect(replies == {b"HTTP/1.1 408"}, "a stalled upload is refused")
        for connection in silent:
            read_until_closed(connection)
        expect(is_served(address), "a silent connection is closed")


def main() -> None:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))

    command = [str(RELEASE), "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=cap) as server:
        try:
            assert server.stdout
            address = json.loads(server.stdout.readline())["address"]
            check_refusals(address)
            check_idle_clients(address)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
