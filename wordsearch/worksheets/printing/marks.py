"""The text and lines that a page is drawn with. All lengths are in points."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wordsearch.values.picture import Spot
from wordsearch.worksheets.printing import fonts

MARGIN = 40
INK, GREY, PALE, TINT, WHITE = "#000000", "#5c5c5c", "#9a9a9a", "#e2e2e2", "#ffffff"
LINE_HEIGHT = 1.3  # of the type's size


class Text(NamedTuple):
    """A run of text at its place on a page."""

    x: float
    y: float
    """The text's baseline, from the top of the page."""
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "start"
    is_bold: bool = False
    colour: str = INK


class Polyline(NamedTuple):
    """A line through some points of a page, with round ends and corners."""

    spots: Sequence[Spot]
    width: float = 0.7
    colour: str = INK
    is_dashed: bool = False
    is_filled: bool = False


class Drawing(NamedTuple):
    """One side of a sheet of paper."""

    size: tuple[float, float]
    marks: list[Text | Polyline]
    font: str = fonts.USUAL


class Block(NamedTuple):
    """Some marks, placed from the left of their column and the top of their own first line."""

    marks: list[Text | Polyline]
    height: float


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def moved(marks: list[Text | Polyline], x: float, y: float) -> list[Text | Polyline]:
    return [
        mark._replace(x=mark.x + x, y=mark.y + y)
        if isinstance(mark, Text)
        else mark._replace(spots=[(left + x, top + y) for left, top in mark.spots])
        for mark in marks
        if not isinstance(mark, Text) or mark.text
    ]


def mirrored(marks: list[Text | Polyline], width: float) -> list[Text | Polyline]:
    return [
        mark._replace(x=width - mark.x, anchor="end" if mark.anchor == "start" else "start")
        if isinstance(mark, Text)
        else mark._replace(spots=[(width - x, y) for x, y in mark.spots])
        for mark in marks
    ]
