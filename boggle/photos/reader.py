"""The board in a screenshot of a game, or in a photo of dice that lie every way up."""

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from boggle.board import Board, BoardReading
from boggle.photos import tiles
from boggle.photos.corners import read_corners
from boggle.photos.faces import Fits, as_letters, read_faces
from boggle.photos.tiles import Face
from wordsearch.common.work import InputError, Progress
from wordsearch.photos.vision import images, letter_odds, network
from wordsearch.photos.vision.alphabets import FOREIGN, KINDS
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import Lattice
from wordsearch.point import Point
from wordsearch.values.doubts import doubts_in
from wordsearch.values.picture import Picture

_WORKING_SIDE = 1000  # pixels
_MAX_SIDE = 12  # tiles
_CANDIDATES = 8  # lattices that are looked at, the fullest first
_WIDENED = 4  # oblong ones among them that are tried with another row or column
_LEGIBLE = 0.45  # the odds that a face is a letter, on average over a real board, at least
_SQUARE = 0.7  # merit for the usual shape: more than a row of buttons, and less than one of tiles
_UPRIGHT = 0.8  # the odds that a letter is, on average, on a screen
_FULL_SIZE = 36  # pixels of a face's ink; a score in the corner is smaller


class _Sighting(NamedTuple):
    merit: float
    lattice: Lattice
    faces: list[Face]

    @property
    def is_square(self) -> bool:
        return self.lattice.shape[0] == self.lattice.shape[1]


def read_picture(data: bytes, progress: Progress) -> BoardReading:
    image = images.PictureFile(data).page(0)
    scale = _WORKING_SIDE / max(image.size)
    rgb = images.resized(np.asarray(image), scale)
    _, lattice, faces = _best_sighting(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), progress)
    read, are_upright = read_faces(faces)
    if other := _in_other_alphabet(rgb, lattice, faces):
        read = [
            both if face.letters > 1 and next(iter(mine)).isascii() else mine
            for mine, both, face in zip(other, read, faces, strict=True)
        ]
    width = lattice.shape[0]
    odds = {Point(at % width, at // width): guesses for at, guesses in enumerate(read)}
    best = [next(iter(guesses)) for guesses in read]
    board = Board(tuple(tuple(best[at : at + width]) for at in range(0, len(best), width)))
    rules = ""
    if are_upright or other:  # so it is a game's screen, and shows any Qu as such
        sharp = lattice.moved(1 / scale, np.zeros(2))
        board, rules = read_corners(
            np.asarray(image), sharp, board._replace(has_plain_q="Q" in best)
        )
    picture = Picture(Image.fromarray(rgb), lattice.places())
    return BoardReading(board, doubts=doubts_in(odds), picture=picture, rules=rules)


def _best_sighting(grey: Array, progress: Progress) -> _Sighting:
    def sighting(lattice: Lattice) -> _Sighting:
        faces = tiles.faces_of(grey, lattice)
        plainness = map(_plainness, faces, as_letters(faces))
        return _Sighting(sum(plainness) - _LEGIBLE * len(faces), lattice, faces)

    lattices = [lattice for lattice in tiles.sight_boards(grey) if max(lattice.shape) <= _MAX_SIDE]
    sightings = []
    for done, lattice in enumerate(lattices[:_CANDIDATES]):
        progress(done / _CANDIDATES)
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
    is_upright = np.exp(said.turn[:, 0]).mean() > _UPRIGHT
    if not is_upright or alphabet in (KINDS[0], "digits", FOREIGN):
        return []
    capitals, odds = letter_odds.each_alone(said, alphabet)
    return [{capitals[at]: float(row[at]) for at in np.argsort(-row)[:4]} for row in odds]


def _plainness(face: Face, turns: list[Fits]) -> float:
    """How much it looks like some letter at some turn."""
    size = min(1.0, max(face.ink.shape) / _FULL_SIZE)
    if face.letters != 1:  # Qu must count for as much as its Q would alone
        return size
    # Any bar is an I, so that says nothing either way.
    return size * max(
        fit if text != "I" else fit * _LEGIBLE for f in turns for text, fit in f.items()
    )
