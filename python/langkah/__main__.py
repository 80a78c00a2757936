"""The `langkah` command."""

import signal
import sys

from . import _native


def main(*first: str) -> int:
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["langkah", *first, *sys.argv[1:]])


def uci() -> int:
    """`langkah-uci`, for the GUIs that start an engine with no arguments."""
    return main("uci")


if __name__ == "__main__":
    sys.exit(main())
