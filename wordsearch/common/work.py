"""How any work reports its progress, is cancelled, and fails on bad input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wordsearch.common.plain_text import printable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It cancels the work by raising."""


class Cancelled(BaseException):
    """What a progress callback raises to stop the work. It is no fault, so none is reported."""


def unwatched(share: float) -> None:
    """The progress callback for work that nobody follows."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


class InputError(ValueError):
    """Input that cannot be used, with the cause and, where known, the file and line."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.source = source

    @property
    def sentence(self) -> str:
        """The line and the cause, for a window that names the file elsewhere."""
        text = f"line {self.line}: {self.cause}" if self.line else self.cause
        return printable(f"{text[0].upper()}{text[1:]}.")

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))
        return printable(f"{place}: {self.cause}" if place else self.cause)


@contextmanager
def blaming(source: str | None) -> Iterator[None]:
    """Name `source` in any input error that does not name a file yet."""
    try:
        yield
    except InputError as error:
        error.source = error.source or source
        raise


@contextmanager
def reporting_faults() -> Iterator[None]:
    """Turn a failure on one odd file into an input error, so that it ends nothing else."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        detail = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise InputError(f"something in it could not be read ({detail})") from error
