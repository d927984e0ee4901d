"""Random boards."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from boggle.board import Board, check_board_size
from wordsearch.common.spelling import speller, written

# The dice of Boggle (the current set), Big Boggle Deluxe and Super Big Boggle, from public
# listings that agree with each other. A capital starts a face, and a dot is a blocked one.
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


def random_board(height: int = 4, width: int = 4, *, seed: int | None = None) -> Board:
    """Roll the real dice where the size has some, and otherwise draw by letter frequency."""
    return next(rolls(height, width, seed))


def rolls(height: int, width: int, seed: int | None) -> Iterator[Board]:
    check_board_size(height, width)
    chance = Random(seed)
    while True:
        if (height, width) in DICE:
            dice = [faces(die) for die in DICE[height, width].split()]
            chance.shuffle(dice)
            tiles = [chance.choice(die) for die in dice]
        else:
            weights = list(LETTER_FREQUENCIES.values())
            tiles = chance.choices(list(LETTER_FREQUENCIES), weights, k=height * width)
        yield Board(tuple(tuple(tiles[at : at + width]) for at in range(0, len(tiles), width)))


def rolls_for(
    words: Sequence[str], own_letters: str, size: tuple[int, int], seed: int | None
) -> Iterator[Board]:
    """Boards of a word list's letters, without accents but for its `own_letters`.

    Each tile is drawn from its own slice of the letters, as if from a die, so vowels never run out.
    """
    check_board_size(*size)
    height, width = size
    sample = "".join(words[:: len(words) // _SAMPLED_WORDS + 1])
    counts = Counter(speller(own_letters)(sample))
    pool = "".join(letter * times for letter, times in counts.most_common())
    chance, total = Random(seed), height * width
    while True:
        tiles = [
            written(pool[int((at + chance.random()) * len(pool) / total)]) for at in range(total)
        ]
        chance.shuffle(tiles)
        yield Board(tuple(tuple(tiles[at : at + width]) for at in range(0, total, width)))


def faces(die: str) -> list[str]:
    return [face.upper() for face in re.findall(r"[A-Z][a-z]?|\.", die)]
