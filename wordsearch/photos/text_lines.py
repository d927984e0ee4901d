"""Finding the ordinary lines of text in a picture."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.common.work import Progress
from wordsearch.photos.line_reading import read_line
from wordsearch.photos.placed_text import CAPITAL, PlacedText, Recognised
from wordsearch.photos.vision import models, network, views
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.lattice import nearest
from wordsearch.photos.vision.marks import where_printed
from wordsearch.photos.vision.network import Letters
from wordsearch.values.picture import Box

_DETECTED_SIDES = (640, 1280)  # pixels; at the larger, small print on a whole page is still found
_DETECTED_CAPITAL = 16  # pixels, of the grid's letters
_IN_TEXT, _IS_LINE = 0.3, 0.5  # the detector's odds for a pixel, and on average for a line
_SHRUNK = 1.6  # the detector marks a line's core, and its makers widen that by this ratio
_LEGIBLE = 0.6  # a line whose characters are less likely on average is a drawing
_COLUMN_GAP = 2.7  # steps from letter to letter; across a space it is two at most
_NARROWEST_GAP = 0.8  # of a box's height, since thin letters make the usual step short
_USUAL_LIST = 0.7  # of the grid's capitals; the finder's range reaches from half to the whole
_LONGEST_STEP, _SHORTEST = 1.7, 3  # capitals from one letter of a word to the next; and letters
_SEEN = 0.5  # the finder's odds, on average, for a row of letters
_REACH, _WIDEST_SPACE = 4, 0.7  # heights by which a rough box may fall short, and within an entry
_FURTHER_OFF = 0.2  # of its height, added above and below a line that is out of focus
_SAME_BOX = 0.15  # of its height: a box whose corners are all as near to another's reads the same
_LARGEST = 1.35  # of the usual capital: the finder sees only parts of larger letters
_BLOCK = 32  # pixels; the detector takes only whole ones
_A_WORD = np.ones((15, 29), np.uint8)  # pixels that `where_printed` marks round two small letters
_NOWHERE = (0, 0, 0, 0)
_MAX_LINES = 400
_NEIGHBOURS = 8
_OFF_LINE = 0.45  # capitals, from one letter to the next
_BOX = (0.85, 0.8)  # capitals beyond the end letters' centres, and above and below them


class Surroundings(NamedTuple):
    """What a page's grid tells of the text round it."""

    blank: Box
    """The part that has none."""
    capital: float
    """The height of the grid's letters. A list is seldom under half that."""


class LineFinder:
    """Finds and reads the lines of an upright picture. The second look costs more."""

    def __init__(self, rgb: Array, alphabet: str, grid: Surroundings | None = None) -> None:
        self.rgb, self._alphabet, self._grid = rgb, alphabet, grid
        self._boxes: list[Array] = []
        self._side = _DETECTED_SIDES[1]
        if grid:
            wanted = _DETECTED_CAPITAL / grid.capital * max(rgb.shape)
            self._side = int(np.clip(wanted, *_DETECTED_SIDES))

    def first_look(self, progress: Progress) -> Iterator[PlacedText]:
        return self.read(self._detected(self.rgb, self._side), progress)

    def second_look(
        self, settled: Sequence[PlacedText], progress: Progress
    ) -> Iterator[PlacedText]:
        """The lines that the first look missed or boxed otherwise, but for the `settled` ones.

        Print that is out of focus is sharp again in a smaller picture. The finder sees letters that
        are struck out or pale, which the detector passes over or takes only part of.
        """
        rgb = without_lines(self.rgb.copy(), settled)
        boxes = self._detected(rgb, self._side * 2 // 5)
        heights = [_sides(box)[1] for box in self._boxes or boxes]
        capital = CAPITAL * float(np.median(heights)) if heights else None
        capital = capital or (self._grid and _USUAL_LIST * self._grid.capital)
        along = np.sum([box[1] - box[0] for box in self._boxes + boxes], axis=0)
        boxes += _rows_of_letters(rgb, capital, along) if capital else []
        return self.read(boxes, progress)

    def read(self, boxes: list[Array], progress: Progress) -> Iterator[PlacedText]:
        """The lines in those of some boxes that have not been read yet."""
        before = len(self._boxes)
        for box in boxes:
            if not any(_is_same(box, other) for other in self._boxes):
                self._boxes.append(box)
        new = self._boxes[before : before + _MAX_LINES]
        read = partial(_read_box, self.rgb, alphabet=self._alphabet)
        lines = models.in_parallel(read, new, progress)
        return (piece for pieces in lines for piece in pieces)

    def read_round(self, boxes: list[Array], progress: Progress) -> Iterator[PlacedText]:
        """The lines that some rough boxes lie on, each read whole, close and from further off."""
        fitted = [_round_print(self.rgb, box) for box in boxes]
        loose = [box + (box - box[::-1]) * _FURTHER_OFF for box in fitted]
        return self.read(fitted + loose, progress)

    def _detected(self, rgb: Array, side: int) -> list[Array]:
        return _boxes(rgb, self._grid.blank if self._grid else _NOWHERE, side)


def without_lines(rgb: Array, pieces: Sequence[PlacedText]) -> Array:
    """The picture, with some of its lines painted over in the colour of their paper."""
    for piece in pieces:
        paint_over(rgb, piece._replace(height=piece.height * (1 if piece.seen else 1.3)).corners())
    return rgb


def paint_over(rgb: Array, corners: Array) -> None:
    x, y, width, height = cv2.boundingRect(np.maximum(corners, 0).astype(np.int32))
    if (part := rgb[y : y + height : 4, x : x + width : 4]).size:
        cv2.fillConvexPoly(rgb, corners.astype(np.int32), np.median(part, axis=(0, 1)).tolist())


def is_legible(piece: PlacedText) -> bool:
    return not piece.seen or piece.seen.sureness.mean() > _LEGIBLE


def _read_box(rgb: Array, box: Array, alphabet: str) -> list[PlacedText]:
    """The line in a box, in several pieces if the detector has run columns together."""
    line = read_line(rgb, box, alphabet)
    start, end, height = (box[0] + box[3]) / 2, (box[1] + box[2]) / 2, float(_sides(box)[1])
    pieces = []
    for steps in _columns(line, len(line.odds) * height / _sides(box)[0]):
        shares = (step / len(line.odds) for step in (steps.start, steps.stop))
        (left, top), (right, bottom) = (start + share * (end - start) for share in shares)
        if (part := line.within(steps)).text.strip():
            pieces.append(PlacedText(part.text, (left, top), (right, bottom), height, part))
    return pieces


def _columns(line: Recognised, height: float) -> Iterator[slice]:
    """The steps of each part of a line between its wide gaps. `height` is in steps."""
    inked = [step for char, step in zip(line.text, line.steps, strict=True) if char != " "]
    usual = round(np.median(np.diff(inked))) if len(inked) > 1 else 1
    start = 0
    for last, first in pairwise(inked):
        if first - last > max(_COLUMN_GAP * usual, _NARROWEST_GAP * height):
            yield slice(start, last + usual + 1)
            start = first - usual
    yield slice(start, len(line.odds))


def upright_lines(
    rgb: Array, progress: Progress, alphabet: str = ""
) -> tuple[LineFinder, list[PlacedText]]:
    """The first look at a page that has no grid to tell which way is up."""
    boxes = _boxes(rgb, _NOWHERE, _DETECTED_SIDES[1])
    across, down = (sum(np.linalg.norm(box[corner] - box[0]) for box in boxes) for corner in (1, 3))
    rgb = np.ascontiguousarray(np.rot90(rgb)) if down > across else rgb
    finders = [LineFinder(way, alphabet) for way in (rgb, np.ascontiguousarray(rgb[::-1, ::-1]))]
    return max(
        ((finder, list(finder.first_look(progress))) for finder in finders),
        key=lambda way: sum((p.seen.sureness**8).sum() for p in way[1] if p.seen),
    )


def _boxes(rgb: Array, blank: Box, side: int) -> list[Array]:
    """Each line's corners, clockwise from the top left."""
    scale = side / max(rgb.shape)
    size = np.maximum(
        _BLOCK, np.round(np.array(rgb.shape[1::-1]) * scale / _BLOCK).astype(int) * _BLOCK
    )
    small = cv2.resize(rgb, size.tolist(), interpolation=cv2.INTER_AREA)
    odds = np.zeros(small.shape[:2], np.float32)
    for part in _inked_parts(small, np.array(blank) * np.tile(size / rgb.shape[1::-1], 2)):
        odds[part] = np.maximum(odds[part], models.detect(small[part]))
    in_text = cv2.dilate((odds > _IN_TEXT).astype(np.uint8), np.ones((2, 2), np.uint8))
    boxes = []
    for contour in cv2.findContours(in_text, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        centre, (width, height), angle = cv2.minAreaRect(contour)
        x, y, across, down = cv2.boundingRect(contour)
        area = np.s_[y : y + down, x : x + across]
        if min(width, height) >= 3 and odds[area][in_text[area] > 0].mean() > _IS_LINE:
            quarters = round(angle / 90)
            sides = np.array((height, width) if quarters % 2 else (width, height))
            sides = sides + _SHRUNK * width * height / (width + height)
            corners = cv2.boxPoints((centre, sides.tolist(), angle - 90 * quarters))
            boxes.append(np.roll(corners, -1, axis=0) * np.array(rgb.shape[1::-1]) / size)
    return boxes


def _rows_of_letters(rgb: Array, capital: float, along: Array) -> list[Array]:
    """A box round each row of the finder's letters. Their height and direction are guesses."""
    letters = network.find_letters(rgb, min(2, views.FINDER_CAPITAL / capital))
    if len(letters.sizes) < _SHORTEST:
        return []
    along = along / np.linalg.norm(along) if along.any() else direction_of_rows(letters)
    return [
        box_round(row, along)
        for row in rows_of(letters, along, _LONGEST_STEP)
        if len(row.centres) >= _SHORTEST
        and row.sureness.mean() > _SEEN
        and np.median(row.sizes) < _LARGEST * capital
    ]


def _is_same(box: Array, other: Array) -> bool:
    return bool(np.abs(box - other).max() < _SAME_BOX * _sides(box)[1])


def _round_print(rgb: Array, box: Array) -> Array:
    """A box moved onto the print that it lies on, and stretched or shrunk to its ends."""
    length, height = _sides(box)
    axes, reach = (box[[1, 3]] - box[0]) / _sides(box)[:, None], round(_REACH * height)
    corner = box[0] - axes[0] * reach
    size = round(length) + 2 * reach, round(height)
    flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    strip = cv2.warpAffine(rgb, np.column_stack([*axes, corner]), size, None, flags, border)
    ink = np.abs(strip - np.median(strip, axis=(0, 1))).max(axis=2)
    columns = ink[len(ink) // 4 : -len(ink) // 4].max(axis=0)
    is_inked = columns > np.percentile(columns[reach:-reach], 90) / 2
    space = np.ones((1, round(_WIDEST_SPACE * height) | 1), np.uint8)
    closed = cv2.morphologyEx(is_inked[None].view(np.uint8), cv2.MORPH_CLOSE, space)
    words = cv2.connectedComponents(closed)[1][0]
    if not (inside := words[reach:-reach][words[reach:-reach] > 0]).size:
        return box
    first, last = np.flatnonzero(words == np.bincount(inside).argmax())[[0, -1]]
    rows = ink[:, first : last + 1].mean(axis=1) ** 2
    top = rows @ np.arange(len(rows)) / rows.sum() - height / 2
    left, right, bottom = first - height / 4, last + height / 4, top + height
    return np.asarray(
        corner + np.array([(left, top), (right, top), (right, bottom), (left, bottom)]) @ axes
    )


def _sides(box: Array) -> Array:
    """The length and the height of a line's box."""
    return np.asarray(np.linalg.norm(box[[1, 3]] - box[0], axis=1))


def _inked_parts(rgb: Array, blank: Array) -> list[tuple[slice, slice]]:
    """The strips round a blank part, each cut down to its marks, or else the whole picture."""
    printed = where_printed(rgb)
    if blank.any():  # then lines run across, and what is narrower than a word is a frame or a speck
        printed = cv2.morphologyEx(printed, cv2.MORPH_OPEN, _A_WORD, borderValue=(0,))
    rows, columns = np.array(printed.shape) // _BLOCK
    is_inked: Array = np.asarray(printed.reshape(rows, _BLOCK, columns, _BLOCK).any(axis=(1, 3)))
    (left, top), (right, bottom) = (
        np.ceil(blank[:2] / _BLOCK).astype(int),
        blank[2:].astype(int) // _BLOCK,
    )
    strips = [(0, 0, columns, rows)]
    if left < right and top < bottom:
        strips = [(0, 0, columns, top), (0, bottom, columns, rows)]
        strips += [(0, top, left, bottom), (right, top, columns, bottom)]
    boxes = set()
    for x0, y0, x1, y1 in strips:
        ys, xs = np.nonzero(is_inked[y0:y1, x0:x1])
        if len(ys):  # with a block all round, so that a line that two strips share is seen whole
            corners = np.array([xs.min() - 1, ys.min() - 1, xs.max() + 2, ys.max() + 2])
            boxes.add(tuple(np.clip(corners + (x0, y0) * 2, 0, (columns, rows) * 2) * _BLOCK))
    parts = [
        np.s_[box[1] : box[3], box[0] : box[2]]
        for box in boxes
        if not any(_lies_within(box, other) for other in boxes - {box})
    ]
    return parts if sum(printed[part].size for part in parts) < printed.size else [np.s_[:, :]]


def _lies_within(box: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return other[0] <= box[0] and other[1] <= box[1] and box[2] <= other[2] and box[3] <= other[3]


def direction_of_rows(letters: Letters) -> Array:
    """The direction in which most letters have their nearest neighbour. It never points left."""
    centres = letters.centres
    steps = centres[nearest(centres, centres, 2)[1][:, 1]] - centres
    angle = np.angle(np.exp(2j * np.arctan2(steps[:, 1], steps[:, 0])).sum()) / 2
    return np.array((np.cos(angle), np.sin(angle)))


def axes_of(along: Array) -> Array:
    """The unit steps along a line and down from it."""
    return np.array([along, (-along[1], along[0])])


def rows_of(letters: Letters, along: Array, longest_step: float) -> list[Letters]:
    """Chains of letters, each within so many capitals of the last, from the top row down."""
    if len(letters.centres) < _NEIGHBOURS:
        return []
    spots = (letters.centres @ axes_of(along).T).astype(np.float32)
    neighbours = nearest(spots, spots, _NEIGHBOURS)[1]
    across, down = ((spots[neighbours] - spots[:, None]) / letters.sizes[:, None, None]).T
    is_next = ((across > 0) & (across < longest_step) & (np.abs(down) < _OFF_LINE)).T
    following = {
        at: int(neighbours[at, flags.argmax()]) for at, flags in enumerate(is_next) if flags.any()
    }
    rows = []
    for first in sorted(following.keys() - following.values(), key=lambda at: spots[at, 0]):
        row = [first]
        while row[-1] in following:
            row.append(following.pop(row[-1]))
        rows.append(row)
    rows.sort(key=lambda row: spots[row, 1].mean())
    return [letters.kept(np.array(row)) for row in rows]


def box_round(row: Letters, along: Array) -> Array:
    """A row's corners, clockwise from the top left."""
    x, y = (row.centres @ axes_of(along).T).T
    slope, level = np.polyfit(x, y, 1)
    ends = np.array([(end, level + slope * end) for end in (x[0], x[-1])]) @ axes_of(along)
    axes = axes_of((ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0]))
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * _BOX * np.median(row.sizes)
    return np.asarray(ends[[0, 1, 1, 0]] + corners @ axes)
