"""The `langkah` command."""

import signal
import sys

from . import _loading, _native
from ._errors import InputError


def _take_files(words: list[str]) -> tuple[list[str], list[str]]:
    """The files that `--load` names, and the other words."""
    files, others, rest = [], [], iter(words)
    for word in rest:
        if word.startswith("--load="):
            files.append(word.removeprefix("--load="))
        elif word == "--load" and (file := next(rest, None)):
            files.append(file)
        else:
            others += [word, *rest] if word == "--" else [word]
    return files, others


def _load(file: str) -> str | None:
    """What is wrong with a file, if its games cannot be registered."""
    try:
        _loading.load(file)
    except InputError as error:
        return str(error)
    except (Exception, SystemExit) as error:
        what, place = _loading.locate(error, error.__traceback__)
        return f"{place[0]}:{place[1]}: {place[3]}\n{what}" if place else f"{file}: {what}"
    return None


def main(*first: str) -> int:
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    files, words = _take_files(sys.argv[1:])
    # What a game prints must not mix with the results.
    sys.stdout = sys.stderr
    for problem in filter(None, map(_load, files)):
        print(f"error: {problem}")
        return 2
    return _native.main(["langkah", *first, *words])


def uci() -> int:
    """`langkah-uci`, for the GUIs that start an engine with no arguments."""
    return main("uci")


if __name__ == "__main__":
    sys.exit(main())
