"""Choosing a page's letters and where each one stands: a grid, and a list of words under it."""

from typing import NamedTuple

import numpy as np

from wordsearch.photos.training import fonts
from wordsearch.photos.training.canvas import Dice
from wordsearch.photos.vision.alphabets import FOREIGN, HOW_OFTEN
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.views import CAPITAL

Cell = tuple[int, int]

_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# For each alphabet, its usual letters, and then those that each of some languages adds.
_LETTERS = {
    "Latin": f"""{_LATIN} ÁÉÍÓÚÑÜ ÁÉÍÓÚÑÜ ÑÑ ÁÀÂÃÇÉÊÍÓÔÕÚ ÁÂÃÇÉÊÍÓÔÕÚ ÀÂÇÉÈÊËÎÏÔÙÛŒ ÄÖÜß ÅÄÖÆØ
        ÀÈÉÌÒÙ ĄĆĘŁŃÓŚŹŻ ÁČĎÉĚÍŇŘŠŤŮÝŽ ÇĞİÖŞÜı ÁÉÍÓÖŐÚÜŰ ĂÂÎŞŢ ĀĒĪŪĖĮŲČŠŽ ĐÞÆĆČŠŽ""",
    "Cyrillic": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ ІЇЄҐЎ ЈЉЊЋЂЏ",
    "Greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ άέήίόύώϊς",
}
# The first and last codes of Hebrew, Arabic, Devanagari, Thai, Georgian, kana, Chinese and Korean.
_FOREIGN = (
    (0x5D0, 0x5EA), (0x627, 0x63A), (0x915, 0x939), (0xE01, 0xE2E), (0x10D0, 0x10F0),
    (0x3042, 0x3093), (0x30A2, 0x30F3), (0x4E00, 0x4EFF), (0xAC00, 0xACFF),
)  # fmt: skip
_GRID_SIDE = 270  # pixels, roughly
FEWEST_CELLS = 7
"""Along each side of a grid, which the tracer is shown at once."""


class Letter(NamedTuple):
    """One printed letter of a training grid."""

    char: str
    alphabet: str
    glyph: fonts.Glyph
    spot: Cell
    """The pixel at its centre."""
    room: float
    """How far off its neighbour's centre is, at least."""


class Setting(NamedTuple):
    """How a training grid is laid out and printed."""

    size: tuple[int, int]
    origin: Array
    pitch: Array
    shape: tuple[int, int]
    cells: dict[Cell, Letter]
    words: list[list[Letter]]

    def centre(self, cell: Cell | Array) -> Array:
        return np.asarray(self.origin + self.pitch * cell)


def typeset(dice: Dice, list_odds: float) -> Setting:
    """A small page. `list_odds` are the odds that it has words as well as a grid."""
    alphabet = dice.one_of(HOW_OFTEN)
    pool = _letters(dice, alphabet)
    pitch = _pitch(dice, [glyph for _, glyph in pool])
    list_height = dice.randint(70, 170) if dice.chance(list_odds) else 0
    room = np.array((_GRID_SIDE, _GRID_SIDE - list_height / 2))
    columns, rows = np.clip(room // pitch, FEWEST_CELLS, 12).astype(int).tolist()
    origin = np.array([fonts.GLYPH / 2 + step * dice.uniform(0.1, 1) for step in pitch])
    width, bottom = (2 * origin + pitch * (columns - 1, rows - 1)).astype(int).tolist()
    setting = Setting((width, bottom + list_height), origin, pitch, (columns, rows), {}, [])
    is_set_left, stray = dice.chance(0.06), dice.choice((0, 0, 0, 0.7))
    for cell in _cells(dice, columns, rows):
        char, glyph = dice.choice(pool)
        x, y = setting.centre(cell) + np.array([dice.gauss(0, stray) for _ in "xy"])
        x += (glyph.width - CAPITAL * 0.7) / 2 if is_set_left else 0
        setting.cells[cell] = Letter(char, alphabet, glyph, (round(x), round(y)), min(pitch))
    if list_height:
        if alphabet == FOREIGN or dice.chance(0.6):
            alphabet = dice.one_of(HOW_OFTEN | {"small Latin": 45, FOREIGN: 0})
            pool = _letters(dice, alphabet)
        setting.words.extend(_words(dice, alphabet, pool, bottom, setting.size))
    return setting


def _letters(dice: Dice, alphabet: str) -> list[tuple[str, fonts.Glyph]]:
    """Letters for a grid, of one language and in one font."""
    if alphabet == FOREIGN:
        first, last = dice.choice(_FOREIGN)
        usual, added = "".join(map(chr, range(first, last + 1))), ""
    elif alphabet == "digits":
        usual, added = "0123456789", ""
    else:
        usual, *languages = next(v for name, v in _LETTERS.items() if name in alphabet).split()
        added = dice.choice(languages) if dice.chance(0.36) else ""
        if alphabet.startswith("small"):
            usual, added = " ".join(usual).lower()[::2], added.replace("İ", "").lower()
        else:
            added = "".join(char for char in added if char.isupper() or char == "ß")
    font = fonts.pick(dice, usual[:4] + usual[-1])
    return [(c, glyph) for c in usual + added if (glyph := fonts.glyph(font, c))]


def _pitch(dice: Dice, glyphs: list[fonts.Glyph]) -> Array:
    """The steps across and down. Some grids are set as close as a typewriter's words."""
    closest = float(np.percentile([glyph.advance for glyph in glyphs], 90))
    if dice.chance(0.13):
        return np.array((closest * dice.uniform(1, 1.2), CAPITAL * dice.uniform(1.3, 2)))
    down = CAPITAL * (dice.uniform(1.35, 2.3) if dice.chance(0.7) else dice.uniform(1.2, 4.8))
    ratio = dice.choices((1, dice.uniform(0.75, 1.35), dice.ratio(0.45, 2)), (5, 4, 1))[0]
    return np.array((max(closest, down * ratio), down))


def _cells(dice: Dice, columns: int, rows: int) -> list[Cell]:
    """All of a rectangle, or the part of it that a shape covers."""
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    if dice.chance(0.8):
        return cells
    is_kept = dice.noise((rows, columns), 4) > -0.4
    if dice.chance(0.5):  # its corners are cut off
        down, across = np.mgrid[:rows, :columns]
        reach = np.minimum(down, down[::-1]) + np.minimum(across, across[:, ::-1])
        is_kept = reach >= dice.randint(1, 3)
    return [(x, y) for x, y in cells if is_kept[y, x]] or cells


def _words(
    dice: Dice, alphabet: str, pool: list[tuple[str, fonts.Glyph]], top: int, size: Cell
) -> list[list[Letter]]:
    words, margin = [], fonts.GLYPH // 2
    tracking, leading = dice.choice((-1, 0, 0, 1, 2.5)), round(CAPITAL * dice.uniform(1.4, 2.4))
    for y in range(top, size[1] - margin, leading):
        x = margin + dice.uniform(0, 50)
        while x < size[0] - margin:
            word = []
            for char, glyph in dice.choices(pool, k=dice.randint(3, 11)):
                if x + glyph.bearing < size[0] - margin:
                    spot = (round(x + glyph.bearing), y)
                    word.append(Letter(char, alphabet, glyph, spot, glyph.advance))
                x += glyph.advance + tracking
            words.append(word)
            x += dice.choice((12, dice.uniform(25, 90)))
    return [word for word in words if len(word) > 1]
