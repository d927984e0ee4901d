"""The board in a screenshot of a game, or in a photo of dice that lie every way up."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PIL import Image

from boggle.board import BLOCKED, MAX_TILE_LENGTH, Board
from boggle.dice import LETTER_FREQUENCIES
from boggle.reading.reading import Reading
from wordsearch.common.doubts import doubts_in
from wordsearch.common.errors import InputError
from wordsearch.common.picture import Picture
from wordsearch.common.point import Point
from wordsearch.common.progress import Progress, unwatched
from wordsearch.common.vision import images, models, tile_letters, tiles
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.tiles import Face

_WORKING_SIDE = 1000  # pixels
_MAX_SIDE = 12  # tiles
_CANDIDATES = 8
_TURNED, _UPRIGHT = 6, 1
"""The powers of a letter's resemblance. It must count for most where the way up is unknown."""
_DECISIVE = 2  # four turns give every tile some fit as another letter, which is no real doubt
_ODD_FONT = 0.15  # the least resemblance that counts, since fonts differ
_OVERLOOKED = 0.002  # the odds of a letter that the recogniser did not think of
_LEGIBLE = 0.45  # the average resemblance on a real board, at least
_UNDERLINED = "MWZ"  # on real dice, since each is another letter when turned
_ALL_UPRIGHT = 0.8  # the share of tiles that must read best upright, for all to be so
_AS_GOOD = 0.3  # of a tile's best fit at any turn, for it to count as reading best upright
_FULL_SIZE = 36  # pixels of a face's ink; a score in the corner is smaller
_LINE_UNSEEN, _LINE_MISPLACED = 0.1, 0.02  # the odds that an underline is missed, or is a stray


class _Guess(NamedTuple):
    text: str
    chance: float
    resemblance: float

    def fit(self, power: int) -> float:
        return self.chance * max(self.resemblance, _ODD_FONT) ** power


def read_picture(data: bytes, progress: Progress) -> Reading:
    image = images.PictureFile(data).page(0)
    scale = _WORKING_SIDE / max(image.size)
    grey = images.resized(np.asarray(image.convert("L")), scale)
    lattices = [lattice for lattice in tiles.sight_boards(grey) if max(lattice.shape) <= _MAX_SIDE]
    boards = []
    for done, lattice in enumerate(lattices[:_CANDIDATES]):
        progress(done / _CANDIDATES / 2)
        faces = tiles.faces_of(grey, lattice)
        boards.append((sum(_plainness(face) - _LEGIBLE for face in faces), lattice, faces))
    if not any(merit > 0 for merit, *_ in boards):
        raise InputError("no board was found. All its tiles should be in view, from straight above")
    _, lattice, faces = max(boards, key=lambda board: board[0])
    width = lattice.shape[0]
    odds = {
        Point(at % width, at // width): guesses
        for at, guesses in enumerate(_read_faces(faces, progress))
    }
    best = [next(iter(guesses)) for guesses in odds.values()]
    rows = (tuple(best[at : at + width]) for at in range(0, len(best), width))
    picture = Picture(Image.fromarray(images.resized(np.asarray(image), scale)), lattice.places())
    return Reading(Board(tuple(rows)), doubts=doubts_in(odds), picture=picture)


def _plainness(face: Face) -> float:
    """How much it looks like some capital at some turn, which is quick to tell."""
    if face.letters != 1:
        return _LEGIBLE * min(face.letters, 1.5)
    size = min(1.0, max(face.ink.shape) / _FULL_SIZE)
    glyphs = [tiles.as_glyph(face, quarters) for quarters in range(4)]
    shapely = [letter for letter in LETTER_FREQUENCIES if letter != "I"]  # any bar is an I
    return size * max(max(tile_letters.resemblances(glyph, shapely)) for glyph in glyphs)


def _read_faces(faces: list[Face], progress: Progress) -> list[dict[str, float]]:
    turns = []
    for done, face in enumerate(faces):
        progress(0.5 + done / len(faces) / 2)
        turns.append([_guess(face, quarters) for quarters in range(4 if face.letters else 0)])
    fits = [
        [max((g.fit(_TURNED) for g in guesses), default=0) for guesses in ways]
        for ways in turns
        if ways
    ]
    are_upright = np.mean([fit[0] >= _AS_GOOD * max(fit) for fit in fits]) >= _ALL_UPRIGHT
    read = []
    for face, ways in zip(faces, turns, strict=True):
        odds: dict[str, float] = defaultdict(float)
        for quarters, guesses in enumerate(ways[:1] if are_upright else ways):
            for guess in guesses:
                fit = (
                    guess.fit(_UPRIGHT)
                    if are_upright
                    else guess.fit(_TURNED) * _by_underline(face, quarters, guess.text)
                )
                odds[guess.text] = max(odds[guess.text], fit**_DECISIVE)
        total, ranked = sum(odds.values()), sorted(odds, key=odds.__getitem__, reverse=True)
        read.append({text: odds[text] / total for text in ranked} if total else {BLOCKED: 0.5})
    return read


def _by_underline(face: Face, quarters: int, text: str) -> float:
    if face.underline is None:
        return _LINE_UNSEEN if text in _UNDERLINED else 1
    return 1 if quarters == face.underline else _LINE_MISPLACED


def _guess(face: Face, quarters: int) -> list[_Guess]:
    """What the face could say if this is the way up."""
    glyph = tiles.as_glyph(face, quarters)
    is_wide = glyph.shape[1] > len(glyph)  # two letters may touch
    several = _read_several(glyph) if face.letters > 1 or is_wide else []
    if several:
        return several
    alphabet, odds = tile_letters.as_letters(tile_letters.see(np.array([glyph] * 2), unwatched))
    likely = dict.fromkeys(LETTER_FREQUENCIES, _OVERLOOKED)
    likely |= {
        alphabet[at]: float(chance)
        for at, chance in enumerate(odds.mean(axis=0))
        if chance > _OVERLOOKED
    }
    return [
        _Guess(letter, likely[letter] / face.letters**4, resemblance)
        for letter, resemblance in zip(
            likely, tile_letters.resemblances(glyph, likely), strict=True
        )
    ]


def _read_several(glyph: Array) -> list[_Guess]:
    """Read a tile of several letters, such as Qu."""
    odds = models.recognise(255 * (1 - np.pad(glyph, ((0, 0), (models.STEP,) * 2))))
    characters = models.characters()
    steps = [
        (characters[at], max(step[at] for step in run)) for at, run in groupby(odds, np.argmax)
    ]
    text = "".join(char for char, _ in steps).strip()
    text = "Qu" if text in ("Ou", "0u") else text  # no die says Ou, and Q's tail is slight
    if not (text.isalpha() and 1 < len(text) <= MAX_TILE_LENGTH):
        return []
    chance = min(float(chance) for char, chance in steps if char)
    return [_Guess(text.upper(), chance, tile_letters.resemblance(glyph, text) ** 0.5)]
