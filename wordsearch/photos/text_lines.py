"""Finding the ordinary lines of text in a picture."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch.common.progress import Progress
from wordsearch.photos import letter_rows
from wordsearch.photos.line_reading import ReadLine, read_line
from wordsearch.photos.vision import models, network, views
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.marks import where_printed
from wordsearch.picture import Box, PlacedText

_DETECTED_SIDES = (640, 1280)  # pixels; at the larger, small print on a whole page is still found
_DETECTED_CAPITAL = 16  # pixels, of the grid's letters
_IN_TEXT, _IS_LINE = 0.3, 0.5  # the detector's odds for a pixel, and on average for a line
_SHRUNK = 1.6  # the detector marks a line's core, and its makers widen that by this ratio
_LEGIBLE = 0.6  # a line whose characters are less likely on average is a drawing
_SPACE = 0.45  # of a box's height, between the corners of two that are one line
_COLUMN_GAP = 2.7  # steps from letter to letter; across a space it is two at most
_CAPITAL = 0.6  # of a box's height
_USUAL_LIST = 0.7  # of the grid's capitals; the finder's range reaches from half to the whole
_LONGEST_STEP, _SHORTEST = 1.7, 3  # capitals from one letter of a word to the next; and letters
_HALF_A_LINE, _TWO_LINES = 0.6, 1.7  # of the height of one
_LARGEST = 1.35  # of the usual capital: the finder sees only parts of larger letters
_WHOLE = 0.8  # of a row's length; the finder may see a letter too many
_BLOCK = 32  # pixels; the detector takes only whole ones
_NOWHERE = (0, 0, 0, 0)
_MAX_LINES = 400


class Surroundings(NamedTuple):
    """What a page's grid tells of the text round it."""

    blank: Box
    """The part that has none."""
    alphabet: str
    capital: float
    """The height of the grid's letters. A list is seldom under half that."""
    has_pen: bool


def read_lines(
    rgb: Array, progress: Progress, grid: Surroundings | None = None
) -> list[PlacedText]:
    """Every line of text in an upright picture."""
    alphabet, side = "", _DETECTED_SIDES[1]
    if grid:
        alphabet, wanted = grid.alphabet, _DETECTED_CAPITAL / grid.capital * max(rgb.shape)
        side = int(np.clip(wanted, *_DETECTED_SIDES))
    read: dict[bytes, list[PlacedText]] = {}

    def read_all(boxes: list[Array]) -> list[PlacedText]:
        new = [box for box in boxes if box.tobytes() not in read]
        lines = models.in_parallel(lambda box: _read_box(rgb, box, alphabet), new, progress)
        read.update(zip((box.tobytes() for box in new), lines, strict=True))
        return [piece for box in boxes for piece in read[box.tobytes()]]

    boxes = _joined(_boxes(rgb, grid.blank if grid else _NOWHERE, side))
    if not grid:
        return read_all(boxes)
    if not boxes:
        return read_all(_with_overlooked(rgb, [], _USUAL_LIST * grid.capital))
    if grid.has_pen or any(np.mean(piece.struck) > 0.5 for piece in read_all(boxes)):
        capital = _CAPITAL * float(np.median([_sides(box)[1] for box in boxes]))
        boxes = _with_overlooked(rgb, boxes, capital)
    return read_all(boxes)


def _read_box(rgb: Array, box: Array, alphabet: str) -> list[PlacedText]:
    """The line in a box, in several pieces if the detector has run columns together."""
    line = read_line(rgb, box, alphabet)
    text = "".join(next(iter(odds)) for odds in line.guesses)
    sureness = [max(odds.values()) for odds in line.guesses]
    if not text.strip() or max(np.mean(sureness), np.mean(line.struck)) <= _LEGIBLE:
        return []
    start, end, height = (box[0] + box[3]) / 2, (box[1] + box[2]) / 2, float(_sides(box)[1])
    pieces = []
    for part, shares in _columns(text, line):
        (left, top), (right, bottom) = (start + share * (end - start) for share in shares)
        seen = line.guesses[part], line.struck[part], line.contrast
        pieces.append(PlacedText(text[part], (left, top), (right, bottom), height, *seen))
    return pieces


def _columns(text: str, line: ReadLine) -> Iterator[tuple[slice, tuple[float, float]]]:
    """Each part of a line between its wide gaps, and how far along the line its ends are."""
    shares, inked = line.shares, [at for at, char in enumerate(text) if char != " "]
    step = float(np.median(np.diff([shares[at] for at in inked]))) if len(inked) > 1 else 1
    first, start = 0, 0.0
    for before, after in pairwise(inked):
        # A stroke may hide letters, so a gap under one counts only if it was read as a space.
        is_bare = after > before + 1 or max(line.struck[before], line.struck[after]) < 0.5
        if is_bare and shares[after] - shares[before] > _COLUMN_GAP * step:
            yield slice(first, before + 1), (start, shares[before] + step)
            first, start = after, shares[after] - step
    yield slice(first, None), (start, 1)


def read_lines_any_way_up(rgb: Array, progress: Progress) -> list[PlacedText]:
    """Every line of text on a page that has no grid to tell which way is up."""
    boxes = _boxes(rgb, _NOWHERE, _DETECTED_SIDES[1])
    across, down = (sum(np.linalg.norm(box[corner] - box[0]) for box in boxes) for corner in (1, 3))
    rgb = np.ascontiguousarray(np.rot90(rgb)) if down > across else rgb
    ways = [read_lines(way, progress) for way in (rgb, np.ascontiguousarray(rgb[::-1, ::-1]))]
    return max(
        ways, key=lambda pieces: sum(max(odds.values()) ** 8 for p in pieces for odds in p.guesses)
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
    return boxes[:_MAX_LINES]


def _joined(boxes: list[Array]) -> list[Array]:
    """The boxes, with any two that only a space parts made one, as in SEA LION."""
    joined: list[Array] = []
    for box in sorted(boxes, key=lambda box: box[0, 0]):
        reach = _SPACE * _sides(box)[1]
        for at, before in enumerate(joined):
            if np.linalg.norm(before[[1, 2]] - box[[0, 3]], axis=1).max() < reach:
                joined[at] = np.array([before[0], box[1], box[2], before[3]])
                break
        else:
            joined.append(box)
    return joined


def _with_overlooked(rgb: Array, boxes: list[Array], capital: float) -> list[Array]:
    """The boxes, with the lines that the finder's letters make where the detector missed them.

    The detector may pass over a line that is struck out or pale, or take only part of it.
    `capital` is a guess at their height.
    """
    letters = network.find_letters(rgb, min(2, views.FINDER_CAPITAL / capital))
    if len(letters.sizes) and np.median(letters.sizes) < capital / _LARGEST:  # boxes ran together
        capital = float(np.median(letters.sizes))
        letters = network.find_letters(rgb, min(2, views.FINDER_CAPITAL / capital))
    if len(letters.sizes) < _SHORTEST:
        return boxes
    along = np.sum([box[1] - box[0] for box in boxes], axis=0)
    along = along / np.linalg.norm(along) if boxes else letter_rows.direction_of_rows(letters)
    for row in letter_rows.rows_of(letters, along, _LONGEST_STEP):
        is_title = np.median(row.sizes) > _LARGEST * capital
        if len(row.centres) < _SHORTEST or row.sureness.mean() < _LEGIBLE or is_title:
            continue
        own = letter_rows.box_round(row, along)
        touching = [box for box in boxes if _holds(box, row.centres).any()]
        lines = [
            box for box in touching if _HALF_A_LINE < _sides(box)[1] / _sides(own)[1] < _TWO_LINES
        ]
        if sum(_sides(box)[0] for box in lines) < _WHOLE * _sides(own)[0]:
            boxes = [box for box in boxes if not any(box is other for other in touching)] + [own]
    return boxes[:_MAX_LINES]


def _sides(box: Array) -> Array:
    """Its length and its height."""
    return np.asarray(np.linalg.norm(box[[1, 3]] - box[0], axis=1))


def _holds(box: Array, spots: Array) -> Array:
    shares = (spots - box[0]) @ np.linalg.pinv(box[[1, 3]] - box[0])
    return np.asarray(((shares > 0) & (shares < 1)).all(axis=1))


def _inked_parts(rgb: Array, blank: Array) -> list[tuple[slice, slice]]:
    """The strips round a blank part, each cut down to its marks, or else the whole picture."""
    printed = where_printed(rgb)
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
