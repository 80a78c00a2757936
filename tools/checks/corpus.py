"""Checks Connect Four and Othello against other people's files. Name their folder."""

import sys
from pathlib import Path

from tools.common.langkah_process import Json, ask, run
from tools.common.peers import expect


def check_connect_four(path: Path) -> None:
    scores = [int(line.split()[1]) for line in path.read_text().splitlines()]
    values = [reply["value"] for reply in ask("solve", "connect4", "--suite", path)]
    expect(values == scores, f"{path.name}: {len(scores)} scores")


def check_endgames(path: Path, count: int, threads: int) -> None:
    """The answers are read here, so that the command's own verdict is not taken on trust."""
    lines = path.read_text().splitlines()[:count]
    replies = ask(
        "solve", "othello", "--suite", "-", "--threads", str(threads), text="\n".join(lines)
    )
    right = 0
    for line, reply in zip(lines, replies, strict=True):
        notes = [note.strip().lower().split(":") for note in line.split(";")[1:] if note.strip()]
        scores = {move: int(score) for move, score in notes}
        right += reply["value"] == max(scores.values()) == scores[reply["move"]]
    expect(
        right == count, f"{path.name}: {right} of {count} scores and moves, on {threads} thread(s)"
    )


def squares(game: Json) -> str:
    return "".join(move for move in game["moves"] if move != "pass")


def margin(game: Json) -> int:
    """Black's final margin, with the empty squares going to the winner."""
    black, white, empty = (game["position"][:64].count(letter) for letter in "XO-")
    return int(black - white + empty * ((black > white) - (black < white)))


def check_conversions(path: Path) -> list[Json]:
    games = ask("records", "othello", path)
    for name, keys in [
        ("ggf", ["moves", "start"]),
        ("json", ["moves", "start", "headers"]),
        ("obf", ["position"]),
        *([] if path.suffix == ".obf" else [("transcript", ["moves"])]),
    ]:
        again = ask("records", "othello", "-", text=run("records", "othello", path, "--to", name))
        same = all(
            one[key] == other[key] for one, other in zip(games, again, strict=True) for key in keys
        )
        expect(same, f"{path.name}: {len(games)} games come back from {name}")
    return games


def check_records(folder: Path) -> None:
    check_conversions(folder / "fforum-40-59.obf")
    for name in ["transcripts-1980.txt", "xot-openingslarge.txt"]:
        read = [squares(game) for game in check_conversions(folder / name)]
        expect(read == (folder / name).read_text().split(), f"{name}: every move is the file's")
    wthor = check_conversions(folder / "wth_1980.wtb")
    transcripts = (folder / "transcripts-1980.txt").read_text().split()
    expect(
        [squares(game) for game in wthor] == transcripts,
        "WTHOR gives the same games as its transcripts",
    )
    expect(not wthor[0]["headers"]["Black"].startswith("#"), "WTHOR's players have names")
    finished = [
        game
        for game in wthor + check_conversions(folder / "TestGames.ggf")
        if len(squares(game)) == 120
    ]
    agree = sum(margin(game) == float(game["headers"]["Result"]) for game in finished)
    expect(
        agree == len(finished) > 100,
        f"{agree} of {len(finished)} full games end in their recorded result",
    )


def main() -> None:
    corpus = Path(sys.argv[1])
    for name in ["Test_L3_R1", "Test_L2_R1", "Test_L2_R2"]:
        check_connect_four(corpus / "connect4" / name)
    check_endgames(corpus / "othello" / "fforum-1-19.obf", 19, threads=1)
    check_endgames(corpus / "othello" / "fforum-20-39.obf", 20, threads=1)
    check_endgames(corpus / "othello" / "fforum-40-59.obf", 5, threads=2)
    check_records(corpus / "othello")


if __name__ == "__main__":
    main()
