"""The puzzles of one file, as far as they have been found."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress, unwatched
from wordsearch.reading.reading import Found


class Book:
    """The first puzzle of a long file is shown while the rest are still being looked for."""

    def __init__(self, find: Callable[[Progress], Iterable[Found]], is_saved: bool) -> None:
        self.is_saved = is_saved
        """Whether its puzzles can be opened again, as those of a pasted text cannot."""
        self.found: list[Found] = []
        self.is_complete = False
        self._progress: Progress = unwatched
        self._rest = self._lazily(find)

    def find_up_to(self, number: int, progress: Progress) -> None:
        self._progress = progress
        self.found += islice(self._rest, number)

    def find_rest(self, progress: Progress) -> None:
        self._progress = progress
        try:
            for found in self._rest:
                self.found.append(found)
        except InputError as error:
            self.found.append(Found.unreadable("the rest", error))
        finally:
            self.is_complete = True

    def _lazily(self, find: Callable[[Progress], Iterable[Found]]) -> Iterator[Found]:
        """One search, which reports to whichever job is waiting for it."""
        yield from find(lambda share: self._progress(share))
