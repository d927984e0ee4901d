"""A PDF's pages, as characters with places and as pictures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import pi
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL.Image import Image
from pypdfium2 import raw

from wordsearch.common.errors import InputError
from wordsearch.common.native_lock import native_lock
from wordsearch.common.picture import PlacedText
from wordsearch.common.vision.arrays import Array
from wordsearch.common.vision.images import LONG_SIDE
from wordsearch.common.vision.lattice import Lattice

MAX_PAGES = 1000
_MAX_CHARACTERS = 40_000  # on a page: a 100x100 grid with its spaces, twice over
_WORD_GAP, _COLUMN_GAP = 0.2, 0.8  # in line heights
_INVISIBLE = 3  # PDF's mode for the text that a scanner lays over its picture
_LOCK = native_lock()  # PDFium must not be entered by two threads


class Printed(NamedTuple):
    """A page's upright characters, in the pixels of its picture."""

    characters: list[str]
    centres: Array
    sizes: Array
    follows_space: list[bool]
    height: float

    def index_of(self, centres: Array) -> list[int]:
        index = {tuple(centre): at for at, centre in enumerate(self.centres.tolist())}
        return [index[tuple(centre)] for centre in centres.tolist()]

    def pieces(self, without: Sequence[Lattice] = (), lower_by: float = 0) -> list[PlacedText]:
        used = {at for lattice in without for at in self.index_of(lattice.centres)}
        pieces: list[PlacedText] = []
        for at, ((x, y), (width, height)) in enumerate(
            zip(self.centres.tolist(), self.sizes.tolist(), strict=True)
        ):
            if at in used:
                continue
            char, left, right = (
                self.characters[at],
                (x - width / 2, y + lower_by),
                (x + width / 2, y + lower_by),
            )
            last = pieces[-1] if pieces else None
            gap = (left[0] - last.right[0]) / height if last else 0
            if last and abs(left[1] - last.right[1]) < height / 2 and -0.5 < gap < _COLUMN_GAP:
                space = " " if gap > _WORD_GAP or self.follows_space[at] else ""
                pieces[-1] = last._replace(text=last.text + space + char, right=right)
            else:
                pieces.append(PlacedText(char, left, right, height))
        return pieces


class Pdf:
    def __init__(self, data: bytes) -> None:
        with _entered():
            self._document = pypdfium2.PdfDocument(data)
            self.pages = len(self._document)
        self._turns: dict[int, int] = {}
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
        with self._page(number) as page:
            turn = self._turns[number]
            bitmap = page.render(scale=LONG_SIDE / max(page.get_size()), rotation=90 * turn)
            image: Image = bitmap.to_pil().convert("RGB")
            bitmap.close()
            return image

    def printed(self, number: int) -> Printed:
        with self._page(number) as page:
            text, found, after_space = page.get_textpage(), {}, False
            for at in range(min(text.count_chars(), _MAX_CHARACTERS)):
                char = chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF))
                mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at))
                if char.isprintable() and not char.isspace() and mode != _INVISIBLE:
                    angle = raw.FPDFText_GetCharAngle(text, at) * 2 / pi + page.get_rotation() / 90
                    box = text.get_charbox(at, loose=True)
                    # Keyed by place, since bold type is often the same letter printed twice.
                    found[char, round(box[0]), round(box[1])] = (
                        char,
                        box,
                        after_space,
                        -round(angle) % 4,
                    )
                after_space = char == " " and not raw.FPDFText_IsGenerated(text, at)
            turns = Counter(turn for *_, turn in found.values())
            turn = self._turns[number] = max(turns, key=turns.__getitem__, default=0)
            kept = [
                item
                for item in found.values()
                if item[3] == turn and item[1][3] > item[1][1] and item[1][2] > item[1][0]
            ]
            corners, height = _in_pixels(
                page, turn, np.array([box for _, box, *_ in kept]).reshape(-1, 2, 2)
            )
        centres, sizes = corners.mean(axis=1).astype(np.float32), np.ptp(corners, axis=1)
        return Printed(
            [item[0] for item in kept], centres, sizes, [item[2] for item in kept], height
        )

    @contextmanager
    def _page(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        with _entered():
            page = self._document[number]
            try:
                yield page
            finally:
                page.close()


def _in_pixels(page: pypdfium2.PdfPage, turn: int, points: Array) -> tuple[Array, float]:
    """Points of a page as they fall in its picture, and that picture's height."""
    size = np.array(page.get_size())[:: -1 if turn % 2 else 1]
    width, height = np.ceil(size * LONG_SIDE / size.max()).astype(int).tolist()
    converter = pypdfium2.PdfPosConv(page, (0, 0, width, height, turn))
    origin, right, down = (
        np.array(converter.to_page(*c)) for c in ((0, 0), (width, 0), (0, height))
    )
    return (points - origin) @ np.linalg.inv(
        [(right - origin) / width, (down - origin) / height]
    ), height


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
