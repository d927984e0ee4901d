"""The board in a screenshot of a game, or in a photo of dice that lie every way up."""

from collections import defaultdict
from itertools import groupby

import numpy as np

from boggle.board import BLOCKED, MAX_TILE_LENGTH, Board
from boggle.dice import LETTER_FREQUENCIES
from boggle.reading.reading import Reading
from wordsearch.common.doubts import doubts_in
from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress, unwatched
from wordsearch.common.vision import images, letters, models, shapes, tiles
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.tiles import Face

_WORKING_SIDE = 1000  # pixels
_MAX_SIDE = 12  # tiles
_CANDIDATES = 8
_FIT = 6  # the power of a letter's resemblance: at 0.7 against 0.9, it is a fifth as likely
_LEGIBLE = 0.45  # the average resemblance on a real board, at least
_UNDERLINED = "MWZ"  # on real dice, since each is another letter when turned
_ALL_UPRIGHT = 0.8  # the share of tiles that must read best upright, for all to be so

Guesses = dict[str, float]


def read_picture(data: bytes, progress: Progress) -> Reading:
    image = next(images.frames_of(data))
    grey = images.resized(np.asarray(image.convert("L")), _WORKING_SIDE / max(image.size))
    lattices = [lattice for lattice in tiles.sight_boards(grey) if max(lattice.shape) <= _MAX_SIDE]
    boards = []
    for done, lattice in enumerate(lattices[:_CANDIDATES]):
        progress(done / _CANDIDATES / 2)
        faces = tiles.faces_of(grey, lattice)
        boards.append((sum(_plainness(face) - _LEGIBLE for face in faces), lattice.shape[0], faces))
    merit, width, faces = max(boards, key=lambda board: board[0], default=(0, 0, []))
    if merit <= 0:
        raise InputError("no board was found. All its tiles should be in view, from straight above")
    odds = {
        divmod(at, width)[::-1]: guesses for at, guesses in enumerate(_read_faces(faces, progress))
    }
    best = [next(iter(guesses)) for guesses in odds.values()]
    rows = (tuple(best[at : at + width]) for at in range(0, len(best), width))
    return Reading(Board(tuple(rows)), doubts=doubts_in(odds))


def _plainness(face: Face) -> float:
    """How much it looks like some capital at some turn, which is quick to tell."""
    if face.letters != 1:
        return _LEGIBLE * min(face.letters, 1.5)
    size = min(1.0, max(face.ink.shape) / 36)  # a score in the corner is small
    glyphs = [tiles.as_glyph(face, quarters) for quarters in range(4)]
    return size * max(
        shapes.resemblance(glyph, letter)
        for glyph in glyphs
        for letter in LETTER_FREQUENCIES
        if letter != "I"
    )


def _read_faces(faces: list[Face], progress: Progress) -> list[Guesses]:
    turns = []
    for done, face in enumerate(faces):
        progress(0.5 + done / len(faces) / 2)
        turns.append([_guess(face, quarters) for quarters in range(4)] if face.letters else [{}])
    fits = [[max(guesses.values(), default=0) for guesses in ways] for ways in turns]
    are_upright = np.mean([fit[0] >= 0.5 * max(fit) for fit in fits]) >= _ALL_UPRIGHT
    read = []
    for face, ways in zip(faces, turns, strict=True):
        odds: Guesses = defaultdict(float)
        for quarters, guesses in enumerate(ways[:1] if are_upright else ways):
            for text, fit in guesses.items():
                odds[text] = max(
                    odds[text], fit * (1 if are_upright else _by_underline(face, quarters, text))
                )
        total = sum(odds.values())
        ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        read.append({text: odds[text] / total for text in ranked} if total else {BLOCKED: 0.5})
    return read


def _by_underline(face: Face, quarters: int, text: str) -> float:
    if face.underline is None:
        return 0.1 if text in _UNDERLINED else 1
    return 1 if quarters == face.underline else 0.02


def _guess(face: Face, quarters: int) -> Guesses:
    """What the face could say if this is the way up, each with how well it fits."""
    glyph = tiles.as_glyph(face, quarters)
    if face.letters > 1 or glyph.shape[1] > len(glyph):  # two letters may touch
        guesses = _read_text(glyph)
        if guesses or face.letters > 1:
            return guesses
    alphabet, odds = letters.as_letters(
        letters.see(np.array([glyph] * 2), unwatched), letters.Script()
    )
    likely = {
        alphabet[at]: float(chance) for at, chance in enumerate(odds.mean(axis=0)) if chance > 0.01
    }
    likely = dict.fromkeys(LETTER_FREQUENCIES, 0.01) | likely
    return {
        letter: chance * shapes.resemblance(glyph, letter) ** _FIT
        for letter, chance in likely.items()
    }


def _read_text(glyph: Array) -> Guesses:
    """A tile of several letters, such as Qu."""
    odds = models.recognise(255 * (1 - np.pad(glyph, ((0, 0), (models.STEP,) * 2))))
    characters = models.characters()
    steps = [
        (characters[at], max(step[at] for step in run)) for at, run in groupby(odds, np.argmax)
    ]
    text = "".join(char for char, _ in steps).strip()
    text = "Qu" if text.upper() in ("OU", "0U") and text[1] == "u" else text  # the tail is faint
    if not (text.isalpha() and 1 < len(text) <= MAX_TILE_LENGTH):
        return {}
    return {
        text.upper(): min(float(chance) for char, chance in steps if char)
        * shapes.resemblance(glyph, text) ** 2
    }
