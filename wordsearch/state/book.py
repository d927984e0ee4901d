"""The puzzles of one file, as far as they have been found."""

from collections.abc import Callable, Iterable
from itertools import islice

from wordsearch.common.progress import Progress, unwatched
from wordsearch.reading.reading import Found


class Book:
    """The first puzzle of a long file is shown while the rest are still being looked for."""

    def __init__(self, find: Callable[[Progress], Iterable[Found]]) -> None:
        self.found: list[Found] = []
        self.is_complete = False
        self._progress: Progress = unwatched
        self._rest = (found for _ in [None] for found in find(lambda share: self._progress(share)))

    def find_up_to(self, number: int, progress: Progress) -> None:
        self._progress = progress
        self.found += islice(self._rest, number)

    def find_rest(self, progress: Progress) -> None:
        self._progress = progress
        try:
            for found in self._rest:
                self.found.append(found)
        finally:
            self.is_complete = True
