"""Gives the lab's files to the programs that people will: Graphviz, LaTeX and readers of games."""

import argparse
import csv
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import chess.pgn

from tools.common.langkah_process import ask, run
from tools.common.peers import GNU_GO_RULES, expect, find, gtp

NAME = '<b>&"\\{%'
NAMED_TREE = r'["<b>&\"\\{%"[4,7],"$x_1^2~#é日--"[2,"\\N":8]]'
HAND = "6-1,5-4,3-1,1-1,3-4,5-1,1-2/?7/?7/?6 3-2 1"

TREES = [
    ["explain", "tree", "--position", NAMED_TREE],
    ["explain", "tree", "--position", "[[1/3:1,2/3:-2],5]"],
    ["explain", "tictactoe", "--agent", "rules:set=short", "--lang", "id"],
    ["explain", "chess", "--agent", "alphabeta:depth=2", "--nodes", "10"],
    ["explain", "checkers", "--agent", "engine:depth=3"],
    ["explain", "go:size=5", "--agent", "mcts:simulations=60", "--nodes", "20"],
    ["explain", "ludo", "--moves", "d6", "--agent", "maxn:depth=2"],
    ["explain", "dominoes", "--position", HAND, "--agent", "alphabeta:depth=2,deals=3"],
    ["explain", "knapsack", "--deeper"],
    ["flow", "go", "--moves", "e5"],
]
CHARTS = [
    ["compare", "othello", "minimax", "alphabeta", "--depths", "1..4"],
    ["review", "tictactoe", "--moves", "a1 b1 b2 c3 a2 c2 a3"],
]

REPORT = (
    r"\documentclass{report}\usepackage{tikz}\begin{document}\input{figure}After.\end{document}"
)


def texts(svg: str) -> list[str]:
    elements = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [element.text or "" for element in elements]


def check_graphviz(dot: str) -> None:
    for words in TREES:
        source = run(*words, "--format", "dot")
        done = subprocess.run([dot, "-Tsvg"], input=source, capture_output=True, text=True)
        expect(done.returncode == 0 and not done.stderr, f"Graphviz takes {words[1]}{done.stderr}")
        if NAMED_TREE in words:
            expect({NAME, "\\N"} <= set(texts(done.stdout)), "and shows the names as they are")


def typeset(latex: str, source: Path) -> str:
    """The text of the document, which must compile with no error."""
    command = [latex, "-interaction=nonstopmode", "-halt-on-error", source.name]
    done = subprocess.run(command, cwd=source.parent, capture_output=True, errors="replace")
    if done.returncode != 0:
        expect(False, done.stdout)
    return subprocess.check_output(["pdftotext", source.with_suffix(".pdf"), "-"], text=True)


def check_latex(latex: str, folder: Path) -> None:
    figure, report = folder / "figure.tex", folder / "report.tex"
    for words in TREES + CHARTS:
        run(*words, "--out", figure)
        pages = typeset(latex, figure)
        expect(pages.count("\f") == 1, f"LaTeX sets {' '.join(words[:2])} on one page")
        if NAMED_TREE in words:
            report.write_text(REPORT)
            shown = "".join(typeset(latex, report).split())
            expect(NAME in shown and "After." in shown, "and in a report, with the name as it is")


def check_names(folder: Path) -> None:
    run(*TREES[0], "--out", folder / "tree.svg", "--out", folder / "steps.csv")
    expect(NAME in texts((folder / "tree.svg").read_text()), "an XML parser finds the name in SVG")
    with (folder / "steps.csv").open(encoding="utf-8-sig") as steps:
        expect(any(row["node"] == NAME for row in csv.DictReader(steps)), "and Python in CSV")


def check_reviews(corpus: Path, folder: Path) -> None:
    source, annotated = corpus / "chess" / "kasparov-deep-blue-1996.pgn", folder / "game.pgn"
    judge = ["--agent", "engine:nodes=100000"]
    (reply,) = ask("review", "chess", source, "--game", "1", *judge, "--out", annotated)
    with source.open() as before, annotated.open() as after:
        original, game = chess.pgn.read_game(before), chess.pgn.read_game(after)
    assert original and game
    expect(
        not game.errors and list(game.mainline_moves()) == list(original.mainline_moves()),
        "python-chess reads the same game in the review",
    )
    marked = [
        (node.ply(), node.parent.variations[1].uci()) for node in game.mainline() if node.nags
    ]
    graded = [(move["ply"], move["best"]) for move in reply["moves"] if move["grade"]]
    expect(
        bool(graded) and marked == graded, f"with the better move at each of {len(graded)} marks"
    )
    if extract := find("pgn-extract", "a check of the annotated PGN"):
        done = subprocess.run([extract, "--quiet", "-s", annotated], capture_output=True, text=True)
        expect(done.stdout.count("[Event ") == 1 and not done.stderr, "pgn-extract reads it")
    if gnu_go := find("gnugo", "a check of the annotated SGF"):
        moves = "c3 a1 c4 a2 d3 a3 b2 b1 c1 e5 b3 e4 a4"
        run("review", "go:size=5,komi=0.5", "--moves", moves, *judge, "--out", folder / "game.sgf")
        with gtp(gnu_go, *GNU_GO_RULES) as peer:
            peer.ask(f"loadsgf {folder / 'game.sgf'}")
            expect(peer.ask("last_move") == "black A4", "GNU Go follows the annotated SGF")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    with tempfile.TemporaryDirectory() as scratch:
        check_names(Path(scratch))
        if dot := find("dot", "a check of DOT"):
            check_graphviz(dot)
        if find("pdftotext", "a check of TikZ") and (latex := find("pdflatex", "a check of TikZ")):
            check_latex(latex, Path(scratch))
        if corpus.is_dir():
            check_reviews(corpus, Path(scratch))
        else:
            print(f"skipped: the reviews, since there is no corpus at {corpus}")


if __name__ == "__main__":
    main()
