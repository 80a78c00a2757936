"""Searches as students write them, right and wrong, each put into a starter."""

import re
from pathlib import Path

STARTERS = Path(__file__).parents[2] / "examples" / "bots"

MAX_AND_MIN = """
def search(root, depth):
    me = root.turn

    def value(node, depth, alpha, beta, is_max):
        if node.turn is None or depth == 0:
            return node.evaluate()
        is_max = node.turn == me
        best = -INF if is_max else INF
        for move in node.legal:
            found = value(node.play(move), depth - 1, alpha, beta, not is_max)
            if is_max:
                best = max(best, found)
                alpha = max(alpha, best)
            else:
                best = min(best, found)
                beta = min(beta, best)
            if alpha >= beta:
                break
        return best

    choice, top = None, -INF
    for move in root.legal:
        found = value(root.play(move), depth - 1, top, INF, False)
        if found > top:
            choice, top = move, found
    return choice, top
"""

NEGAMAX = """
def search(root, depth):
    def negamax(node, depth, alpha, beta, sign):
        if node.turn is None or depth == 0:
            return None, sign * node.evaluate()
        choice, best = None, -INF
        for move in node.legal:
            child = node.play(move)
            if child.turn == node.turn:
                found = negamax(child, depth - 1, alpha, beta, sign)[1]
            else:
                found = -negamax(child, depth - 1, -beta, -alpha, -sign)[1]
            if found > best:
                choice, best = move, found
            alpha = max(alpha, best)
            if alpha >= beta:
                break
        return choice, best

    return negamax(root, depth, -INF, INF, 1)
"""

EXPECTIMAX = """
def search(root, depth):
    def value(node, depth):
        if node.turn is None or depth == 0:
            return node.evaluate()
        if node.turn == "chance":
            return sum(p * value(node.play(m), depth) for m, p in zip(node.legal, node.odds))
        pick = max if node.turn == root.turn else min
        return pick(value(node.play(m), depth - 1) for m in node.legal)

    return max(((m, value(root.play(m), depth - 1)) for m in root.legal), key=lambda pair: pair[1])
"""

# Java and C++ differ only in the words in capitals.
BRACED_MAX_AND_MIN = """
STATIC double value(NODE node, int me, int depth, double alpha, double beta) {
    if (node.turn == OVER || depth == 0) return node.evaluate();
    double best = node.turn == me ? -INF : INF;
    for (STRING move : node.legal) {
        double found = value(node.play(move), me, depth - 1, alpha, beta);
        if (node.turn == me ? found > best : found < best) best = found;
        if (node.turn == me && best > alpha) alpha = best;
        if (node.turn != me && best < beta) beta = best;
        if (alpha >= beta) break;
    }
    return best;
}
STATIC Choice search(NODE root, int depth) {
    STRING choice = "";
    double top = -INF;
    for (STRING move : root.legal) {
        double found = value(root.play(move), root.turn, depth - 1, top, INF);
        if (found > top) { choice = move; top = found; }
    }
    return CHOICE(choice, top);
}
"""

BRACED_NEGAMAX = """
STATIC Choice negamax(NODE node, int depth, double alpha, double beta, int sign) {
    if (node.turn == OVER || depth == 0) return CHOICE("", sign * node.evaluate());
    STRING choice = "";
    double best = -INF;
    for (STRING move : node.legal) {
        NODE child = node.play(move);
        double found = child.turn == node.turn
            ? negamax(child, depth - 1, alpha, beta, sign).VALUE
            : -negamax(child, depth - 1, -beta, -alpha, -sign).VALUE;
        if (found > best) { choice = move; best = found; }
        if (best > alpha) alpha = best;
        if (alpha >= beta) break;
    }
    return CHOICE(choice, best);
}
STATIC Choice search(NODE root, int depth) { return negamax(root, depth, -INF, INF, 1); }
"""


def edited(code, *changes):
    for old, new in changes:
        assert old in code, old
        code = code.replace(old, new)
    return code


NO_CUT = ("alpha >= beta", "False")
FAIL_HARD = ("        return best\n", "        return alpha if is_max else beta\n")
EAGER = (
    "for move in node.legal:\n            found = value(node.play(move),",
    "for child in [node.play(move) for move in node.legal]:\n            found = value(child,",
)

SORTED = (
    EAGER[0],
    "for child in sorted(map(node.play, node.legal), key=Node.evaluate, reverse=is_max):\n"
    "            found = value(child,",
)

RIGHT = {
    "max-and-min": ("alphabeta", MAX_AND_MIN),
    "negamax": ("alphabeta", NEGAMAX),
    "strict": ("alphabeta", edited(MAX_AND_MIN, (">= beta", "> beta"))),
    "fail-hard": ("alphabeta", edited(MAX_AND_MIN, FAIL_HARD)),
    "strict-fail-hard": ("alphabeta", edited(MAX_AND_MIN, FAIL_HARD, (">= beta", "> beta"))),
    "right-to-left": ("alphabeta", edited(NEGAMAX, ("node.legal", "node.legal[::-1]"))),
    "children-first": ("alphabeta", edited(MAX_AND_MIN, EAGER)),
    "sorted": ("alphabeta", edited(MAX_AND_MIN, SORTED)),
    "stops-at-a-win": (
        "alphabeta",
        edited(MAX_AND_MIN, (">= beta", ">= beta or best == (1e6 if is_max else -1e6)")),
    ),
    "minimax": ("minimax", edited(MAX_AND_MIN, NO_CUT)),
    "minimax-as-negamax": ("minimax", edited(NEGAMAX, NO_CUT)),
    "expectimax": ("expectimax", EXPECTIMAX),
    "rolls-counted": ("expectimax", edited(EXPECTIMAX, ("play(m), depth)", "play(m), depth - 1)"))),
}

PASSED = "depth - 1, alpha, beta, not is_max"

# By the kind of mistake that `grade` should name.
WRONG = {
    "no-pruning": ("alphabeta", edited(MAX_AND_MIN, NO_CUT)),
    "alpha-not-passed": (
        "alphabeta",
        edited(MAX_AND_MIN, (PASSED, "depth - 1, -INF, beta, not is_max"), ("1, top,", "1, -INF,")),
    ),
    "beta-not-passed": (
        "alphabeta",
        edited(MAX_AND_MIN, (PASSED, "depth - 1, alpha, INF, not is_max")),
    ),
    "root-not-updated": ("alphabeta", edited(MAX_AND_MIN, ("1, top,", "1, -INF,"))),
    "deep-cut-missed": (
        "alphabeta",
        edited(
            MAX_AND_MIN,
            (PASSED, "depth - 1, *((alpha, INF) if is_max else (-INF, beta)), not is_max"),
        ),
    ),
    "swapped": ("alphabeta", edited(MAX_AND_MIN, ("node.turn == me", "node.turn != me"))),
    "too-deep": ("alphabeta", edited(MAX_AND_MIN, ("depth - 1, top", "depth, top"))),
    "too-shallow": ("alphabeta", edited(MAX_AND_MIN, ("depth == 0", "depth <= 1"))),
    "assumed-alternation": ("alphabeta", edited(MAX_AND_MIN, ("is_max = node.turn == me", "pass"))),
    "sign": ("alphabeta", edited(NEGAMAX, ("sign * node", "node"))),
    "wrong-side": ("alphabeta", edited(MAX_AND_MIN, ("me = root.turn", "me = 1"))),
    "starts-at-zero": ("minimax", edited(NEGAMAX, NO_CUT, ("None, -INF", "node.legal[0], 0"))),
    "only-max": ("minimax", edited(MAX_AND_MIN, NO_CUT, ("node.turn == me", "True"))),
    "wrong-move": ("alphabeta", edited(MAX_AND_MIN, ("found > top", "found >= top"))),
    "wrong-cut": ("alphabeta", edited(MAX_AND_MIN, (">= beta", ">= beta - 2"))),
    "small-infinity": (
        "expectimax",
        edited(
            EXPECTIMAX,
            (
                "return pick(value(node.play(m), depth - 1) for m in node.legal)",
                "return pick([999 * (-1 if pick is max else 1)] + "
                "[value(node.play(m), depth - 1) for m in node.legal])",
            ),
        ),
    ),
    "moves-left-out": ("minimax", MAX_AND_MIN),
    "odds-ignored": (
        "expectimax",
        edited(EXPECTIMAX, ("p * value", "1 / len(node.legal) * value")),
    ),
}


def in_python(code):
    starter = (STARTERS / "search.py").read_text()
    return re.sub(
        r"def search\(.*?(?=def ask)",
        lambda _: f"INF = float('inf')\n{code}\n",
        starter,
        flags=re.S,
    )


def braced(starter, code, words):
    for word, meaning in words.items():
        code = re.sub(rf"\b{word}\b", meaning, code)
    pattern = r"(static )?Choice search\(.*?evaluate\(\)[)}];\s*}"
    return re.sub(pattern, lambda _: code, (STARTERS / starter).read_text(), count=1, flags=re.S)


def in_java(code):
    words = {"STATIC": "static", "NODE": "Node", "STRING": "String", "VALUE": "value()"}
    return braced(
        "Search.java", code, words | {"CHOICE": "new Choice", "INF": "Double.POSITIVE_INFINITY"}
    )


def in_cpp(code):
    code = re.sub(r"CHOICE\((.*)\);", r"Choice{\1};", code)
    words = {"STATIC": "", "NODE": "const Node&", "STRING": "string", "VALUE": "value"}
    return braced("search.cpp", code, words | {"INF": "INFINITY"})


BROKEN = {
    "crash": "def search(root, depth):\n    return 1 / 0\n",
    "hang": "def search(root, depth):\n    while True:\n        pass\n",
    "protocol": "def search(root, depth):\n    while True:\n        print('debugging')\n",
    "flood": "def search(root, depth):\n    while True:\n        print('{\"evaluate\": 0}')\n",
    "memory": "def search(root, depth):\n    return bytearray(3 << 30)\n",
}
