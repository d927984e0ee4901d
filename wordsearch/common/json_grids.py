"""Finding grids in JSON, however deeply a program has nested them."""

import json
import re
from collections.abc import Iterator, Sequence, Sized
from typing import NamedTuple

from wordsearch.common.plain_text import single_line
from wordsearch.common.work import InputError

_GRID_KEY = re.compile(r"puzzle|grid|board|matrix|rows|letters|tiles|cells")
_LIST_KEY = re.compile(r"words|word.?list|bank|entries|targets|terms|^word$")
# These rank lower: "word_count" is no list, and "clues" may not be the words.
_LOOSE_LIST_KEY = re.compile(r"word|clues|dictionary")
_ANSWERS_KEY = re.compile(r"key|solution|answer|notes")

_CLUE_KEYS = ("clue", "definition", "hint", "meaning")

Rows = list[str | list[str]]


class JsonGrid(NamedTuple):
    """A grid in a JSON file, with the words and title that go with it."""

    rows: Rows
    words: list[str]
    title: str


def parse_json(text: str) -> object:
    """The value, or None if the text is not JSON. A paste may have put a fence or comment first."""
    body = re.sub(r"\A(?:```|//|#).*", "", text[:200]) + text[200:]
    is_object = re.match(r'\s*\{\s*["}]', body)
    if not is_object and not re.match(r'\s*\[\s*["\[{]', body):
        return None
    try:
        return json.loads(body.rstrip().removesuffix("```"))
    except json.JSONDecodeError as error:
        if is_object:
            raise InputError(f"the JSON is damaged ({error.msg})", error.lineno) from None
        return None  # a list as a programmer writes it, with more text after
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or holds a huge number") from None


def grids_in(value: object, words: list[str] | None = None, title: str = "") -> Iterator[JsonGrid]:
    """Each grid, with the words and title that stand beside it or, failing those, above it."""
    if rows := _rows(value):
        yield JsonGrid(rows, words or [], title)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, dict | list):
                yield from grids_in(item, words, title)
    elif isinstance(value, dict):
        members = {re.sub("word.?search", "puzzle", k.lower()): item for k, item in value.items()}
        yield from _grids_in_object(members, words, title)


def _grids_in_object(
    members: dict[str, object], words: list[str] | None, title: str
) -> Iterator[JsonGrid]:
    lists = {key: _words(item) for key, item in members.items() if _names_a_list(key, item)}
    lists = {key: listed for key, listed in lists.items() if listed}
    if members.get("source") == "dictionary":
        words = []
    elif lists:
        words = lists[max(lists, key=lambda key: (*_fit(_LIST_KEY, key), len(lists[key])))]
    name = members.get("title") or members.get("name") or members.get("theme")
    title = single_line(name) if isinstance(name, str) else title
    others = [key for key in members if key not in lists and not _ANSWERS_KEY.search(key)]
    named = {key: _rows(members[key], is_named=True) for key in filter(_GRID_KEY.search, others)}
    rows = _likeliest(named)
    if not _is_wide_and_high(rows):  # "puzzle": "Animals" is a grid only if nothing else is
        nested = [grid for key in others for grid in grids_in(members[key], words, title)]
        if nested:
            yield from nested
            return
    if rows:
        yield JsonGrid(rows, words or [], title)


def _names_a_list(key: str, item: object) -> bool:
    is_loosely_named = _LOOSE_LIST_KEY.search(key) and not _GRID_KEY.search(key)
    return bool(_LIST_KEY.search(key) or (is_loosely_named and not isinstance(item, str)))


def _fit(names: re.Pattern[str], key: str) -> tuple[bool, bool]:
    """How well a key's name fits: an exact usual name best, then a name that contains one."""
    return bool(names.fullmatch(key)), bool(names.search(key))


def _likeliest(named: dict[str, Rows]) -> Rows:
    def rank(key: str) -> tuple[object, ...]:
        rows = named[key]
        fit = _fit(_GRID_KEY, key)
        return _is_wide_and_high(rows), bool(rows), fit, _is_even(rows), sum(map(len, rows))

    return named[max(named, key=rank)] if named else []


def _is_wide_and_high(rows: Rows) -> bool:
    return len(rows) > 1 and max(map(len, rows)) > 1


def _is_even(rows: Sequence[Sized]) -> bool:
    return len(set(map(len, rows))) == 1


def _rows(value: object, is_named: bool = False) -> Rows:
    """A grid's rows, or none. Under a grid's usual name, even unequal ones count."""
    if is_named and isinstance(value, str):
        value = re.split(r"[\n/]", value.strip())
    if not isinstance(value, list) or not value:
        return []
    if all(isinstance(row, str) for row in value):
        return list(value) if is_named or (len(value) > 1 and _is_even(value)) else []
    return list(_rows_of_cells(value, is_named))


def _rows_of_cells(value: list[object], is_named: bool) -> list[list[str]]:
    """The rows of a list of lists, if most of its cells are single letters."""
    rows = [
        list(map(_letter_of, row)) if is_named else row for row in value if isinstance(row, list)
    ]
    cells = [cell for row in rows for cell in row]
    if len(rows) < len(value) or any(isinstance(cell, list | dict) for cell in cells):
        return []
    texts = [["" if cell is None else str(cell) for cell in row] for row in rows]
    has_letters = is_named or any(isinstance(cell, str) for cell in rows[0])
    longer = sum(len(text) > 1 for row in texts for text in row)
    return texts if has_letters and 2 * longer <= len(cells) else []


def _letter_of(cell: object) -> object:
    """The letter of a cell, which may be an object with other things in it too."""
    members = cell.values() if isinstance(cell, dict) else ()
    return next((m for m in members if isinstance(m, str) and len(m) == 1), cell)


def _words(value: object) -> list[str]:
    if isinstance(value, str):
        return re.split(r"[,;\n]", value) if re.search("[,;]", value) else value.split()
    if not isinstance(value, list | dict) or (isinstance(value, dict) and any(grids_in(value))):
        return []
    texts = (_text_of(item) if isinstance(item, dict) else item for item in value)
    return [str(text) for text in texts if isinstance(text, str | int)]


def _text_of(entry: dict[str, object]) -> object:
    return entry.get("word") or entry.get("text") or entry.get("answer") or entry.get("term")


def clues_in(value: object) -> dict[str, str]:
    """The clue of each word that has one, at any depth, or else of an object that maps to them."""
    clues: dict[str, str] = {}
    waiting = [value]
    for item in waiting:
        members = list(item.values()) if isinstance(item, dict) else item
        if isinstance(item, dict) and isinstance(word := _text_of(item), str):
            clue = next((item[key] for key in _CLUE_KEYS if isinstance(item.get(key), str)), "")
            clues |= {word: single_line(clue)} if clue.strip() else {}
        elif isinstance(members, list):
            waiting += [member for member in members if isinstance(member, dict | list)]
    is_glossary = isinstance(value, dict) and all(isinstance(v, str) for v in value.values())
    if isinstance(value, dict) and is_glossary and len(value) > 2 and not clues:
        return {word: single_line(clue) for word, clue in value.items()}
    return clues
