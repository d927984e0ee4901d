"""The text of SVG drawings, placed where a browser would show it, and the puzzles in that."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from selectolax.lexbor import LexborNode

from wordsearch.common.lettering import BEFORE_ANCHOR, width_of
from wordsearch.common.spelling import is_right_to_left
from wordsearch.common.work import InputError, Progress
from wordsearch.file_formats.typeset import Glyph, Printed, lines_of, printed_from
from wordsearch.file_formats.typeset_pages import Pages, find_on_page
from wordsearch.file_formats.web_styles import Style, Styles, is_clear
from wordsearch.photos.vision.arrays import Array
from wordsearch.values.reading import PuzzleRef, page_by_page, without_later_keys

MAX_CHARACTERS = 20_000
_SCALE = 2.5  # makes a page in points about as large as a page's picture
_ASCENT, _DESCENT = 0.9, 0.2  # in type sizes
_LEVEL = 0.1  # the slope of a text that is still taken to run across
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)([a-z]*%?)")
_PIXELS = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "rem": 16}
_DRAWN = ("svg", "g", "a", "switch", "text", "tspan", "textPath")
_INHERITED = ("font-size", "font-weight", "text-anchor", "direction", "visibility")


class _Character(NamedTuple):
    text: str
    style: Style
    place: dict[str, float]
    """Whichever of x, y, dx and dy are set for it."""


def puzzles_in(
    drawings: list[LexborNode], styles: Styles, progress: Progress
) -> Iterator[PuzzleRef]:
    @cache
    def printed(number: int) -> Printed:
        progress(number / len(drawings))
        return printed_from(glyphs[number], False)

    glyphs = [_glyphs_in(drawing, styles) for drawing in drawings]
    pages = Pages(len(drawings), printed)
    return without_later_keys(page_by_page(pages.total, partial(find_on_page, pages)))


def lines_in(drawing: LexborNode, styles: Styles) -> Iterator[str]:
    """A drawing as lines of text, with a tab at each wide gap."""
    for line in lines_of(_glyphs_in(drawing, styles)):
        yield "\t".join(piece.text for piece in Printed([line], [], False).pieces())


def _glyphs_in(drawing: LexborNode, styles: Styles) -> list[Glyph]:
    """The characters that run across. A few others, such as a curved title's, are left out."""
    glyphs, others = list[Glyph](), 0
    texts = _texts(drawing, styles, {"font-size": "16"}, np.diag([_SCALE, _SCALE, 1]))
    for order, (text, style, matrix) in enumerate(texts):
        characters = _characters(text, styles, style)
        is_level = abs(matrix[1, 0]) < _LEVEL * matrix[0, 0] and matrix[1, 1] > 0
        if is_level and all(part.tag != "textPath" for part in text.iter()):
            glyphs += _placed(characters, matrix, order)
        else:
            others += len(characters)
        if len(glyphs) > MAX_CHARACTERS:
            raise InputError(f"a drawing has more than the limit of {MAX_CHARACTERS:,} characters")
    if others > len(glyphs):
        raise InputError("the drawing's text is turned or curved. Export it as a PDF or a picture")
    return glyphs


def _texts(
    node: LexborNode, styles: Styles, above: Style, matrix: Array
) -> Iterator[tuple[LexborNode, Style, Array]]:
    """Each text that is drawn, with its style and the matrix that takes it onto the page."""
    if style := _style_of(node, styles, above):
        matrix = matrix @ _matrix_of(style)
        if node.tag == "text":
            yield node, style, matrix
        for child in node.iter() if node.tag != "text" else ():
            within = matrix @ _viewport(child) if child.tag == "svg" else matrix
            yield from _texts(child, styles, style, within)


def _style_of(node: LexborNode, styles: Styles, above: Style) -> Style:
    """An element's attributes and styles, with its type's size in pixels. Empty if it is hidden."""
    if node.tag not in _DRAWN:
        return {}
    own = {name: value for name, value in node.attributes.items() if value}
    own |= styles.get(node.mem_id, {})
    if own.get("display") == "none" or is_clear(own):
        return {}
    size = float(above["font-size"])
    in_font = re.findall(r"[\d.]+(?:[a-z]+|%)", own.get("font", ""))
    size = next(_lengths(" ".join([own.get("font-size", ""), *in_font]), size), size)
    inherited = {name: above[name] for name in _INHERITED if name in above}
    return inherited | own | {"font-size": str(size)}


def _matrix_of(style: Style) -> Array:
    matrix = np.eye(3)
    for name, given in re.findall(r"(\w+)\s*\(([^)]*)\)", style.get("transform", "")):
        first, *rest = [*_lengths(given, float(style["font-size"]))] or [0]
        if name == "matrix" and len(rest) == 5:
            matrix = matrix @ _affine(first, *rest)
        elif name == "translate":
            matrix = matrix @ _affine(1, 0, 0, 1, first, sum(rest))
        elif name == "scale":
            matrix = matrix @ _affine(first, 0, 0, [first, *rest][-1], 0, 0)
        elif name == "rotate":
            (x, y), c, s = [*rest, 0, 0][:2], cos(radians(first)), sin(radians(first))
            matrix = matrix @ _affine(c, s, -s, c, x, y) @ _affine(1, 0, 0, 1, -x, -y)
    return matrix


def _viewport(inner: LexborNode) -> Array:
    """The matrix of a drawing that stands within another."""
    given = {name: list(_lengths(value or "", 0)) for name, value in inner.attributes.items()}
    (x, *_), (y, *_), (width, *_) = (given.get(name) or [0] for name in ("x", "y", "width"))
    left, top, shown, *_ = [*given.get("viewBox", []), 0, 0, 0]
    scale = width / shown if width and shown else 1
    return _affine(scale, 0, 0, scale, x - scale * left, y - scale * top)


def _affine(*six: float) -> Array:
    return np.array([six[::2], six[1::2], (0, 0, 1)])


def _characters(node: LexborNode, styles: Styles, style: Style) -> list[_Character]:
    """The characters of a text or a part of one. An element's places go to them one by one."""
    characters: list[_Character] = []
    for child in node.iter(include_text=True):
        if child.is_text_node:
            text = re.sub(r"\s*\n\s*", " ", child.text_content or "")
            text = text if characters or node.tag != "text" else text.lstrip()
            characters += [_Character(char, style, {}) for char in text]
        elif own := _style_of(child, styles, style):
            characters += _characters(child, styles, own)
    for name in ("x", "y", "dx", "dy"):
        places = _lengths(style.get(name, ""), float(style["font-size"]))
        for character, value in zip(characters, places, strict=False):
            character.place.setdefault(name, value)
    return characters


def _placed(characters: list[_Character], matrix: Array, order: int) -> Iterator[Glyph]:
    """Where a text's characters stand. The font is taken to be Arial."""
    starts = [at for at, one in enumerate(characters) if not at or one.place.keys() & {"x", "y"}]
    (a, c, across), (b, d, down) = matrix[:2].tolist()
    x = y = 0.0
    for start, stop in pairwise([*starts, len(characters)]):
        chunk, (_, style, place) = characters[start:stop], characters[start]
        while chunk and chunk[-1].text.isspace():
            chunk.pop()
        before = BEFORE_ANCHOR.get(style.get("text-anchor", ""), 0)
        before = 1 - before if style.get("direction") == "rtl" else before
        x, y = place.get("x", x) - before * sum(map(_width, chunk)), place.get("y", y)
        for one in chunk[::-1] if is_right_to_left("".join(c.text for c in chunk)) else chunk:
            x, y = x + one.place.get("dx", 0), y + one.place.get("dy", 0)
            left, line = a * x + c * y + across, b * x + d * y + down
            right, size = left + a * _width(one), d * float(one.style["font-size"])
            x += _width(one)
            if not one.text.isspace() and one.style.get("visibility") not in ("hidden", "collapse"):
                box = left, line - _ASCENT * size, right, line + _DESCENT * size
                yield Glyph(one.text, *box, line, (left + right) / 2, order, order)


def _width(character: _Character) -> float:
    style = character.style
    return float(style["font-size"]) * width_of(character.text, style.get("font-weight") == "bold")


def _lengths(text: str, type_size: float) -> Iterator[float]:
    """The numbers in an attribute, in pixels."""
    units = _PIXELS | {"em": type_size, "ex": type_size / 2, "%": type_size / 100}
    return (float(number) * units.get(unit, 1) for number, unit in _LENGTH.findall(text))
