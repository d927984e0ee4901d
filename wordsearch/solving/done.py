"""Which words a picture shows to have been found already."""

from collections.abc import Mapping

from wordsearch.common.spelling import letters
from wordsearch.picture import Picture
from wordsearch.solution import Result, Solution

_NO_CHOICES: Mapping[str, bool] = {}


def with_done(
    solution: Solution, picture: Picture | None, chosen: Mapping[str, bool] = _NO_CHOICES
) -> Solution:
    """The solution with its done words: those marked in the grid or list, unless `chosen` says."""
    if not picture or not picture.pen:
        return solution
    lines = {result.word: _marked_lines(result, picture) for result in solution.results}
    marked = [line for some in lines.values() for line in some]

    def is_marked(result: Result) -> bool:
        """Whether a word's line is marked. A ring round SUNDAY is not one round SUN."""
        own = [line for line in lines[result.word] if not any(line < other for other in marked)]
        return bool(own) or 0 < len(result.places) == len(lines[result.word])

    done = frozenset(
        result.word
        for result in solution.results
        if chosen.get(result.word, letters(result.word) in picture.struck or is_marked(result))
    )
    return solution._replace(done=done)


def _marked_lines(result: Result, picture: Picture) -> list[set[object]]:
    return [set(place.points) for place in result.places if picture.is_marked(place.points)]
