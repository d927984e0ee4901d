"""Which words are listed, and which of them are selected."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.common.point import Point
from wordsearch.common.progress import Progress
from wordsearch.common.spelling import letters
from wordsearch.solution import Result


class Selection(NamedTuple):
    listed: Sequence[Result] = ()
    rows: Sequence[int] = ()
    place: int = 0
    """Which match or near miss of a single word is shown."""
    cell: Point | None = None
    """The clicked letter, if that selected several words or none."""
    is_narrowed: bool = False
    """Whether only one kind of fault is listed."""

    @property
    def results(self) -> list[Result]:
        return [self.listed[row] for row in self.rows]

    @property
    def only(self) -> Result | None:
        return self.listed[self.rows[0]] if len(self.rows) == 1 else None


def of_word(listed: Sequence[Result], word: str | None) -> Selection:
    rows = [] if word is None else [at for at, result in enumerate(listed) if result.word == word]
    return Selection(listed, rows)


def containing(listed: Sequence[Result], text: str) -> Selection:
    """A search of the list alone, which says nothing of the grid."""
    wanted = letters(text)
    fitting = [result for result in listed if wanted in letters(result.word)]
    return Selection(fitting, [0] if fitting else [])


def through(listed: Sequence[Result], cell: Point, progress: Progress) -> Selection:
    """The words that pass through a cell."""
    places = {}
    for row, result in enumerate(listed):
        progress(row / len(listed))
        passing = (at for at, match in enumerate(result.matches) if cell in match.points)
        if (place := next(passing, None)) is not None:
            places[row] = place
    if len(places) == 1:
        return Selection(listed, list(places), next(iter(places.values())))
    return Selection(listed, list(places), cell=cell)
