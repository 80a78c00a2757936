"""Why a request got no answer."""


class Error(Exception):
    """The base of Langkah's errors. What your own functions raise is not wrapped in one."""


class InputError(Error, ValueError):
    """A game, a position, a move or an option is wrong."""


class LimitError(Error):
    """A search could not end within its time, nodes or memory."""
