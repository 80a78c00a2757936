"""Checks checkers, chess and Go against other people's files. Name their folder."""

import io
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import chess
import chess.pgn
from sgfmill import common, sgf, sgf_moves

from tools.common.langkah_process import RELEASE, Json, ask, run
from tools.common.peers import expect, find, gtp

# The games that are truly at fault, each with the move that its message must name.
FAULTS = {"tinsley.pdn": {541: "32-28"}}


def records(game: str, path: Path, *words: str) -> str:
    """The output of `records`, which fails if any game does."""
    command: list[str | Path] = [RELEASE, "records", game, path, *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == (2 if path.name in FAULTS else 0), done.stderr
    return done.stdout


def check_round_trip(game: str, path: Path, native: str) -> list[Json]:
    games = [json.loads(line) for line in records(game, path, "--json").splitlines()]
    errors = {game["number"]: game["error"] for game in games if game["error"]}
    faults = FAULTS.get(path.name, {})
    named = errors.keys() == faults.keys() and all(faults[key] in errors[key] for key in errors)
    good = [game for game in games if not game["error"]]
    written, saved = records(game, path, "--to", native), records(game, path, "--to", "json")
    again = ask("records", game, "-", text=written)
    same = all(
        all(one[key] == other[key] for key in ["start", "moves", "position"])
        and one["headers"].items() <= other["headers"].items()
        for one, other in zip(good, again, strict=True)
    )
    rewritten = [run("records", game, "-", "--to", native, text=text) for text in (written, saved)]
    expect(
        named and same and rewritten == [written, written],
        f"{path.name}: {len(good)} of {len(games)} open, and come back from {native} and json",
    )
    return good


def movetext(game: chess.pgn.Game) -> str:
    return game.accept(chess.pgn.StringExporter(headers=False))


def read_pgn(text: str) -> list[chess.pgn.Game]:
    source = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(source), None))


def check_pgn(path: Path, extract: str | None) -> None:
    ours, written = check_round_trip("chess", path, "pgn"), records("chess", path, "--to", "pgn")
    before, after = read_pgn(path.read_text("utf-8-sig")), read_pgn(written)
    same = all(
        not other.errors
        and movetext(one) == movetext(other)
        and dict(one.headers) == dict(other.headers)
        and [move.uci() for move in one.mainline_moves()] == read["moves"]
        and one.end().board().fen() == read["position"]
        for one, other, read in zip(before, after, ours, strict=True)
    )
    expect(same, f"{path.name}: python-chess finds the same tags, moves, comments and variations")
    if extract:
        command = [extract, "--quiet", "-s", "--allownullmoves"]
        done = subprocess.run(command, input=written, capture_output=True, text=True, check=True)
        kept = done.stdout.count("[Event ")
        expect(
            kept == len(ours) and not done.stderr,
            f"{path.name}: pgn-extract keeps {kept} games {done.stderr}",
        )


def sgf_tree(node: Any) -> Any:
    comment = node.get("C") if node.has_property("C") else ""
    labels = node.get("LB") if node.has_property("LB") else []
    remarks, children = (node.get_move(), comment, labels), [sgf_tree(child) for child in node]
    # A move in the root is written in a node of its own.
    return (
        children[0] if remarks == ((None, None), "", []) and len(node) == 1 else (remarks, children)
    )


def check_sgf(path: Path, gnu_go: str | None) -> None:
    (ours,), written = check_round_trip("go", path, "sgf"), records("go", path, "--to", "sgf")
    data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    # sgfmill takes a file with no label for Latin-1, and knows no name of over eight letters.
    data = data.decode("gb18030" if path.name == "no-ca.sgf" else "utf-8").encode()
    before = sgf.Sgf_game.from_bytes(data.replace(b"MULTIGOGM[1]", b""), "utf-8")
    after = sgf.Sgf_game.from_bytes(written.replace("MULTIGOGM[1]", "").encode())
    board, moves = sgf_moves.get_setup_and_moves(before)
    for colour, point in moves:
        if point:
            board.play(*point, colour)
    rows = ours["position"].split()[0].split("/")[::-1]
    stones = {
        ({"x": "b", "o": "w"}[sign], (row, column))
        for row, signs in enumerate(rows)
        for column, sign in enumerate(signs)
        if sign != "."
    }
    expect(
        sgf_tree(before.get_root()) == sgf_tree(after.get_root())
        and before.get_komi() == after.get_komi()
        and stones == set(board.list_occupied_points()),
        f"{path.name}: sgfmill finds the same stones, comments and variations",
    )
    if gnu_go:
        with tempfile.TemporaryDirectory() as folder, gtp(gnu_go, "--mode", "gtp") as engine:
            (Path(folder) / "game.sgf").write_text(written)
            engine.ask(f"loadsgf {folder}/game.sgf")
            loaded = {
                (colour, common.move_from_vertex(vertex, len(rows)))
                for colour in "bw"
                for vertex in engine.ask(f"list_stones {colour}").split()
            }
        expect(loaded == stones, f"{path.name}: GNU Go loads the same {len(stones)} stones")


def check_perft(game: str, path: Path, cases: list[tuple[str, int, int]]) -> None:
    requests = [
        json.dumps({"command": "perft", "game": game, "position": position, "depth": depth})
        for position, depth, _ in cases
    ]
    counts = [reply.get("leaves") for reply in ask("api", text="\n".join(requests))]
    expect(
        len(cases) > 0 and counts == [leaves for *_, leaves in cases],
        f"{path.name}: {len(cases)} counts",
    )


def main() -> None:
    sys.setrecursionlimit(10_000)
    corpus = Path(sys.argv[1])
    extract, gnu_go = find("pgn-extract", "a check of PGN"), find("gnugo", "a check of SGF")
    for path in sorted(corpus.glob("checkers/*.pdn")) + sorted(corpus.glob("checkers/*.json")):
        check_round_trip("checkers", path, "pdn")
    for path in sorted(corpus.glob("chess/*.epd")):
        check_round_trip("chess", path, "epd")
    for path in sorted(corpus.glob("chess/*.pgn")):
        check_pgn(path, extract)
    for path in sorted(corpus.glob("go/*.sgf")):
        check_sgf(path, gnu_go)
    path = corpus / "chess" / "perft-standard.epd"
    cases = [
        (line.split(";")[0], int(depth), int(leaves))
        for line in path.read_text().splitlines()
        for depth, leaves in re.findall(r";D(\d+) (\d+)", line)
    ]
    check_perft("chess", path, cases)
    expect(ask("perft", "checkers", "12")[0]["leaves"] == 388_623_673, "checkers perft 12")


if __name__ == "__main__":
    main()
