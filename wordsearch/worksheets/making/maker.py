"""Making a puzzle in which every word stands exactly once, and nothing rude does."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import ceil, sqrt
from random import Random
from typing import cast

from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.spelling import letters, speller, with_turkish_i
from wordsearch.common.work import InputError, Progress, unwatched
from wordsearch.direction import AXES, Direction
from wordsearch.grid import Grid
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.solution import Match
from wordsearch.values.class_set import RECTANGLE
from wordsearch.worksheets.making.filler import DraftGrid, alphabet_for
from wordsearch.worksheets.making.shapes import cells_of
from wordsearch.worksheets.making.spec import MAX_MADE_SIDE, NoRoomError, PuzzleSpec, Size

_ATTEMPTS = 24
ROOMY_ATTEMPTS = 6  # a size that needs more may fail with another seed
_WORTH_RETRYING = 4  # words left out; luck does not find room for more
_CELLS_PER_LETTER = 1.7  # leaves about as much filler as puzzle books do
_FIRST_SIDE = 8
_SHAPED_SIDE = 13  # in fewer cells a shape is hard to recognise
ELBOW_ROOM = 2  # cells beyond the longest word, which would otherwise wall the grid in two


def make_puzzle(spec: PuzzleSpec, progress: Progress = unwatched) -> Puzzle:
    """A puzzle that holds every entry, or an InputError. The same spec gives the same puzzle."""
    spec.check()
    maker = Maker(spec, progress)
    if not spec.size:
        grid = maker.grow((maker.usual_side, maker.usual_side))
    elif fitted := maker.make(spec.size, _ATTEMPTS):
        grid = fitted
    else:
        left_out, grid = maker.left_out, maker.grow(spec.size)
        raise NoRoomError(left_out, spec.size, (grid.height, grid.width))
    return Puzzle(grid, spec.entries, title=spec.title, clues=spec.clues)


class Maker:
    """Makes grids of one spec, at any size."""

    def __init__(self, spec: PuzzleSpec, progress: Progress) -> None:
        self._spec, self._progress = spec, progress
        own = letters(with_turkish_i("".join(spec.entries) + spec.message))
        spell = speller("" if spec.has_plain_letters else own)
        self.message = spell(spec.message)
        self._entries = {spell(entry): entry for entry in spec.entries}
        self.words: list[str] = []
        for word in sorted(self._entries, key=len, reverse=True):
            if word[::-1] not in self.words:  # STOP has placed POTS already
                self.words.append(word)
        self._letters = sum(map(len, self.words))
        fullness = len(cells_of(spec.shape, _SHAPED_SIDE, _SHAPED_SIDE)) / _SHAPED_SIDE**2
        usual = ceil(sqrt((self._letters * _CELLS_PER_LETTER + len(self.message)) / fullness))
        least = _FIRST_SIDE if spec.shape == RECTANGLE else _SHAPED_SIDE
        self.usual_side = min(MAX_MADE_SIDE, max(usual, len(self.words[0]) + ELBOW_ROOM, least))
        self._is_varied = False
        self.left_out: list[str] = []
        """What the best failed attempt had no room for."""

    def grow(self, size: Size) -> Grid:
        """Make a grid at the first size, from this one up, that has room for every direction."""
        grid, largest = None, min(MAX_MADE_SIDE, max(size) + 2 * self.usual_side)
        for side in range(min(size), largest + 1):
            height, width = bigger = max(size[0], side), max(size[1], side)
            has_room = height * width >= self._letters + len(self.message)
            if has_room and max(bigger) >= len(self.words[0]):
                grid = (made := self.make(bigger, ROOMY_ATTEMPTS)) or grid
                if made and (self._is_varied or side >= self.usual_side + ELBOW_ROOM):
                    break
        if not grid:
            raise InputError(f"no clean puzzle can be made with {first_few(self.left_out)}")
        return grid

    def make(self, size: Size, attempts: int) -> Grid | None:
        """A grid that uses every direction or, failing that, any grid."""
        chance, clash, grid = Random(self._spec.seed), None, None
        self.left_out = []
        for number in range(attempts):
            attempt = _Attempt(size, self._spec, list(self._entries), chance)
            if left_out := self._write(attempt, number, clash):
                self.left_out = min(self.left_out or left_out, left_out, key=len)
                clash = attempt.clash or clash
                if len(self.left_out) > _WORTH_RETRYING:
                    break
            else:
                grid = attempt.draft.as_grid(*size)
                wanted = min(len(self.words), len(self._spec.directions))
                self._is_varied = len(attempt.used) >= wanted
                if self._is_varied:
                    break
        return grid

    def _write(self, attempt: "_Attempt", number: int, clash: Point | None) -> list[str]:
        """Write the words, the message and the filler, and give whatever there was no room for."""
        left_out = []
        for done, word in enumerate(self.words):
            self._progress(done / len(self.words))
            is_in_the_way = done == number % len(self.words)
            if not attempt.place(word, number > 0, clash if is_in_the_way else None):
                left_out.append(quoted(self._entries[word]))
                if len(left_out) == len(self.left_out):  # no better than an earlier attempt
                    return self.left_out
        if not left_out and not attempt.write(self.message):
            return ["the message"]
        if not left_out and not attempt.fill(alphabet_for("".join(self.words)), self._progress):
            return ["filler that spells nothing"]
        return left_out


class _Attempt:
    def __init__(self, size: Size, spec: PuzzleSpec, words: list[str], chance: Random) -> None:
        self._points = cells_of(spec.shape, *size)
        self._inside = set(self._points)
        self._starts = chance.sample(self._points, len(self._points))
        self._size, self._directions, self._chance = size, spec.directions, chance
        self.draft = DraftGrid({}, words)
        # A message may well spell what is rude only in another language, as CONGRATS does.
        self._for_message = DraftGrid(self.draft.letters, words, ("en", spec.language))
        self.used: Counter[Direction] = Counter()
        self.clash: Point | None = None
        """Where the message spelt something, for a word to get in its way next time."""
        self._axes: set[tuple[Point, Direction]] = set()
        self._cells_of: dict[str, list[Point]] = defaultdict(list)

    def place(self, word: str, packs_tightly: bool, through: Point | None) -> bool:
        for match in self._places(word, packs_tightly, through):
            cells, draft = match.points, self.draft
            new = {
                cell: c for cell, c in zip(cells, word, strict=True) if cell not in draft.letters
            }
            draft.letters |= new
            spelt = (found for cell in new for found in draft.words_through(cell))
            if new and all(map(set(cells).issuperset, spelt)):
                self.used[match.direction] += 1
                ways = (match.direction, match.direction.opposite)
                self._axes.update((cell, way) for cell in cells for way in ways)
                for cell, letter in new.items():
                    self._cells_of[letter].append(cell)
                return True
            for cell in new:
                del draft.letters[cell]
        return False

    def write(self, message: str) -> bool:
        free = [point for point in self._points if point not in self.draft.letters]
        for point, letter in zip(free, message, strict=False):
            self.draft.letters[point] = letter
            if spelt := next(self._for_message.words_through(point), None):
                self.clash = spelt[len(spelt) // 2]
                return False
        return len(free) >= len(message)

    def fill(self, alphabet: str, progress: Progress) -> bool:
        for done, point in enumerate(self._points):
            progress(done / len(self._points))
            if point not in self.draft.letters and not self.draft.fill(
                point, alphabet, self._chance
            ):
                return False
        return True

    def _places(self, word: str, packs_tightly: bool, through: Point | None) -> Iterator[Match]:
        """Where a word could go, best first: a new direction, a crossing, a rare direction."""
        ways = self._chance.sample(self._directions, len(self._directions))
        ways.sort(key=self.used.__getitem__)
        if word == word[::-1]:  # which is reported along one of the AXES, however it was meant
            ways = [way for way in ways if way in AXES] or ways
        unused = [way for way in ways if not self.used[way]]
        anchors = [
            (cell, at)
            for at, letter in enumerate(word)
            for cell in ([through] if through else self._cells_of[letter])
        ]
        self._chance.shuffle(anchors)
        first = self._chance.randrange(len(self._starts))
        starts = self._starts[first:] + self._starts[:first]
        for group in (unused, ways):
            crossing = (
                m for way in group for cell, at in anchors if (m := self._fit(word, cell, at, way))
            )
            yield from sorted(crossing, key=self._new_cells) if packs_tightly else crossing
            for way in group:
                yield from (match for cell in starts if (match := self._fit(word, cell, 0, way)))

    def _fit(self, word: str, cell: Point, at: int, way: Direction) -> Match | None:
        """The word with one of its letters on a cell, across any others and not along them."""
        (across, down), (height, width), written = way.point_shift, self._size, self.draft.letters
        x, y = cell.x - across * at, cell.y - down * at
        end_x, end_y = x + across * (len(word) - 1), y + down * (len(word) - 1)
        if not (0 <= x < width and 0 <= end_x < width and 0 <= y < height and 0 <= end_y < height):
            return None
        for step, letter in enumerate(word):
            point = cast(Point, (x + across * step, y + down * step))  # a plain pair is far quicker
            if point in written and (written[point] != letter or (point, way) in self._axes):
                return None
            if point not in self._inside:
                return None
        return Match(Point(x, y), way, len(word))

    def _new_cells(self, match: Match) -> int:
        return sum(point not in self.draft.letters for point in match.points)
