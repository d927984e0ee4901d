"""Finding grids in JSON, however deeply a program has nested them."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.text_files import single_line

_GRID_KEY = re.compile(r"puzzle|grid|board|matrix|rows|letters|tiles|cells")
_WORDS_KEY = re.compile(r"word|entries|bank|targets|terms|clues|dictionary")
_ANSWERS_KEY = re.compile(r"key|solution|answer|notes")


class JsonGrid(NamedTuple):
    rows: list[str | list[str]]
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
            yield from grids_in(item, words, title) if isinstance(item, dict | list) else ()
    elif isinstance(value, dict):
        yield from _grids_in_object(
            {key.lower(): item for key, item in value.items()}, words, title
        )


def _grids_in_object(
    members: dict[str, object], words: list[str] | None, title: str
) -> Iterator[JsonGrid]:
    lists = {key: _words(item) for key, item in members.items() if _WORDS_KEY.search(key)}
    lists = {key: listed for key, listed in lists.items() if listed and not _GRID_KEY.search(key)}
    words = [] if members.get("source") == "dictionary" else next(iter(lists.values()), words)
    name = members.get("title") or members.get("name") or members.get("theme")
    title = single_line(name) if isinstance(name, str) else title
    others = [key for key in members if key not in lists and not _ANSWERS_KEY.search(key)]
    for key in filter(_GRID_KEY.search, others):
        if rows := _rows(members[key], is_named=True):
            yield JsonGrid(rows, words or [], title)
            return
    for key in others:
        yield from grids_in(members[key], words, title)


def _rows(value: object, is_named: bool = False) -> list[str | list[str]]:
    """A grid's rows, or none. Under a grid's usual name, even unequal ones count."""
    if is_named and isinstance(value, str):
        value = re.split(r"[\n/]", value.strip())
    if not isinstance(value, list) or not value:
        return []
    if all(isinstance(row, str) for row in value):
        return list(value) if is_named or len(set(map(len, value))) == 1 < len(value) else []
    if is_named:
        value = [list(map(_letter_of, row)) if isinstance(row, list) else row for row in value]
    if all(
        isinstance(row, list) and not any(isinstance(c, list | dict) for c in row) for row in value
    ):
        rows = [["" if cell is None else str(cell) for cell in row] for row in value]
        has_letters = is_named or any(isinstance(cell, str) for cell in value[0])
        cells = [cell for row in rows for cell in row]
        if has_letters and 2 * sum(len(cell) > 1 for cell in cells) <= len(cells):
            return list(rows)
    return []


def _letter_of(cell: object) -> object:
    """A cell may be an object, with its letter among other things."""
    members = cell.values() if isinstance(cell, dict) else ()
    return next((m for m in members if isinstance(m, str) and len(m) == 1), cell)


def _words(value: object) -> list[str]:
    if isinstance(value, str):
        return re.split(r"[,;\n]", value) if "," in value else value.split()
    if not isinstance(value, list | dict) or (isinstance(value, dict) and any(grids_in(value))):
        return []
    texts = (_text_of(item) if isinstance(item, dict) else item for item in value)
    return [str(text) for text in texts if isinstance(text, str | int)]


def _text_of(entry: dict[str, object]) -> object:
    return entry.get("word") or entry.get("text") or entry.get("answer")
