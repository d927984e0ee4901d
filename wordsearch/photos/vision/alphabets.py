"""The letters that the network can read, in the order of its outputs.

Changing a table here means training the network again.
"""

_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØŁĐŒÞ"
_CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄҐЈЉЊЋЂЏ"
_GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"

ALPHABETS = {
    "Latin capitals": _LATIN + "ß",
    "small Latin": _LATIN.lower() + "ßı",
    "Cyrillic capitals": _CYRILLIC,
    "small Cyrillic": _CYRILLIC.lower(),
    "Greek capitals": _GREEK,
    "small Greek": "αβγδεζηθικλμνξοπρστυφχψως",
    "digits": "0123456789",
}
"""The letters of each alphabet, without accents. A grid is printed in just one."""
FOREIGN, BLANK = "foreign", "blank"
KINDS = (*ALPHABETS, FOREIGN, BLANK)
"""What a cell may hold: a letter of one of these alphabets, one of any other, or none."""
HOW_OFTEN = dict(zip((*ALPHABETS, FOREIGN), (58.0, 15, 7, 5, 4, 4, 4, 3), strict=True))
"""The percentage of training pages in each alphabet. It sways letters that they share, like O."""
ACCENTS = ("", *"\u0301\u0300\u0302\u0303\u0308\u0327\u030a\u030c\u0328\u0307\u0306\u030b\u0304")
"""The accents that the reader tells apart: none, and then some combining marks."""
LETTER_COUNT = sum(map(len, ALPHABETS.values()))


def columns_of(alphabet: str) -> slice:
    """Where an alphabet's letters stand among those of all the alphabets."""
    earlier = KINDS[: KINDS.index(alphabet)]
    start = sum(len(ALPHABETS[name]) for name in earlier)
    return slice(start, start + len(ALPHABETS[alphabet]))
