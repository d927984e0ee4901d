"""Random boards."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from boggle.board import Board, check_board_size
from wordsearch.common.spelling import speller, written

# The dice of Boggle (the current set), Big Boggle Deluxe and Super Big Boggle, from public
# printed that agree with each other. A capital starts a face, and a dot is a blocked one.
DICE = {
    (4, 4): """
        AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
        DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ""",
    (5, 5): """
        AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ
        CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT
        EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU""",
    (6, 6): """
        ...EIO AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU
        AEGMNN AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT
        CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST
        EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU""",
}

# Occurrences per thousand letters of English text.
LETTER_FREQUENCIES = {
    "A": 82, "B": 15, "C": 28, "D": 43, "E": 127, "F": 22, "G": 20, "H": 61, "I": 70,
    "J": 2, "K": 8, "L": 40, "M": 24, "N": 67, "O": 75, "P": 19, "Q": 1, "R": 60,
    "S": 63, "T": 91, "U": 28, "V": 10, "W": 24, "X": 2, "Y": 20, "Z": 1,
}  # fmt: skip
_SAMPLED_WORDS = 5000


class Roll(NamedTuple):
    """Dice as they lie, row by row."""

    tiles: tuple[str, ...]
    width: int
    throw: Callable[[int], str]
    """Gives another face of the die at a place."""

    @property
    def board(self) -> Board:
        starts = range(0, len(self.tiles), self.width)
        return Board(tuple(self.tiles[at : at + self.width] for at in starts))

    def with_die_thrown(self, at: int) -> "Roll":
        return self._replace(tiles=(*self.tiles[:at], self.throw(at), *self.tiles[at + 1 :]))


def random_board(height: int = 4, width: int = 4, *, seed: int | None = None) -> Board:
    """Roll the real dice where the size has some, and otherwise draw by letter frequency."""
    return roll(height, width, Random(seed)).board


def roll(height: int, width: int, chance: Random) -> Roll:
    check_board_size(height, width)
    dice = [faces(die) for die in DICE.get((height, width), "").split()]
    chance.shuffle(dice)

    def throw(at: int) -> str:
        if dice:
            return chance.choice(dice[at])
        return chance.choices([*LETTER_FREQUENCIES], [*LETTER_FREQUENCIES.values()])[0]

    return Roll(tuple(map(throw, range(height * width))), width, throw)


def roll_for(words: Sequence[str], own_letters: str, size: tuple[int, int], chance: Random) -> Roll:
    """Dice with a word list's letters, without accents but for its `own_letters`.

    Each die has its own slice of the letters, so vowels never run out.
    """
    check_board_size(*size)
    sample = "".join(words[:: len(words) // _SAMPLED_WORDS + 1])
    counts = Counter(speller(own_letters)(sample))
    pool = "".join(letter * times for letter, times in counts.most_common())
    total = size[0] * size[1]

    def face_of(die: int) -> str:
        return written(pool[int((die + chance.random()) * len(pool) / total)])

    thrown = [(die, face_of(die)) for die in range(total)]
    chance.shuffle(thrown)
    return Roll(tuple(face for _, face in thrown), size[1], lambda at: face_of(thrown[at][0]))


def faces(die: str) -> list[str]:
    return [face.upper() for face in re.findall(r"[A-Z][a-z]?|\.", die)]
