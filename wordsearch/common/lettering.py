"""How wide text is, and where it wraps, without opening a font.

Every format sets its text in Liberation Sans or in Arial, which have the same widths.
"""

import unicodedata
from functools import cache

BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}
"""The share of a text that stands to the left of its place, by its anchor."""
# No character is wider than its group says, in font sizes.
_GROUPS = {
    0.28: " fijltI!',./:;[\\]|Ιιłı’‘",
    0.39: 'r"()*-`{}г“”¡ťľ',
    0.5: "cksvxyzJ^γεζκλνξςτзкстух",
    0.56: "0123456789abdeghnopquL#$?_ΓδηθουχГавеийнопрчьэяŁ–",
    0.62: "FTZ+<=>~ΖΣΤαβμρσЗКТбдлцßø¿ď",
    0.67: "ABEKPSVXY&ΑΒΔΕΚΛΞΡΥΧφАБВЕЛРУХЧЬжъ",
    0.73: "wCDHNRUΗΝΠπψДИЙНПСЭЯм",
    0.78: "GOQΘΟΩωОФЦыюØ",
    0.86: "mMΜΦΨМЪфшщ",
}
_WIDTHS = {char: width for width, group in _GROUPS.items() for char in group}
_WIDEST, _RIGHT_TO_LEFT = 1.04, 0.65
_BOLDER = 0.07  # added to each character


def width_of(text: str, is_bold: bool = False) -> float:
    """A text's width, in font sizes. It errs on the wide side."""
    return sum(map(_width, text)) + (_BOLDER * len(text) if is_bold else 0)


@cache
def _width(char: str) -> float:
    if unicodedata.combining(char):
        return 0
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return _RIGHT_TO_LEFT
    return _WIDTHS.get(char) or _WIDTHS.get(unicodedata.normalize("NFD", char)[0], _WIDEST)


def wrapped(text: str, first_width: float, width: float) -> list[str]:
    """The text's lines. The first has its own width, and is empty if no word fits there."""
    lines, room = [""], first_width
    for word in text.split():
        if width_of(f" {word}" if lines[-1] else word) > room and room < width:
            lines, room = [*lines, ""], width
        for piece in [f" {word}" if lines[-1] else word] if width_of(word) <= width else word:
            if width_of(piece) > room and lines[-1]:  # within a word that is longer than a line
                lines, room = [*lines, ""], width
            lines[-1] += piece
            room -= width_of(piece)
    return lines
