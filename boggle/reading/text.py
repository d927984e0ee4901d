"""Text in any layout -> Board."""

import re
from collections import Counter
from itertools import groupby, islice
from math import isqrt

from boggle.board import BLOCKED, MAX_SIDE, MAX_TILE_LENGTH, Board, check_size
from wordsearch.common.errors import InputError, blaming
from wordsearch.common.phrases import count, quoted
from wordsearch.common.spelling import letters, one_per_letter, written
from wordsearch.common.text_files import FilePath, read_text, source_name, visible_text

_HEADER = re.compile(r"\s*(\d{1,9})(?:\s*[x×,;\s]\s*(\d{1,9}))?(?!\d)[\s,;:/]*", re.IGNORECASE)
_REMARK = re.compile(r"\s*(```|sep=|# )|.*:\s*$")
_TOTALS = re.compile(r"\d+ words, \d+ points")
# The two-letter faces of real dice. Only Qu is recognised in any case.
_DOUBLE = re.compile(r"(?i:qu)|Th|In|Er|He|An")
_USUAL_SIZES = (16, 25, 36)

Row = list[str]


def read_board(path: FilePath) -> Board:
    with blaming(source_name(path)):
        return parse_board(read_text(path))


def parse_board(text: str) -> Board:
    """A board from rows that stand on their own lines or are joined by `/`."""
    text = one_per_letter(visible_text(text))
    size = None
    if header := _HEADER.match(text):
        size = (int(header[1]), int(header[2] or header[1]))
        check_size(*size)
        text = text[header.end() :]
    blocks = _blocks(text.replace("/", "\n"))
    lines = [line for block in blocks for line in block]
    if not lines:
        raise InputError("the board is empty")
    if len(lines) > MAX_SIDE:
        check_size(len(lines), len(_split(lines[0])))
    is_one_run = len(lines) == 1 and "/" not in text
    if len(lines) in _USUAL_SIZES and not size and "/" not in text:
        is_one_run = all(len(line.strip()) == 1 or _is_double(line.strip()) for line in lines)
    rows = _fold(" ".join(lines), size) if is_one_run else _equal_rows(lines)
    check_size(len(rows), len(rows[0]))
    if 1 < len(blocks) < len(lines) and "/" not in text and len(rows) != len(rows[0]) and not size:
        raise InputError(
            f"a blank line follows row {len(blocks[0])}. Give one board, with no title"
        )
    if size and sorted(size) != sorted((len(rows), len(rows[0]))):
        stated, actual = "x".join(map(str, size)), f"{len(rows)}x{len(rows[0])}"
        raise InputError(f"the size line says {stated}, but the board is {actual}")
    return Board(tuple(_tiles(number, row) for number, row in enumerate(rows, 1)))


def _blocks(text: str) -> list[list[str]]:
    """The paragraphs that hold rows: not a title above, nor a saved list of words below."""
    lines = (line for line in text.splitlines() if not _REMARK.match(line))
    groups = groupby(lines, lambda line: not line.strip(',;" \t'))
    blocks = [
        list(islice(group, MAX_SIDE + 1))
        for is_blank, group in islice(groups, 4 * MAX_SIDE)
        if not is_blank
    ]
    if any(_TOTALS.match(block[0]) for block in blocks[1:]):
        return blocks[:1]
    if len(blocks) == 2 and len(blocks[0]) == 1 and len(blocks[1]) > 2:
        is_title = abs(len(_split(blocks[0][0])) - len(_split(blocks[1][0]))) > 1
        is_title = is_title or len(blocks[1]) == len(_split(blocks[1][0]))
        return blocks[is_title:]
    return blocks


def _tokens(line: str) -> Row:
    for delimiter in ",;":
        if delimiter in line:
            return [field.strip(" \t\"'") for field in line.strip(",; \t").split(delimiter)]
    return line.replace("|", " ").split()


def _split(line: str) -> Row:
    tokens = _tokens(line)
    return tokens if len(tokens) > 1 else list(tokens[0].strip('"')) if tokens else []


def _joined(row: Row) -> Row:
    """A packed row with `qu` as one tile, and `Th` and the like too if the rest is capitals."""
    text = "".join(row)
    has_doubles = _DOUBLE.sub("", text).isupper()
    return re.findall(rf"{_DOUBLE.pattern if has_doubles else '(?i:qu)'}|.", text)


def _equal_rows(lines: list[str]) -> list[Row]:
    """Each line's tiles, with `qu` as one tile or two, whichever makes the rows equal."""
    readings = []
    for line in lines:
        row = _split(line)
        if len(row) > 2 * MAX_SIDE:
            check_size(len(lines), len(row))
        is_packed = len(_tokens(line)) == 1
        readings.append({len(r): r for r in ([row, _joined(row)] if is_packed else [row])})
    votes = Counter(width for reading in readings for width in reading)
    width = max(votes, key=lambda width: (votes[width], width in readings[0], width == len(lines)))
    for number, reading in enumerate(readings, 1):
        if width not in reading:
            length = count(min(reading), "tile")
            text = quoted(written(lines[number - 1]))
            raise InputError(f"row {number} has {length}, but the others have {width}: {text}")
    return [reading[width] for reading in readings]


def _fold(line: str, size: tuple[int, int] | None) -> list[Row]:
    """One line as a whole board: its rows side by side, or one run of tiles."""
    tokens = _tokens(line)
    if len(tokens) > 1 and min(map(len, tokens)) > 1 and not all(map(_is_double, tokens)):
        return _equal_rows(tokens[: MAX_SIDE + 1])
    tiles = _split(line)
    for run in [tiles] if len(tokens) > 1 else [tiles, _joined(tiles)]:
        height, width = size or (isqrt(len(run)),) * 2
        if run and height * width == len(run):
            return [run[at : at + width] for at in range(0, len(run), width)]
    if size:
        raise InputError(f"the size line says {size[0]}x{size[1]}, but {len(tiles)} tiles follow")
    if any(abs(len(tiles) - usual) == 1 for usual in _USUAL_SIZES):
        raise InputError(
            f"{len(tiles)} tiles do not make a square. Check for a missing or extra letter, "
            "or put a / after each row"
        )
    return [tiles]


def _is_double(token: str) -> bool:
    return _DOUBLE.fullmatch(token.capitalize()) is not None


def _tiles(number: int, row: Row) -> tuple[str, ...]:
    tiles = {token: letters(token) for token in dict.fromkeys(row) if token != BLOCKED}
    for token, tile in tiles.items():
        is_letters = len(tile) == len(token) and not any(map(str.isdigit, tile))
        if not is_letters or not 1 <= len(tile) <= MAX_TILE_LENGTH:
            holds = quoted(written(token)) if token else "an empty tile"
            raise InputError(
                f"row {number} holds {holds}. A tile is 1 to {MAX_TILE_LENGTH} letters, "
                f"or {BLOCKED} for a blocked cell"
            )
    return tuple(written(tiles.get(token, BLOCKED)) for token in row)
