"""From characters that are placed on a page to its letters, lines and grids.

Only where a character stands counts, and not the order in which it is stored.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import (
    is_right_to_left,
    letters,
    one_per_letter,
    with_turkish_i,
    written,
)
from wordsearch.grid import GAP, Grid
from wordsearch.photos.grid_edges import could_be_another
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.vision.lattice import (
    SMALLEST_GRID,
    Lattice,
    could_be_grid,
    distinct,
    find_lattices,
)
from wordsearch.photos.vision.marks import Marks
from wordsearch.text import bits
from wordsearch.values.class_set import CODE_PATTERN, code_of

UNKNOWN = "\ufffd"
"""Stands for a glyph whose font does not say what it is."""
_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ft", "ti", "tt", "tti", "tf", "Th", "st", "ct", "f")
_CAPITAL = 0.7  # of a character's box, which is as high as its line
_TOUCHING, _WORD_GAP, _COLUMN_GAP = 0.05, 0.2, 0.8  # in line heights
_SAME_LINE = 0.3  # line heights between the baselines of neighbours
_DOUBLED = 0.3  # of its width: a letter printed again so near is bold or has a shadow
_ROW_GAP, _ROW_SPACING = 2, 3  # line heights between typed letters, and between typed rows
_LEAST_PACKED_SIDE = 6  # fewer rows of letters with no spaces are as likely to be a list
# Accents that TeX prints on their own, over a letter, and the marks that they stand for.
_LOOSE_ACCENTS = {
    loose: unicodedata.lookup(f"COMBINING {name}")
    for looks, name in {
        "`ˋ": "GRAVE ACCENT", "´ˊ": "ACUTE ACCENT", "^ˆ": "CIRCUMFLEX ACCENT", "~˜": "TILDE",
        "¨": "DIAERESIS", "¸": "CEDILLA", "ˇ": "CARON", "˚": "RING ABOVE", "˘": "BREVE",
        "¯ˉ": "MACRON", "˙": "DOT ABOVE", "˛": "OGONEK", "˝": "DOUBLE ACUTE ACCENT",
    }.items()
    for loose in looks
}  # fmt: skip


class Glyph(NamedTuple):
    """A character and its box, in the pixels of the page's picture."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    baseline: float
    ink_x: float
    """The middle of its ink. An accent's box may have no width."""
    word: int
    """A number that characters share if they are stored with no space between them."""
    run: int = 0
    """The number of the text that it is stored in, in the order of storing."""

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def height(self) -> float:
        return self.bottom - self.top


class TypesetGrid(NamedTuple):
    """A grid that was found among the characters of a typeset page."""

    lattice: Lattice
    glyphs: list[Glyph]
    """The character at each mark of the lattice."""

    @property
    def grid(self) -> Grid:
        width, height = self.lattice.shape
        cells = [GAP] * (width * height)
        for (x, y), glyph in zip(self.lattice.cells.tolist(), self.glyphs, strict=True):
            cells[y * width + x] = glyph.text
        rows = ("".join(cells[at : at + width]) for at in range(0, len(cells), width))
        return Grid.from_rows(with_turkish_i("\n".join(rows)).split("\n"))


class Printed(NamedTuple):
    """What a page shows in type."""

    lines: list[list[Glyph]]
    """From the top down, each from left to right."""
    grids: list[TypesetGrid]
    has_picture: bool
    """Whether it also shows something that only the picture reader could read."""

    def pieces(self) -> list[PlacedText]:
        """The text outside its grids, parted wherever a line has a wide gap."""
        in_grids = {glyph for grid in self.grids for glyph in grid.glyphs}
        return [
            PlacedText(
                _text_of(run),
                (run[0].left, run[0].y),
                (run[-1].right, run[-1].y),
                max(glyph.height for glyph in run),
            )
            for line in self.lines
            for run in _runs([glyph for glyph in line if glyph not in in_grids], _COLUMN_GAP)
        ]

    def stored_lines(self) -> Iterator[str]:
        """Its texts in the order in which they are stored, and a grid as rows with tabs in them."""
        grid_of: dict[Glyph, Grid] = {}
        for typeset in self.grids:
            grid_of |= dict.fromkeys(typeset.glyphs, typeset.grid)
        glyphs = sorted((glyph for line in self.lines for glyph in line), key=lambda g: g.run)
        for grid, group in groupby(glyphs, lambda glyph: grid_of.get(glyph) or glyph.run):
            if isinstance(grid, Grid):
                rows = map(one_per_letter, grid.rows)
                yield from ("\t".join(written(cell).strip() for cell in row) for row in rows)
            else:
                cells = _spaced(list(group))
                yield "".join(cells[::-1] if is_right_to_left("".join(cells)) else cells)


def with_ligatures(piece: PlacedText, grid: Grid) -> PlacedText:
    """The piece with each unknown glyph read as the joined letters that make a word.

    Several in a row are a line to write on, and one before those is its label's colon.
    """

    def mended(word: re.Match[str]) -> str:
        guesses = [word[0].replace(UNKNOWN, joined) for joined in _LIGATURES]
        held = bits.WordSavings(grid).savings(guesses)
        known = [guess for guess in guesses if guess in held or is_english(letters(guess))]
        return max(known, key=lambda guess: held.get(guess, -1), default=word[0])

    if UNKNOWN not in piece.text:
        return piece
    text = re.sub(rf"(?:(?<=\w){UNKNOWN}\s*)?{UNKNOWN}{{3,}}", ": ___", piece.text)
    return piece._replace(text=re.sub(rf"\w*{UNKNOWN}\w+|\w+{UNKNOWN}", mended, text))


def printed_from(glyphs: list[Glyph], has_picture: bool) -> Printed:
    """A page, from its characters in the order in which they are stored."""
    lines = lines_of(glyphs)
    lettered = [[glyph for glyph in line if len(letters(glyph.text)) == 1] for line in lines]
    text = "\n".join("".join(glyph.text for glyph in line) for line in lines)
    if codes := re.findall(CODE_PATTERN, text):
        # It is one of the app's own pages, where any grid is typed, with every letter apart.
        apart = [[run[0] for run in _runs(line, _TOUCHING) if len(run) == 1] for line in lettered]
        whole = _grids(apart, seeks_shapes=False)
        is_all = sorted(code_of(typeset.grid) for typeset in whole) == sorted(codes)
        return Printed(lines, whole if is_all else _grids(apart), False)
    return Printed(lines, _grids(lettered), has_picture)


def lines_of(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Some characters in lines, from the top down and each from left to right."""
    glyphs = [g for g in _with_accents(list(_apart(glyphs))) if g.height and g.right > g.left]
    return [_without_doubles(line) for line in _lines(glyphs)]


def _apart(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """The letters of a ligature, such as ffi, come with one box. Each gets its share of it."""
    for _, same in groupby(glyphs, lambda g: (g.left, g.top, g.right, g.text.isalpha())):
        group = list(same)
        first = group[0]
        if len(group) == 1 or not first.text.isalpha():
            yield from group
            continue
        edges = np.linspace(first.left, first.right, len(group) + 1).tolist()
        for glyph, (left, right) in zip(group, pairwise(edges), strict=True):
            yield glyph._replace(left=left, right=right)


def _with_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """Each accent joined to its letter: the nearer of those stored before and after it."""
    texts = [glyph.text for glyph in glyphs]
    for at, accent in enumerate(glyphs):
        if not _is_accent(accent.text):
            continue
        near = (range(at - 1, max(-1, at - 4), -1), range(at + 1, min(len(glyphs), at + 4)))
        bases = [next((i for i in side if not _is_accent(glyphs[i].text)), at) for side in near]
        bases = [i for i in bases if i != at and abs(glyphs[i].y - accent.y) < glyphs[i].height]
        under = [i for i in bases if glyphs[i].left < accent.ink_x < glyphs[i].right]
        is_loose = accent.text in _LOOSE_ACCENTS
        for base in (under if is_loose else under + bases)[:1]:
            letter = texts[base].replace("ı", "i")  # which lost its dot to make room
            mark = _LOOSE_ACCENTS.get(accent.text, accent.text)
            texts[base], texts[at] = unicodedata.normalize("NFC", letter + mark), ""
    return [
        g if g.text == t else g._replace(text=t) for g, t in zip(glyphs, texts, strict=True) if t
    ]


def _is_accent(char: str) -> bool:
    return char in _LOOSE_ACCENTS or unicodedata.category(char)[0] == "M"


def _lines(glyphs: list[Glyph]) -> list[list[Glyph]]:
    lines: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.baseline):
        first = lines[-1][0] if lines else None
        if first and glyph.baseline - first.baseline < _SAME_LINE * min(first.height, glyph.height):
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return [sorted(line, key=lambda glyph: glyph.x) for line in lines]


def _without_doubles(line: list[Glyph]) -> list[Glyph]:
    return line[:1] + [
        glyph
        for last, glyph in pairwise(line)
        if glyph.text != last.text or glyph.x - last.x > _DOUBLED * (glyph.right - glyph.left)
    ]


def _gap(last: Glyph, glyph: Glyph) -> float:
    return (glyph.left - last.right) / max(last.height, glyph.height)


def _runs(line: list[Glyph], widest_gap: float) -> list[list[Glyph]]:
    cuts = [at for at, pair in enumerate(pairwise(line), 1) if _gap(*pair) > widest_gap]
    return [line[start:stop] for start, stop in pairwise([0, *cuts, len(line)]) if line]


def _spaced(run: list[Glyph]) -> list[str]:
    """A run's characters from left to right, with its spaces."""
    cells = [run[0].text]
    for last, glyph in pairwise(run):
        is_parted = _gap(last, glyph) > (_WORD_GAP if last.word == glyph.word else _TOUCHING)
        cells += [" ", glyph.text] if is_parted else [glyph.text]
    return cells


def _text_of(run: list[Glyph]) -> str:
    """A run's text, in the order in which it is read."""
    if not any(map(is_right_to_left, cells := _spaced(run))):
        return "".join(cells)
    # Numbers and Latin words inside it still run from left to right.
    parts = groupby(cells, lambda cell: cell.isalnum() and not is_right_to_left(cell))
    forwards = [["".join(part)] if is_forwards else list(part) for is_forwards, part in parts]
    text = "".join([cell for part in forwards for cell in part][::-1])
    return re.sub("[\ufb1d-\ufeff]", _plain_form, text)


def _plain_form(shaped: re.Match[str]) -> str:
    """An Arabic or Hebrew letter, in place of the form that it takes beside its neighbours."""
    return unicodedata.normalize("NFKC", shaped[0])


def _grids(lines: list[list[Glyph]], seeks_shapes: bool = True) -> list[TypesetGrid]:
    glyphs = [glyph for line in lines for glyph in line]
    marks = _marks(glyphs)
    at_centre = dict(zip(map(tuple, marks.centres.tolist()), glyphs, strict=True))
    found = find_lattices(marks) if seeks_shapes else ()
    lattices = [lattice for lattice in found if could_be_grid(lattice, marks)]
    typed = list(_typed_rows(lines))
    # In a typewriter's font, a sentence next to packed rows stands in their columns too.
    packed = [rows for rows, is_spaced in typed if not is_spaced]
    lattices = [lattice for lattice in lattices if not any(map(lattice.overlaps, packed))]
    kept: list[TypesetGrid] = []
    for lattice in distinct([*lattices, *(rows for rows, _ in typed)]):
        members = [at_centre[tuple(centre)] for centre in lattice.centres.tolist()]
        grid = _without_numbers(TypesetGrid(lattice, members))
        is_another = all(could_be_another(lattice, better.lattice) for better in kept)
        if is_another and not _is_words(grid, kept):
            kept.append(grid)
    return kept


def _marks(glyphs: Sequence[Glyph]) -> Marks:
    centres = np.array([(glyph.x, glyph.y) for glyph in glyphs], np.float32).reshape(-1, 2)
    return Marks(centres, np.array([glyph.height * _CAPITAL for glyph in glyphs]))


def _typed_rows(lines: list[list[Glyph]]) -> Iterator[tuple[Lattice, bool]]:
    """Rows of one length under each other, and whether their letters are spaced.

    In a proportional font, their columns are not straight.
    """
    stacks: list[list[list[Glyph]]] = []
    for row in (run for line in lines for run in _runs(line, _ROW_GAP)):
        if len(row) < SMALLEST_GRID or len({_gap(*pair) > _TOUCHING for pair in pairwise(row)}) > 1:
            continue
        above = next((stack for stack in stacks if _is_next_row(stack[-1], row)), None)
        if above:
            above.append(row)
        else:
            stacks.append([row])
    for rows in stacks:
        is_spaced = _gap(*rows[0][:2]) > _TOUCHING
        if min(len(rows), len(rows[0])) >= (SMALLEST_GRID if is_spaced else _LEAST_PACKED_SIDE):
            cells = np.array([(x, y) for y, row in enumerate(rows) for x in range(len(row))])
            marks = _marks([glyph for row in rows for glyph in row])
            yield Lattice(cells, *marks, is_ragged=True), is_spaced


def _is_next_row(above: list[Glyph], row: list[Glyph]) -> bool:
    is_under = above[0].left < row[len(row) // 2].x < above[-1].right
    return (
        len(row) == len(above) and is_under and row[0].y - above[0].y < _ROW_SPACING * row[0].height
    )


def _is_words(typeset: TypesetGrid, better: list[TypesetGrid]) -> bool:
    """Whether it is only equally long words: they are English, or a better grid holds them."""
    words = [word for row in typeset.grid.rows for word in row.split() if len(word) > 2]
    in_order = sorted(typeset.glyphs, key=lambda glyph: (glyph.baseline, glyph.x))
    is_packed = median(_gap(*pair) for pair in pairwise(in_order)) < _TOUCHING
    known = set(filter(is_english, words)) if is_packed else set()
    is_language = 2 * sum(len(word) for word in words if word in known) > len(typeset.glyphs)
    return is_language or bits.is_list_of(typeset.grid, [other.grid for other in better])


def _without_numbers(typeset: TypesetGrid) -> TypesetGrid:
    """The grid without the row and column numbers round its letters."""
    is_digit, cells = np.array([g.text.isdigit() for g in typeset.glyphs]), typeset.lattice.cells
    if not 0 < is_digit.mean() < 0.5:
        return typeset
    low, high = cells[~is_digit].min(axis=0), cells[~is_digit].max(axis=0)
    is_kept = ((cells >= low) & (cells <= high)).all(axis=1)
    glyphs = [typeset.glyphs[at] for at in np.flatnonzero(is_kept)]
    return TypesetGrid(typeset.lattice.kept(is_kept), glyphs)
