"""The board in a screenshot of a game, or in a photo of dice that lie every way up."""

from collections import defaultdict
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from boggle.board import BLOCKED, MAX_TILE_LENGTH, Board
from boggle.dice import LETTER_FREQUENCIES
from boggle.photos import tile_letters, tiles
from boggle.photos.corners import read_corners
from boggle.photos.tiles import Face
from boggle.readings import Reading
from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress, stage
from wordsearch.doubts import doubts_in
from wordsearch.photos.vision import images, letter_odds, models, network
from wordsearch.photos.vision.alphabets import FOREIGN, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.picture import Picture
from wordsearch.point import Point

_WORKING_SIDE = 1000  # pixels
_MAX_SIDE = 12  # tiles
_CANDIDATES, _WIDENED = 8, 4
_TURNED, _UPRIGHT = 6, 1
"""The powers of a letter's resemblance. It must count for most where the way up is unknown."""
_DECISIVE = 2  # four turns give every tile some fit as another letter, which is no real doubt
_ODD_FONT = 0.15  # the least resemblance that counts, since fonts differ
_OVERLOOKED = 0.002  # the odds of a letter that the recogniser did not think of
_LEGIBLE = 0.45  # the average resemblance on a real board, at least
_SQUARE = 0.7  # merit for the usual shape: more than a row of buttons, and less than one of tiles
_UNLIKE_THEIR_CAPITALS = "abdefghmnqrty"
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


class _Sighting(NamedTuple):
    merit: float
    lattice: Lattice
    faces: list[Face]

    @property
    def is_square(self) -> bool:
        return self.lattice.shape[0] == self.lattice.shape[1]


def read_picture(data: bytes, progress: Progress) -> Reading:
    image = images.PictureFile(data).page(0)
    scale = _WORKING_SIDE / max(image.size)
    rgb = images.resized(np.asarray(image), scale)
    _, lattice, faces = _best_sighting(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), progress)
    read, are_upright = _read_faces(faces, progress)
    if other := _in_other_alphabet(rgb, lattice, faces):
        read = [
            both if face.letters > 1 and next(iter(mine)).isascii() else mine
            for mine, both, face in zip(other, read, faces, strict=True)
        ]
    width = lattice.shape[0]
    odds = {Point(at % width, at // width): guesses for at, guesses in enumerate(read)}
    best = [next(iter(guesses)) for guesses in read]
    board, rules = (
        Board(tuple(tuple(best[at : at + width]) for at in range(0, len(best), width))),
        "",
    )
    if are_upright or other:  # so it is a game's screen, and shows any Qu as such
        sharp = lattice.moved(1 / scale, np.zeros(2))
        board, rules = read_corners(
            np.asarray(image), sharp, board._replace(has_plain_q="Q" in best)
        )
    picture = Picture(Image.fromarray(rgb), lattice.places())
    return Reading(board, doubts=doubts_in(odds), picture=picture, rules=rules)


def _best_sighting(grey: Array, progress: Progress) -> _Sighting:
    def sighting(lattice: Lattice) -> _Sighting:
        faces = tiles.faces_of(grey, lattice)
        return _Sighting(sum(_plainness(face) - _LEGIBLE for face in faces), lattice, faces)

    lattices = [lattice for lattice in tiles.sight_boards(grey) if max(lattice.shape) <= _MAX_SIDE]
    sightings = []
    for done, lattice in enumerate(lattices[:_CANDIDATES]):
        progress(done / _CANDIDATES / 2)
        sightings.append(sighting(lattice))
    if not any(one.merit > 0 for one in sightings):
        raise InputError("no board was found. All its tiles should be in view, from straight above")
    for oblong in [one for one in sightings if one.merit > 0 and not one.is_square][:_WIDENED]:
        side = max(oblong.lattice.shape)  # a faint row or column may have been lost
        sightings += (sighting(w) for w in tiles.widened(oblong.lattice) if w.shape == (side, side))
    return max(sightings, key=lambda one: one.merit + (_SQUARE if one.is_square else 0))


def _in_other_alphabet(rgb: Array, lattice: Lattice, faces: list[Face]) -> list[dict[str, float]]:
    """The tiles as the grid reader sees them, if they are upright and not Latin capitals."""
    frames = lattice.frames(lattice.all_cells())
    printed = [face for face in faces if face.letters == 1] or faces
    frames[:, 0] += np.median([face.offset for face in printed], axis=0) @ frames[:, 1:]
    pitch = np.median(np.linalg.norm(frames[:, 1:], axis=2).min(axis=1))
    tallest = float(np.percentile([face.height for face in printed], 80) * pitch)
    axes = np.mean(frames[:, 1:] / np.linalg.norm(frames[:, 1:], axis=2, keepdims=True), axis=0)
    centres = frames[:, 0]
    for _ in range(2):  # the first look says where the letters are, and how large
        said = network.read_at(rgb, centres, tallest, axes)
        centres = centres + said.place[:, :2] @ axes * tallest
        tallest *= float(np.exp(np.median(said.place[:, 2])))
    alphabet = letter_odds.alphabet_of(said)
    is_upright = np.exp(said.turn[:, 0]).mean() > _ALL_UPRIGHT
    if not is_upright or alphabet in (KINDS[0], "digits", FOREIGN):
        return []
    capitals, odds = letter_odds.each_alone(said, alphabet)
    return [{capitals[at]: float(row[at]) for at in np.argsort(-row)[:4]} for row in odds]


def _plainness(face: Face) -> float:
    """How much it looks like some letter at some turn, which is quick to tell."""
    if face.letters != 1:
        return _LEGIBLE * min(face.letters, 1.5)
    size = min(1.0, max(face.ink.shape) / _FULL_SIZE)
    glyphs = [tiles.as_glyph(face, quarters) for quarters in range(4)]
    shapely = [letter for letter in LETTER_FREQUENCIES if letter != "I"]  # any bar is an I
    fits = [max(tile_letters.resemblances(glyph, shapely)) for glyph in glyphs]
    return size * max(*fits, *tile_letters.resemblances(glyphs[0], _UNLIKE_THEIR_CAPITALS))


def _read_faces(faces: list[Face], progress: Progress) -> tuple[list[dict[str, float]], bool]:
    """Each tile's odds, and whether all stand upright."""
    turns = list(models.in_parallel(_guess_each_way, faces, stage(progress, 0.5, 1)))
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
    return read, bool(are_upright)


def _by_underline(face: Face, quarters: int, text: str) -> float:
    if face.underline is None:
        return _LINE_UNSEEN if text in _UNDERLINED else 1
    return 1 if quarters == face.underline else _LINE_MISPLACED


def _guess_each_way(face: Face) -> list[list[_Guess]]:
    return [_guess(face, quarters) for quarters in range(4 if face.letters else 0)]


def _guess(face: Face, quarters: int) -> list[_Guess]:
    """What the face could say if this is the way up."""
    glyph = tiles.as_glyph(face, quarters)
    is_wide = glyph.shape[1] > len(glyph)  # two letters may touch
    several = _read_several(glyph) if face.letters > 1 or is_wide else []
    if several:
        return several
    alphabet, odds = tile_letters.read_letter(glyph)
    likely = dict.fromkeys(LETTER_FREQUENCIES, _OVERLOOKED)
    likely |= {
        alphabet[at]: float(chance) for at, chance in enumerate(odds) if chance > _OVERLOOKED
    }
    return [
        _Guess(letter, likely[letter] / face.letters**4, resemblance)
        for letter, resemblance in zip(
            likely, tile_letters.resemblances(glyph, likely), strict=True
        )
    ]


def _read_several(glyph: Array) -> list[_Guess]:
    """Read a tile of several letters, such as Qu."""
    text, chance = tile_letters.read_text(np.pad(glyph, ((0, 0), (models.STEP,) * 2)))
    text = "Qu" if text in ("Ou", "0u") else text  # no die says Ou, and Q's tail is slight
    if not (text.isalpha() and 1 < len(text) <= MAX_TILE_LENGTH):
        return []
    return [_Guess(text.upper(), chance, tile_letters.resemblance(glyph, text) ** 0.5)]
