"""The reader's one principle: the best reading describes the file in the fewest bits.

Random letters are cheapest as a grid, and language is cheapest as words. A listed word that the
grid holds need not be spelt twice. Whatever breaks a pattern has to be pointed out, at a price.
"""

from collections import Counter
from collections.abc import Collection
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import log2

from wordsearch.common.dictionary import is_english, load_dictionary
from wordsearch.common.spelling import spellers
from wordsearch.common.work import Progress, unwatched
from wordsearch.direction import Direction
from wordsearch.grid import GAP, Grid
from wordsearch.sweep import occurring

LETTER = log2(26)
WORD_END = 5.0
"""Where a word stops: one of some thirty lengths."""
ENGLISH_WORD = 16.0
"""The bits that pick one English word from some 65,000."""
ODDITY = 6.0
"""The bits for any break from a pattern, which is taken to happen one time in 64."""
MISSING = 4.0
"""An entry that the grid lacks, taken to be one in 16. That is likelier than an oddity."""
LONGEST_WORD = 30
"""A longer run of letters is not language, whatever it spells."""

_SAMPLED_WORDS = 4000  # enough to learn which letters follow which
_WORDS_PER_SWEEP = 200  # for fewer, searching the lines for each is quicker


@lru_cache(maxsize=4096)
def as_word(word: str) -> float:
    """The cost of a run of capitals as a word of some language."""
    if len(word) > LONGEST_WORD:
        return as_gibberish(len(word))
    odds = _odds_of_pairs()
    # Half as English pairs its letters and half at random, which suits other languages too.
    spelt = sum(-log2((odds.get(pair, 0) + 2**-LETTER) / 2) for pair in pairwise(f" {word}"))
    spelt = spelt if word.isascii() and word.isalpha() else len(word) * LETTER
    return min(spelt, ENGLISH_WORD) if is_english(word) else spelt + WORD_END


def oddity_if(is_odd: object) -> float:
    """The cost of an oddity, if there is one."""
    return ODDITY if is_odd else 0


def as_gibberish(length: int) -> float:
    """The most that a word can cost: no pair of its letters is English."""
    return length * (LETTER + 1) + WORD_END


def as_place(grid: Grid) -> float:
    """The cost of saying where a word starts, and which way it runs."""
    return log2(len(Direction) * len(grid.cells))


def is_list_of(rows: Grid, grids: Collection[Grid]) -> bool:
    """Whether rows of letters are cheaper as the words of some grid than as a grid of their own.

    A row may start with a bullet that was read as a letter.
    """
    words = [word for row in rows.rows for word in row.split()]
    is_ragged = len(words) == len(rows.rows) and GAP in rows.cells
    for grid in grids:
        if len(grid.cells) < 2 * sum(map(len, words)) and not (is_ragged and GAP not in grid.cells):
            continue  # it may be the grid's key
        saved = WordSavings(grid).savings({part for w in words for part in (w, w[1:]) if part})
        if sum(saved.get(word) or saved.get(word[1:], -MISSING) for word in words) > ODDITY:
            return True
    return False


@cache
def _odds_of_pairs() -> dict[tuple[str, str], float]:
    words = load_dictionary("common").words
    text = " ".join(words[:: len(words) // _SAMPLED_WORDS])
    firsts = Counter(text)
    return {pair: count / firsts[pair[0]] for pair, count in Counter(pairwise(text)).items()}


class WordSavings:
    """Finds which words are in a grid, and how many bits each saves."""

    def __init__(self, grid: Grid, progress: Progress = unwatched) -> None:
        self.grid, self._progress = grid, progress
        self._place = as_place(grid)
        self._spellers = spellers(grid.cells)
        self.spell = self._spellers[0]

    def savings(self, texts: Collection[str]) -> dict[str, float]:
        """The texts that the grid holds, each with its letters' bits less those of its place.

        So a word short enough to turn up by chance saves nothing.
        """
        if len(texts) > _WORDS_PER_SWEEP:
            held = occurring(self.grid, texts, self._progress)
        else:
            held = set(filter(self._holds, texts))
        return {text: max(0, len(self.spell(text)) * LETTER - self._place) for text in held}

    def _holds(self, text: str) -> bool:
        words = {spell(text) for spell in self._spellers} - {""}
        return any(word in self._lines or word[::-1] in self._lines for word in words)

    @cached_property
    def _lines(self) -> str:
        """Every line of the grid. With a space after each row, every so many letters make one."""
        width, cells = self.grid.width, self.grid.cells
        text = "".join(f"{cells[at : at + width]} " for at in range(0, len(cells), width))
        steps = (1, width, width + 1, width + 2)
        return " ".join(text[start::step] for step in steps for start in range(step))
