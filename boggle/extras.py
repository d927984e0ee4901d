"""What a saved board has besides its tiles: bonuses, printed values, and its rules.

In text each is a line of its own, such as `Bonuses: 1,2=TL 3,4=DW`, with rows before columns.
"""

import re

from boggle.board import BoardReading
from boggle.rules import RULES
from wordsearch.common.plain_text import quoted
from wordsearch.common.work import InputError
from wordsearch.point import Point

_LINE = re.compile(r"(?i)(?<![^\r\n])[ \t]*(bonus(?:es)?|values|rules)[ \t]*:([^\r\n]+)\r?\n?")
_SETTING = re.compile(r"(\d{1,4}) *, *(\d{1,4}) *= *(\w{1,3})")
# How some games print them.
_OTHER_NAMES = {"2L": "DL", "3L": "TL", "2W": "DW", "3W": "TW"}

Extras = dict[str, str]
"""The text of each line, by the first letter of its name."""


def bonus_named(text: str) -> str:
    return _OTHER_NAMES.get(text.upper(), text.upper())


def settings_in(text: str) -> dict[Point, str]:
    """What each `ROW,COLUMN=...` of a text sets."""
    if _SETTING.sub("", text).strip(" \t\r,;"):
        raise InputError(f"{quoted(text.strip())} is not a row, a column and a bonus, as in 1,2=TL")
    found = _SETTING.findall(text)
    return {Point(int(column) - 1, int(row) - 1): bonus_named(name) for row, column, name in found}


def split_extras(text: str) -> tuple[str, Extras]:
    """The text without those lines, and what they say."""
    extras: Extras = {}
    for name, rest in _LINE.findall(text):
        key = name[0].lower()
        extras[key] = f"{extras.get(key, '')} {rest}"
    return (_LINE.sub("", text) if extras else text), extras


def extras_in_json(data: object) -> Extras:
    def line(key: str, name: str) -> str:
        items = data.get(key) if isinstance(data, dict) else None
        cells = (
            [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
        )
        return " ".join(f"{c.get('row')},{c.get('column')}={c.get(name)}" for c in cells)

    rules = data.get("rules") if isinstance(data, dict) else None
    rules = rules if isinstance(rules, str) else ""
    return {"b": line("bonuses", "bonus"), "v": line("values", "value"), "r": rules}


def with_extras(reading: BoardReading, extras: Extras) -> BoardReading:
    values = settings_in(extras.get("v", ""))
    if not all(map(str.isdecimal, values.values())):
        raise InputError("a tile's value must be a number, as in Values: 1,2=5")
    board = reading.board.with_bonuses(settings_in(extras.get("b", "")))
    board = board.with_values({point: int(value) for point, value in values.items()})
    rules = extras.get("r", "").strip().lower()
    if shortest := re.search(r", *(\d{1,3}) letters? or more$", rules):
        rules, reading = rules[: shortest.start()], reading._replace(min_length=int(shortest[1]))
    if rules and rules not in RULES:
        note = f"The rules {quoted(rules)} are not known, so they were not used."
        return reading._replace(board=board, notes=(*reading.notes, note))
    return reading._replace(board=board, rules=rules)
