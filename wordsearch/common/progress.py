"""How long work reports on itself, and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It cancels the work by raising."""


class Cancelled(BaseException):
    """What a progress callback raises to stop the work. It is no fault, so none is reported."""


def unwatched(share: float) -> None:
    """The progress callback for work that nobody follows."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))
