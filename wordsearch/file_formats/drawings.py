"""The puzzles in an SVG drawing, or in a web page of nothing else, by where its text stands."""

import re
from collections.abc import Iterator
from functools import cache, partial

from selectolax.lexbor import LexborNode

from wordsearch.common.lettering import BEFORE_ANCHOR, width_of
from wordsearch.common.spelling import is_right_to_left
from wordsearch.common.work import Progress
from wordsearch.file_formats.typeset import Glyph, Printed, printed_from
from wordsearch.file_formats.typeset_pages import Pages, find_on_page
from wordsearch.values.reading import PuzzleRef, page_by_page, without_later_keys

_SCALE = 2.5  # makes a page in points about as large as a page's picture
_ASCENT, _DESCENT = 0.9, 0.2  # in type sizes
_USUAL_SIZE = 16
_NUMBER = r"-?\d*\.?\d+"


def find_in_drawings(drawings: list[list[LexborNode]], progress: Progress) -> Iterator[PuzzleRef]:
    """The puzzles in some SVG drawings, each given as the `text` elements that it shows."""

    @cache
    def printed(number: int) -> Printed:
        progress(number / len(drawings))
        texts = enumerate(drawings[number])
        return printed_from([glyph for at, text in texts for glyph in _glyphs(text, at)], False)

    pages = Pages(len(drawings), printed)
    return without_later_keys(page_by_page(pages.total, partial(find_on_page, pages)))


def _glyphs(element: LexborNode, order: int) -> Iterator[Glyph]:
    line = [element, *_ancestors(element)]

    def inherited(name: str) -> str:
        return next(filter(None, (node.attributes.get(name) for node in line)), "")

    text, size = element.text().strip(), _SCALE * (_number(inherited("font-size")) or _USUAL_SIZE)
    x, y = (_number(element.attributes.get(axis)) for axis in "xy")
    for node in line:
        moves = node.attributes.get("transform") or ""
        for across, down in re.findall(rf"translate\(\s*({_NUMBER})[\s,]*({_NUMBER})?", moves):
            x, y = x + _number(across), y + _number(down)
    before = BEFORE_ANCHOR.get(inherited("text-anchor"), 0)
    before = 1 - before if inherited("direction") == "rtl" else before
    is_bold, baseline = inherited("font-weight") == "bold", _SCALE * y
    left = _SCALE * x - before * size * width_of(text, is_bold)  # the font is taken to be Arial
    top, bottom = baseline - _ASCENT * size, baseline + _DESCENT * size
    for char in text[::-1] if is_right_to_left(text) else text:
        right = left + size * width_of(char, is_bold)
        if not char.isspace():
            yield Glyph(char, left, top, right, bottom, baseline, (left + right) / 2, order, order)
        left = right


def _ancestors(node: LexborNode) -> Iterator[LexborNode]:
    while (parent := node.parent) and parent.is_element_node:
        yield (node := parent)


def _number(text: str | None) -> float:
    found = re.search(_NUMBER, text or "")
    return float(found[0]) if found else 0
