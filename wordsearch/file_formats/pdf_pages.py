"""A PDF's pages, as the characters that show on them and as pictures.

A character shows if the page looks different without it. That one test covers text that is
cropped, clipped, covered, transparent, white on white or on a hidden layer.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_double, c_void_p, cast
from functools import partial
from math import hypot, pi
from typing import Any, NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL.Image import Image
from pypdfium2 import raw

from wordsearch.common.about import NAME
from wordsearch.common.native_lock import native_lock
from wordsearch.common.work import InputError
from wordsearch.file_formats.typeset import UNKNOWN, Glyph, Printed, printed_from
from wordsearch.photos.vision.arrays import Array
from wordsearch.photos.vision.images import LONG_SIDE

MAX_PAGES = 1000
_MAX_CHARACTERS = 40_000  # on a page: a 100x100 grid with its spaces, twice over
_MAX_LAYERS = 3  # of text over text; each costs a rendering
_TEST_SCALE = 0.5  # of the page's picture, which is enough to see whether a letter is there
_NOTICEABLE = 10  # levels of colour; the palest grey that keys use for filler makes about 25
_FEWEST_SHAPES = 16  # that a pictured grid could be made of
_ASCENT, _DESCENT = 0.9, 0.25  # of a font's size: a line, above and below its baseline
_CLAIMED_HEIGHTS = (0.5, 2)  # of a font's size; beyond these, the size is in odd units
_LOCK = native_lock()  # PDFium must not be entered by two threads


class _Character(NamedTuple):
    text: str
    box: tuple[float, ...]
    """The character's box: as wide as its place in the line, and as high as the font claims."""
    font_size: float
    ink: tuple[float, ...]
    origin: tuple[float, ...]
    """Where the character starts, on its baseline."""
    turn: int
    """The quarter turns of the page that would set it upright."""
    owner: int
    """The address of the text object that draws it."""
    word: int
    """How many spaces are stored before it."""
    run: int
    """How many text objects are stored before its own."""


class Pdf:
    """An open PDF, which gives each page's text and picture."""

    def __init__(self, data: bytes) -> None:
        with _entered():
            self._document = pypdfium2.PdfDocument(data)
            self._document.init_forms()
            self.pages = len(self._document)
            writers = [self._document.get_metadata_value(key) for key in ("Creator", "Producer")]
        self.is_own = writers[0] == NAME and writers[1].startswith("ReportLab")
        """Whether this app wrote it, and no other program has written it again since."""
        self._turns: dict[int, int] = {}
        self._flattened: set[int] = set()
        self._latest: dict[int, Printed] = {}
        if self.pages > MAX_PAGES:
            raise InputError(f"the PDF has {self.pages:,} pages, over the limit of {MAX_PAGES:,}")

    def __del__(self) -> None:
        with _LOCK:
            if hasattr(self, "_document"):
                self._document.close()

    def render(self, number: int) -> Image:
        """The page, turned so that most of its print is upright."""
        if number not in self._turns:
            self.printed(number)
        return self.picture(number, turn=self._turns[number])

    def picture(self, number: int, scale: float | None = None, turn: int = 0) -> Image:
        """The page with so many pixels to a point or, with no scale, at the size for reading."""
        with self._page(number) as page:
            scale = scale or LONG_SIDE / max(page.get_size())
            bitmap = page.render(scale=scale, rotation=90 * turn)
            image: Image = bitmap.to_pil().convert("RGB")
            bitmap.close()
            return image

    def printed(self, number: int) -> Printed:
        """The upright characters that show on a page."""
        latest = self._latest
        if number not in latest:  # the pages next to it are kept, since lists run on
            near = {at: page for at, page in latest.items() if abs(at - number) <= 2}
            latest = self._latest = near | {number: self._read(number)}
        return latest[number]

    def _read(self, number: int) -> Printed:
        with self._page(number) as page:
            stored = _stored_characters(page)
            showing, has_picture = stored, not stored and bool(raw.FPDFPage_CountObjects(page))
            if stored and (number in self._flattened or not self.is_own):  # ours hide nothing
                showing, has_picture = _showing(page, stored)
            turns = Counter(char.turn for char in showing)
            turn = self._turns[number] = max(turns, key=turns.__getitem__, default=0)
            upright = [char for char in showing if char.turn == turn]
            boxes = _in_pixels(page, turn, [char.box for char in upright])
            inks = _in_pixels(page, turn, [char.ink for char in upright])
            baselines = _in_pixels(page, turn, [char.origin * 2 for char in upright])[:, 1].tolist()
            scale = LONG_SIDE / max(page.get_size())
        glyphs = list(map(partial(_glyph, scale=scale), upright, boxes, inks, baselines))
        unknown = sum(glyph.text == UNKNOWN for glyph in glyphs)
        return printed_from(glyphs, has_picture or unknown > _FEWEST_SHAPES)

    @contextmanager
    def _page(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        with _entered():
            page = self._document[number]
            try:
                if number not in self._flattened and raw.FPDFPage_GetAnnotCount(page):
                    # What is typed into fields or onto the page then counts as its print.
                    self._flattened.add(number)
                    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
                    page.close()
                    page = self._document[number]
                yield page
            finally:
                page.close()


def _glyph(char: _Character, box: Array, ink: Array, baseline: float, scale: float) -> Glyph:
    """A character in the picture's pixels, with a height that depends on its size alone."""
    left, top, right, bottom = box.tolist()
    size, (least, most) = char.font_size * scale, _CLAIMED_HEIGHTS
    if least * size < bottom - top < most * size:
        top, bottom = baseline - _ASCENT * size, baseline + _DESCENT * size
    return Glyph(
        char.text, left, top, right, bottom, baseline, (ink[0] + ink[2]) / 2, char.word, char.run
    )


def _stored_characters(page: pypdfium2.PdfPage) -> list[_Character]:
    text_page, found, word = page.get_textpage(), [], 0
    page_turn, x, y = page.get_rotation() // 90, c_double(), c_double()
    text, runs = text_page.raw, dict[int, int]()  # the bare handle halves the time of each call
    matrix, place, edges = raw.FS_MATRIX(), raw.FS_RECTF(), [c_double() for _ in range(4)]
    for at in range(min(text_page.count_chars(), _MAX_CHARACTERS)):
        char = chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF))
        char = "-" if raw.FPDFText_IsHyphen(text, at) == 1 else char
        if char.isspace():
            word += 0 if raw.FPDFText_IsGenerated(text, at) else 1
            continue
        owner = raw.FPDFText_GetTextObject(text, at)
        if raw.FPDFTextObj_GetTextRenderMode(owner) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            continue
        is_unmapped = raw.FPDFText_HasUnicodeMapError(text, at) == 1 and not char.isalnum()
        char = UNKNOWN if is_unmapped or char == "\0" else char
        if char.isprintable():
            turn = -round(raw.FPDFText_GetCharAngle(text, at) * 2 / pi + page_turn) % 4
            raw.FPDFText_GetLooseCharBox(text, at, place)
            raw.FPDFText_GetCharBox(text, at, *edges)
            box = place.left, place.bottom, place.right, place.top
            ink = edges[0].value, edges[2].value, edges[1].value, edges[3].value
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            raw.FPDFText_GetMatrix(text, at, matrix)
            size = abs(raw.FPDFText_GetFontSize(text, at)) * hypot(matrix.c, matrix.d)
            origin = (x.value, y.value)
            run = runs.setdefault(address := _address(owner), len(runs))
            found.append(_Character(char, box, size, ink, origin, turn, address, word, run))
    return found


def _showing(page: pypdfium2.PdfPage, stored: list[_Character]) -> tuple[list[_Character], bool]:
    """The characters that show, and whether what is left without them could picture a grid.

    Text that lies over other text is taken away after it, so neither passes for the other.
    """
    before = _rendered(page)
    height, width = before.shape[:2]
    inks = _in_pixels(page, 0, [char.ink for char in stored]) * _TEST_SCALE
    middles = (inks[:, :2] + inks[:, 2:]) / 2
    is_on_page = ((middles >= 0) & (middles < (width, height))).all(axis=1)
    rounded = np.hstack([np.floor(inks[:, :2]), np.ceil(inks[:, 2:])]).astype(int)
    boxes = rounded.clip(0, (width, height, width, height))
    left, top, right, bottom = boxes.T
    layers = _layers([char.owner for char in stored], boxes, (height, width))
    layer_of_each = np.array([layers[char.owner] for char in stored])
    shows = (inks[:, :2] == inks[:, 2:]).any(axis=1)  # its font is on another computer
    objects = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    for layer in range(layer_of_each.max() + 1):
        for drawn in objects:
            if layers.get(_address(drawn.raw), 0) == layer:
                raw.FPDFTextObj_SetTextRenderMode(drawn, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        after = _rendered(page)
        same = cv2.inRange(cv2.absdiff(before, after), np.zeros(3), np.full(3, _NOTICEABLE, float))
        sums = cv2.integral(cv2.bitwise_not(same))
        changed = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        shows |= (changed > 0) & (layer_of_each == layer)
        before = after
    shapes = cv2.connectedComponents(cv2.Canny(before, 4 * _NOTICEABLE, 8 * _NOTICEABLE))[0]
    return [stored[at] for at in np.flatnonzero(shows & is_on_page)], shapes > _FEWEST_SHAPES


def _layers(owners: list[int], boxes: Array, shape: tuple[int, int]) -> dict[int, int]:
    """For each text object, how many layers of earlier text it lies over."""
    boxes_of: dict[int, list[list[int]]] = {}
    for owner, box in zip(owners, boxes.tolist(), strict=True):
        boxes_of.setdefault(owner, []).append(box)
    depths, layers = np.zeros(np.add(shape, 1), np.uint8), {}
    for owner, own in boxes_of.items():
        under = (
            depths[(top + bottom) // 2, (left + right) // 2] for left, top, right, bottom in own
        )
        layers[owner] = min(int(max(under)), _MAX_LAYERS - 1)
        for left, top, right, bottom in own:
            depths[top:bottom, left:right] = layers[owner] + 1
    return layers


def _address(handle: Any) -> int:
    return cast(handle, c_void_p).value or 0


def _rendered(page: pypdfium2.PdfPage) -> Array:
    bitmap = page.render(scale=_TEST_SCALE * LONG_SIDE / max(page.get_size()))
    pixels = np.array(bitmap.to_numpy()[..., :3])
    bitmap.close()
    return pixels


def _in_pixels(page: pypdfium2.PdfPage, turn: int, boxes: list[tuple[float, ...]]) -> Array:
    """The left, top, right and bottom of some boxes, as they fall in the page's picture."""
    size = np.array(page.get_size())[:: -1 if turn % 2 else 1]
    width, height = np.ceil(size * LONG_SIDE / size.max()).astype(int).tolist()
    converter = pypdfium2.PdfPosConv(page, (0, 0, width, height, turn))
    origin, right, down = (
        np.array(converter.to_page(*corner)) for corner in ((0, 0), (width, 0), (0, height))
    )
    steps = [(right - origin) / width, (down - origin) / height]
    corners = (np.array(boxes).reshape(-1, 2, 2) - origin) @ np.linalg.inv(steps)
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


@contextmanager
def _entered() -> Iterator[None]:
    with _LOCK:
        try:
            yield
        except pypdfium2.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_PASSWORD:
                raise InputError(
                    "the PDF is locked with a password. Save an unlocked copy"
                ) from None
            raise InputError("the PDF is damaged") from None
