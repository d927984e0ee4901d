"""What counts as a letter, and when two letters are the same.

Both solvers rely on one character per letter. A letter that Unicode writes only as a base
with marks (Hindi कि, Yoruba Ẹ́) is therefore held as a private-use stand-in, and `written`
turns it back for display.
"""

import re
import unicodedata
from collections.abc import Callable, Container
from itertools import count

_FIRST_STAND_IN, _LAST_STAND_IN = 0xF0000, 0xFFFFD
# Unicode files the two modifier apostrophes under letters.
LETTER_PATTERN = rf"(?:[^\W_ʼʻ]|[{chr(_FIRST_STAND_IN)}-{chr(_LAST_STAND_IN)}])"
"""A regular expression for one letter. Digits are letters."""
_LETTER = re.compile(LETTER_PATTERN)

# The viramas that join two consonants into one letter, as in Unicode's grapheme rules.
_JOINERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"
_CLUSTER = re.compile(".(?:JL|[MJ]){1,12}")
# Plain forms that Unicode's decompositions do not give.
_PLAIN = {"ß": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"}
_PLAIN |= dict(zip("ךםןףץ", "כמנפצ", strict=True))
# A Japanese grid has a full-sized kana for each small one.
_PLAIN |= dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True))
_PLAIN |= dict(zip("ァィゥェォッャュョヮヵヶ", "アイウエオツヤユヨワカケ", strict=True))
# These look like accented letters, but no language that has them takes them for the plain ones.
_PLAIN |= {letter: letter for letter in "ÑЙЎЇЃЌ"}
_SPELT_OUT = {"Ä": "AE", "Ö": "OE", "Ü": "UE", "Ø": "OE", "Å": "AA"}

_free_stand_ins = count(_FIRST_STAND_IN)
_stand_ins: dict[str, str] = {}
_clusters: dict[int, str] = {}


class _Translation(dict[int, str]):
    """A `str.translate` table that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = self._rule(chr(code))
        return self[code]


def is_letter(char: str) -> bool:
    return _LETTER.fullmatch(char) is not None


def one_per_letter(text: str) -> str:
    """The text with each letter and its marks as a single character."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text)
    pieces, done = [], 0
    for cluster in _CLUSTER.finditer(text.translate(_CLASSES)):
        start, end = cluster.span()
        pieces.append(text[done:start] + _stand_in(text[start:end]))
        done = end
    return "".join(pieces) + text[done:]


def written(text: str) -> str:
    """The text as people write it: the inverse of `one_per_letter`."""
    return text if text.isascii() else text.translate(_clusters)


def letters(text: str) -> str:
    """The text's letters alone, in capitals."""
    if text.isascii() and text.encode().isalnum():  # bytes answer several times as fast
        return text.upper()
    return one_per_letter(text).translate(_LETTERS_ONLY)


def letters_and_gaps(text: str) -> str:
    """The text in capitals, with a space for whatever is not a letter."""
    return one_per_letter(text).translate(_LETTERS_AND_GAPS)


def speller(alphabet: Container[str], spells_out: bool = False) -> Callable[[str], str]:
    """A function that spells a word for a grid holding `alphabet`.

    An accented letter becomes its plain one unless the grid holds the accented letter. With
    `spells_out`, it becomes two where its language does that: Ä is then AE.
    """
    doubles = _SPELT_OUT if spells_out else {}
    for_grid = _Translation(lambda c: c if c in alphabet else doubles.get(c) or _plain(c))
    is_turkish = "İ" in alphabet

    def spell(word: str) -> str:
        spelling = letters(word.replace("i", "İ") if is_turkish else word)
        return spelling if spelling.isascii() else spelling.translate(for_grid)

    return spell


def spellers(alphabet: Container[str]) -> tuple[Callable[[str], str], ...]:
    """Every way in which a grid may spell a word, the usual one first."""
    return speller(alphabet), speller(alphabet, spells_out=True)


def marks_as_letters(text: str) -> str:
    """The text with a letter in place of each mark, so that a pattern can match whole words."""
    return text if text.isascii() else text.translate(_MARKS_AS_LETTERS)


def is_right_to_left(text: str) -> bool:
    """Whether most of its letters are of a script such as Hebrew or Arabic."""
    ways = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    return ways.count("R") + ways.count("AL") > ways.count("L")


def with_turkish_i(cells: str) -> str:
    """The text with each i as İ, if a dotless ı shows that it is Turkish."""
    return cells.replace("i", "İ") if "ı" in cells else cells


def _class(char: str) -> str:
    """One letter for a character's kind: J for a joiner, or else that of its Unicode category."""
    return "J" if char in _JOINERS else unicodedata.category(char)[0]


def _stand_in(cluster: str) -> str:
    if not cluster[0].isalnum():
        return cluster[0]
    if cluster not in _stand_ins:
        code = next(_free_stand_ins)
        if code > _LAST_STAND_IN:
            return cluster[0]
        _clusters[code] = cluster
        _stand_ins.setdefault(cluster, chr(code))
    return _stand_ins[cluster]


def _capital(char: str) -> str:
    if cluster := _clusters.get(ord(char)):
        return _stand_in(_capital(cluster[0]) + cluster[1:])
    if char == "ẞ":
        return "ß"
    if "０" <= char <= "ｚ":
        char = unicodedata.normalize("NFKC", char)
    capital = char.upper()
    return capital if len(capital) == 1 else char  # ß would become two cells


def _plain(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    parts = unicodedata.normalize("NFKD", written(char))
    return letters("".join(part for part in parts if not _is_accent(part))) or char


def _is_accent(char: str) -> bool:
    """Whether a mark can be left off. Vowel signs and kana voicing make another letter."""
    position = unicodedata.combining(char)
    return position >= 200 or 10 <= position <= 35  # 10 to 35: Hebrew and Arabic points


_CLASSES = _Translation(_class)
_MARKS_AS_LETTERS = _Translation(lambda char: "a" if _class(char) in "MJ" else char)
_LETTERS_ONLY = _Translation(lambda char: _capital(char) if is_letter(char) else "")
_LETTERS_AND_GAPS = _Translation(lambda char: _capital(char) if is_letter(char) else " ")
