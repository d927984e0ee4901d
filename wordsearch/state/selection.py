"""Which words are listed and selected, and what to light up and say about them."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from wordsearch.common.palette import Role
from wordsearch.common.plain_text import first_few, shortened
from wordsearch.common.spelling import letters
from wordsearch.common.work import Progress
from wordsearch.grid import Grid
from wordsearch.point import Point
from wordsearch.solution import Match, NearMiss, Result, Solution
from wordsearch.solving import describe, near_miss
from wordsearch.solving.solver import look_up
from wordsearch.values.picture import Picture

_MAX_LIT = 500  # places; the one being described is always among them


class Selection(NamedTuple):
    """The words that are listed, and which of them are selected."""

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


def search(
    solution: Solution, picture: Picture | None, text: str, is_hidden: bool, progress: Progress
) -> Selection:
    """The words that fit a typed text, listed or not.

    While the answers are hidden, listed words come first and alone, so that no hint is given away.
    """
    fitting = [result for result in solution.results if letters(text) in letters(result.word)]
    results = fitting if is_hidden and fitting else list(look_up(solution, text, progress))
    if picture and picture.odds and not (fitting or results[0].matches):
        from wordsearch.photos.settling import place_of  # only a picture needs NumPy

        if place := place_of(text, solution.puzzle.grid, picture):
            results[0] = Result(text, (place,))
    return Selection(results, [0])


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


class Highlight(NamedTuple):
    """The cells that are lit for a selection, and what is said of it."""

    text: str = ""
    roles: Mapping[Point, Role] = {}
    focus: Sequence[Point] = ()
    """The cells to scroll into view."""
    match: Match | None = None
    """The place that is described."""
    miss: NearMiss | None = None
    """The near miss that is shown, which can be corrected."""
    part: tuple[range, range] = (range(0), range(0))
    """The columns and rows that a hint tints."""
    paths: Sequence[Sequence[Point]] = ()
    """The lines of cells that lie in a capsule: amber for a near miss, and else green."""

    def role_at(self, point: Point) -> Role | None:
        is_tinted = point.x in self.part[0] and point.y in self.part[1]
        return self.roles.get(point, Role.HINTED if is_tinted else None)


def on_word(result: Result, place: int = 0) -> Highlight:
    """The highlight for one of a word's matches or, failing those, of its near misses."""
    word, total = shortened(result.word), len(result.places)
    which = f" ({place + 1:,} of {total:,})" if total > 1 else ""
    if result.matches:
        match = result.matches[place]
        lit = _lit(f"{word}: {describe.place(match)}{which}", [*result.matches[:_MAX_LIT], match])
        return lit._replace(focus=match.points, match=match)
    if result.near_misses:
        miss = result.near_misses[place]
        points = miss.place.points
        roles = dict.fromkeys(points, Role.NEAR) | {points[at]: Role.ODD for at in miss.odd}
        where = f"{describe.place(miss.place)}{which}"
        text = f"{word} is nearly at {where}, with {describe.EDITS[miss.edit]}."
        return Highlight(text, roles, points, miss.place, miss, paths=miss.place.strokes)
    if len(letters(result.word)) < near_miss.MIN_LENGTH:
        reason = f"Only words of {near_miss.MIN_LENGTH} letters or more are checked for typos."
    else:
        reason = "No line was found that is one letter away from it."
    return Highlight(f"{word} is not in the grid. {reason}")


def on_letter(results: Sequence[Result], point: Point) -> Highlight:
    """The highlight for the words that pass through a cell."""
    cell = point.in_words
    if not results:
        return Highlight(f"No listed word uses {cell}.")
    matches = (match for result in results for match in result.matches if point in match.points)
    words = first_few([shortened(result.word) for result in results])
    return _lit(f"Through {cell}: {words}", list(islice(matches, _MAX_LIT)))


def on_hint(result: Result, hints_given: int, grid: Grid) -> Highlight:
    """The highlight for a hidden word, which tells only as much as its hints so far."""
    word = shortened(result.word)
    if hints_given == 0:
        return Highlight(f"Stuck on {word}? Ask for a hint.")
    if not result.places:
        return on_word(result)
    match = result.places[0]
    if hints_given == 1:
        return _on_part(word, match.start, grid)
    subject = word if result.matches else f"{word} is only nearly there. It"
    where = match.start.in_words
    if hints_given > 2 and match.length > 1:
        where += f", going {describe.HEADINGS[match.direction]}{' at first' if match.bends else ''}"
    return Highlight(f"{subject} starts at {where}.", {match.start: Role.FIRST}, [match.start])


def _on_part(word: str, start: Point, grid: Grid) -> Highlight:
    def half(at: int, size: int, names: tuple[str, str]) -> tuple[range, str]:
        middle = (size + 1) // 2
        lines, name = (range(middle), names[0]) if at < middle else (range(middle, size), names[1])
        return lines, name if size > 1 else ""

    columns, side = half(start.x, grid.width, ("left", "right"))
    rows, end = half(start.y, grid.height, ("top", "bottom"))
    part = f"{end} {side}".strip() or "only"
    middle = Point(columns[len(columns) // 2], rows[len(rows) // 2])
    text = f"{word} starts in the {part} part of the grid."
    return Highlight(text, focus=[middle], part=(columns, rows))


def on_stroke(start: Point, end: Point) -> Highlight:
    """The highlight for a player's drag: its ends and, if they are in line, the cells between."""
    across, down = end.x - start.x, end.y - start.y
    steps = max(abs(across), abs(down))
    cells = [end]
    if steps and all(abs(distance) in (0, steps) for distance in (across, down)):
        cells = [
            start.move_point(Point(across // steps, down // steps), n) for n in range(steps + 1)
        ]
    roles = dict.fromkeys(cells, Role.SELECTED) | {start: Role.FIRST}
    return Highlight("Now go to the word's other end.", roles, paths=[cells])


def _lit(text: str, matches: Sequence[Match]) -> Highlight:
    roles = {point: Role.SELECTED for match in matches for point in match.points}
    roles |= {match.start: Role.FIRST for match in matches}
    return Highlight(text, roles, paths=[path for match in matches for path in match.strokes])
