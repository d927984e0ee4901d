"""From the lines of one board to its tiles."""

import re
from collections import Counter
from math import isqrt

from boggle.board import BLOCKED, MAX_SIDE, MAX_TILE_LENGTH, WILD, Board, check_board_size
from wordsearch.common.dictionary import is_english
from wordsearch.common.plain_text import count, quoted
from wordsearch.common.spelling import letters, written
from wordsearch.common.work import InputError

USUAL_SIZES = (16, 25, 36)
_BOARD_AMID_WORDS = 3  # of a board that stands among words
_MAX_LINES_WITH_WORDS = 1000
# The two-letter faces of real dice. Only Qu is recognised in any case.
_DOUBLE = re.compile(r"(?i:qu)|Th|In|Er|He|An")

Row = list[str]
Size = tuple[int, int]


def board_of(lines: list[str], size: Size | None, may_be_one_run: bool) -> Board:
    if len(lines) > MAX_SIDE:
        check_board_size(len(lines), len(split(lines[0])))
    is_tile_per_line = (
        len(lines) in USUAL_SIZES
        and not size
        and all(len(line.strip()) == 1 or _is_double(line.strip()) for line in lines)
    )
    if may_be_one_run and (len(lines) == 1 or is_tile_per_line):
        rows = _fold(" ".join(lines), size)
    else:
        rows = _by_column(lines) if has_holes(lines) else _equal_rows(lines)
    check_board_size(len(rows), len(rows[0]))
    if size and sorted(size) != sorted((len(rows), len(rows[0]))):
        stated, actual = "x".join(map(str, size)), f"{len(rows)}x{len(rows[0])}"
        raise InputError(f"the size line says {stated}, but the board is {actual}")
    return Board(tuple(_tiles(number, row) for number, row in enumerate(rows, 1)))


def is_whole_board(line: str) -> bool:
    """Whether one line holds a board: rows joined by `/` or side by side, or one run of tiles."""
    tokens = _tokens(line)
    is_side_by_side = len(tokens) > 3 and {len(token) for token in tokens} == {len(tokens)}
    tile_counts = {len(split(line)), len(_joined(split(line)))} if len(line) < 200 else set()
    is_run = max(map(len, tokens), default=0) <= 2 or len(tokens) == 1
    return (
        "/" in line.strip("/ ")
        or is_side_by_side
        or (is_run and not tile_counts.isdisjoint(USUAL_SIZES))
    )


def edge_of_words(lines: list[str]) -> int | None:
    """The first or last line, if it holds words where the other lines hold tiles."""

    middle = _tokens(lines[len(lines) // 2])

    def is_words(line: str) -> bool:
        tokens = _tokens(line)
        if len(tokens) == 1:  # a title over spaced rows
            return len(middle) > 1 and tokens[0].istitle() and len(tokens[0]) > 2
        return 2 * sum(len(token) > 2 for token in tokens) >= len(tokens) > 1

    is_alike = is_words(lines[len(lines) // 2])
    return next((at for at in (0, -1) if is_words(lines[at]) and not is_alike), None)


def between_words(lines: list[str]) -> range:
    """The lines that are left when words that are listed above or below a board are cut off."""
    whole = range(len(lines))
    widths = [len(split(line)) for line in lines]
    if len(lines) > _MAX_LINES_WITH_WORDS or set(widths) == {len(lines)}:
        return whole
    spaced = [at for at in whole if len(_tokens(lines[at])) > 2]
    if len(spaced) >= _BOARD_AMID_WORDS and len(spaced) == spaced[-1] - spaced[0] + 1:
        # A listed word is never spaced out, and a board's rows are all typed alike.
        others = (lines[at].strip() for at in whole if at not in spaced)
        is_board = len({widths[at] for at in spaced}) == 1
        return (
            range(spaced[0], spaced[-1] + 1)
            if is_board and all(map(str.isalpha, others))
            else whole
        )
    for start, side in enumerate(widths):
        around = lines[:start] + lines[start + side :]
        is_square = side >= _BOARD_AMID_WORDS and widths[start : start + side] == [side] * side
        if is_square and len(around) > 1 and are_words(around):
            return range(start, start + side)
    return whole


def are_words(lines: list[str]) -> bool:
    return all(line.strip().isalpha() and is_english(letters(line)) for line in lines)


def has_holes(lines: list[str]) -> bool:
    """Whether spaces stand for missing tiles. One row that is merely short is a slip."""
    if len({len(split(line)) for line in lines}) == 1 or re.search(r"[,;|\t]", "".join(lines)):
        return False
    rows = _by_column(lines)
    gapped = [row for row in rows if BLOCKED in "".join(row).rstrip(BLOCKED)]
    # A hole leaves the row no longer than the fullest, unlike a stray space.
    is_set_in = len(gapped) > 1 or (bool(gapped) and any(BLOCKED not in row for row in rows))
    has_every_tile = letters("".join(map("".join, rows))) == letters("".join(lines))
    return is_set_in and has_every_tile and BLOCKED not in "".join(lines)


def _by_column(lines: list[str]) -> list[Row]:
    margin = min(len(line) - len(line.lstrip()) for line in lines)
    width = max(len(line.rstrip()) for line in lines)
    pitch = 1 if any(re.search(r"\S{3}", line) for line in lines) else 2
    return [
        [tile.strip() or BLOCKED for tile in line.ljust(width)[margin:width:pitch]]
        for line in lines
    ]


def _tokens(line: str) -> Row:
    for delimiter in ",;":
        if delimiter in line:
            return [field.strip(" \t\"'") for field in line.strip(",; \t").split(delimiter)]
    return line.replace("|", " ").split()


def split(line: str) -> Row:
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
        row = split(line)
        if len(row) > 2 * MAX_SIDE:
            check_board_size(len(lines), len(row))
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


def _fold(line: str, size: Size | None) -> list[Row]:
    """One line as a whole board: its rows side by side, or one run of tiles."""
    tokens = _tokens(line)
    if len(tokens) > 1 and min(map(len, tokens)) > 1 and not all(map(_is_double, tokens)):
        return _equal_rows(tokens[: MAX_SIDE + 1])
    tiles = split(line)
    for run in [tiles] if len(tokens) > 1 else [tiles, _joined(tiles)]:
        height, width = size or (isqrt(len(run)),) * 2
        if run and height * width == len(run):
            return [run[at : at + width] for at in range(0, len(run), width)]
    if size:
        raise InputError(f"the size line says {size[0]}x{size[1]}, but {len(tiles)} tiles follow")
    if any(abs(len(tiles) - usual) == 1 for usual in USUAL_SIZES):
        raise InputError(
            f"{len(tiles)} tiles do not make a square. Check for a missing or extra letter, "
            "or put a / after each row"
        )
    return [tiles]


def _is_double(token: str) -> bool:
    return _DOUBLE.fullmatch(token.capitalize()) is not None


def _tiles(number: int, row: Row) -> tuple[str, ...]:
    tiles = {token: letters(token) for token in dict.fromkeys(row) if token not in (BLOCKED, WILD)}
    for token, tile in tiles.items():
        is_letters = len(tile) == len(token) and not any(map(str.isdigit, tile))
        if not is_letters or not 1 <= len(tile) <= MAX_TILE_LENGTH:
            holds = quoted(written(token)) if token else "an empty tile"
            raise InputError(
                f"row {number} holds {holds}. A tile is 1 to {MAX_TILE_LENGTH} letters, "
                f"{WILD} for any letter, or {BLOCKED} for a blocked cell"
            )
    faces = {token: written(tile) for token, tile in tiles.items()}
    return tuple(map(faces.get, row, row))
