"""Random boards."""

import re
from collections.abc import Iterator
from random import Random

from boggle.board import Board, check_board_size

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


def faces(die: str) -> list[str]:
    return [face.upper() for face in re.findall(r"[A-Z][a-z]?|\.", die)]
