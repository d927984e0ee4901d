"""Looking for a picture's list until the page is accounted for, and saying what is not."""

import re
from collections.abc import Iterable
from itertools import chain

import cv2
import numpy as np
from PIL.Image import Image

from wordsearch.common.plain_text import count, first_few, quoted
from wordsearch.common.work import Progress, stage
from wordsearch.photos import list_layout
from wordsearch.photos.list_choice import marked_cells
from wordsearch.photos.list_layout import Column, PageLine
from wordsearch.photos.page_list import GridOnPage, PageList, layout_of, list_of, measured
from wordsearch.photos.placed_text import PlacedText
from wordsearch.photos.text_lines import LineFinder
from wordsearch.photos.vision.arrays import Array
from wordsearch.solving.account import ABSENT, UNCLEAR, with_account
from wordsearch.solving.solver import solve
from wordsearch.text.bits import ODDITY
from wordsearch.values.picture import Picture

_NUMBER = re.compile(r"(?<!\w)(\d{1,3})[.)]")
_MAX_PROBES = 3  # times that the places beside the lines found so far are tried
_INKED = 0.4  # of the contrast of the list's own print
_READS_WELL = 0.9  # the odds of a line's least likely character
_USUAL_WORDS = 4  # hardly any printed list has fewer


def search_list(
    page: GridOnPage, finder: LineFinder, pieces: Iterable[PlacedText], progress: Progress
) -> PageList:
    """The list among the pieces of a first look. If that leaves something over, look again."""
    lines = measured(page, pieces)
    _read_empty_places(page, finder, lines, stage(progress, 0, 0.2))
    if not _leaves_something(page, found := list_of(page, lines)):
        return found
    settled = [line.piece for line in found.lines if _is_settled(line)]
    lines += measured(page, finder.second_look(settled, stage(progress, 0.2, 0.8)))
    own = _read_empty_places(page, finder, lines, stage(progress, 0.8, 0.9))
    poor = [line.piece.corners() for line in own if _reads_badly(line)]
    return list_of(page, lines + measured(page, finder.read_round(poor, stage(progress, 0.9, 1))))


def warning_for(page: GridOnPage, found: PageList, rgb: Array) -> str:
    """Why the list may be incomplete, and what to do."""
    if found.close_calls:
        texts = first_few([quoted(line.piece.text) for line in found.close_calls], 3)
        return f"Check whether the word list has {texts}."
    if not found.puzzle.entries:
        if list_layout.looks_like_list(list_layout.columns_of(found.lines)):
            return "What looks like the word list does not fit the grid. Try a sharper photo."
        under = list_layout.columns_of(line for line in found.lines if line.y > page.top)
        if under and _runs_off(page, under, rgb):
            return "Some print runs off the picture. If that is the word list, add a photo of it."
        if marked_cells(page.pen) > 2:  # fewer may be a stray line
            return "Words are marked, but no list was found. Point it out, add it or type it."
        return ""
    if _runs_off(page, found.columns, rgb):
        return "The list runs off the picture. Add the rest from a second photo, or type it."
    if _has_gap(found):
        return "The list has a gap in its rows, so a word may be hidden. Add any that is missing."
    if found.unread:
        words = count(found.unread, "word")
        return f"{words} of the list could not be read. Check that none that is left is missing."
    if len(found.puzzle.entries) < _USUAL_WORDS:
        return "The list is very short, so part of it may be hidden. Add any word that is missing."
    return ""


def _read_empty_places(
    page: GridOnPage, finder: LineFinder, lines: list[PageLine], progress: Progress
) -> list[PageLine]:
    """Add to `lines` any print where the list has room for a line. Return the list's lines."""
    columns, others = layout_of(page, lines)
    for _ in range(_MAX_PROBES if columns else 0):
        least = _INKED * _usual_contrast(finder.rgb, columns)
        boxes = [_corners(page, place) for place, _ in list_layout.empty_places(columns, others)]
        pieces = finder.read_round([b for b in boxes if _contrast(finder.rgb, b) > least], progress)
        if not (more := [line for line in measured(page, pieces) if line.saved > ODDITY]):
            break
        lines += more
        columns, others = layout_of(page, lines)
    return list(chain(*columns))


def _leaves_something(page: GridOnPage, found: PageList) -> bool:
    """Whether a line of the list may have been missed or misread."""
    if not found.puzzle.entries or found.unread or _has_gap(found):
        return True
    picture = Picture(Image(), {}, page.pen, printed=found.printed, has_list=True)
    account = with_account(solve(found.puzzle), picture).account
    return bool(account.unlisted or {ABSENT, UNCLEAR}.intersection(account.doubtful.values()))


def _is_settled(line: PageLine) -> bool:
    """Whether reading a line again could add nothing: it is plainly an entry, or a sentence."""
    sureness = line.piece.seen.sureness if line.piece.seen else np.ones(1)
    is_sharp = sureness.min() > _READS_WELL
    is_prose = not line.saved or (line.share < 0.5 and sureness.mean() > _READS_WELL)
    is_sentence = is_prose and len(line.piece.text.split()) > 2
    return is_sentence or (is_sharp and line.share == 1 and line.saved > 2 * ODDITY)


def _reads_badly(line: PageLine) -> bool:
    seen = line.piece.seen
    return seen is not None and (not line.saved or seen.sureness.min() < _READS_WELL)


def _has_gap(found: PageList) -> bool:
    """Whether the list's rows have room for another line, or its numbers skip one."""
    texts = [line.piece.text for line in chain(*found.columns)]
    numbers = [int(n) for text in texts for n in _NUMBER.findall(text)]
    # A number that is far too high is misread, or has run into the print before it.
    last = max((n for n in numbers if n < 2 * len(numbers)), default=0)
    places = list_layout.empty_places(found.columns, found.lines)
    return last > len(found.puzzle.entries) + found.unread or any(is_gap for _, is_gap in places)


def _corners(page: GridOnPage, line: PageLine) -> Array:
    left, right = (tuple((x, line.y) @ page.axes.T) for x in (line.left, line.right))
    return line.piece._replace(left=left, right=right).corners()


def _contrast(rgb: Array, corners: Array) -> float:
    """How much the middle of a box varies, where its letters would be."""
    pixels = _inside(rgb, corners + (corners[::-1] - corners) / 4)
    is_in_view = len(pixels) and corners.mean(axis=0).min() > 0
    return float(pixels.std(axis=0).max()) if is_in_view else 0


def _inside(rgb: Array, corners: Array) -> Array:
    """The pixels of the upright box round some corners."""
    left, top, width, height = cv2.boundingRect(np.maximum(corners, 0).astype(np.float32))
    return rgb[top : top + height, left : left + width].reshape(-1, 3)


def _usual_contrast(rgb: Array, columns: list[Column]) -> float:
    return float(np.median([_contrast(rgb, line.piece.corners()) for line in chain(*columns)]))


def _runs_off(page: GridOnPage, columns: list[Column], rgb: Array) -> bool:
    """Whether the picture's edge cuts one of some lines, or print where the next would stand."""
    own, pitch = list(chain(*columns)), list_layout.pitch_of(columns)
    is_one_row = len(own) == len(columns)  # so the next would stand beside them
    reach = np.median([2 * line.height + line.width * is_one_row for line in own])
    around = [
        line._replace(
            left=line.left - reach,
            right=line.right + reach,
            piece=line.piece._replace(height=2 * pitch + line.height),
        )
        for line in own
    ]
    least = 3 * _INKED * _usual_contrast(rgb, columns)
    paper = np.median(np.vstack([_inside(rgb, line.piece.corners()) for line in own]), axis=0)
    within = np.zeros(rgb.shape[:2], np.uint8)
    for line in around:
        cv2.fillConvexPoly(within, _corners(page, line).astype(np.int32), 1)
    edges = (np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1])
    inked = (np.abs(rgb[edge][within[edge] > 0] - paper).max(axis=1) > least for edge in edges)
    # A stroke has paper on both sides. The table, beyond the page's own edge, has not.
    return any(np.diff(is_ink).sum() > 1 and is_ink.mean() < 0.5 for is_ink in inked)
