"""Puzzles in JSON, as word-search-generator and this app's own `--json` write them."""

import json
import re

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.spelling import letters_and_gaps
from wordsearch.common.text_files import visible_text
from wordsearch.grid import GAP, Grid
from wordsearch.limits import check_entry_count, check_grid_size
from wordsearch.puzzle import Puzzle

_GRID_KEYS = ("puzzle", "grid", "board")
_BANK_KEYS = ("words", "word_list", "wordlist", "entries")


def is_json(text: str) -> bool:
    return re.match(r'\s*\{\s*["}]', _body(text)) is not None


def from_json(text: str) -> Puzzle:
    try:
        data = {key.lower(): value for key, value in json.loads(_body(text)).items()}
    except json.JSONDecodeError as error:
        raise InputError(f"the JSON is damaged ({error.msg})", error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or holds a huge number") from None
    rows = next((data[key] for key in _GRID_KEYS if key in data), None)
    words: object = next((data[key] for key in _BANK_KEYS if key in data), [])
    if not rows or not isinstance(rows, list) or not isinstance(words, list):
        raise InputError('the JSON needs a list of rows under "puzzle" and a list under "words"')
    check_entry_count(len(words))
    check_grid_size(len(rows), max(len(row) if isinstance(row, list) else 1 for row in rows))
    cells = [_row(number, row) for number, row in enumerate(rows, 1)]
    for number, row in enumerate(cells, 1):
        if len(row) != len(cells[0]):
            length = count(len(row), "cell")
            raise InputError(f"row {number} has {length}, but row 1 has {len(cells[0])}")
    notes = ("Skipped the answer key.",) if "key" in data else ()
    entries = () if data.get("source") == "dictionary" else tuple(map(_entry, words))
    return Puzzle(Grid.from_rows(cells), entries, notes)


def _body(text: str) -> str:
    """The text without the code fence or comment line that a paste may put around it."""
    return re.sub(r"\A(?:```|//|#).*", "", text).rstrip().removesuffix("```")


def _row(number: int, row: object) -> str:
    if isinstance(row, str):
        return letters_and_gaps(row)
    if isinstance(row, list):
        cells = [letters_and_gaps(str("" if cell is None else cell).strip()) for cell in row]
        if all(len(cell) <= 1 for cell in cells):
            return "".join(cell or GAP for cell in cells)
    raise InputError(f"row {number} of the JSON is not a list of single letters")


def _entry(word: object) -> str:
    text = word.get("word") if isinstance(word, dict) else word
    if not isinstance(text, str):
        raise InputError("an entry of the JSON's word list is not text")
    return " ".join(visible_text(text).split())
