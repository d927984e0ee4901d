"""From a file or a text to its boards."""

import re
from collections import Counter
from functools import partial
from itertools import groupby

from boggle.board import BLOCKED, Board, BoardReading, BoardRef, check_board_size
from boggle.extras import Extras, extras_in_json, split_extras, with_extras
from boggle.reading import rows
from boggle.reading.rows import Size
from wordsearch.common.file_kinds import Kind, kind_of, with_full_extra
from wordsearch.common.json_grids import JsonGrid, grids_in, parse_json
from wordsearch.common.plain_text import first_few, quoted, visible_text, without_borders
from wordsearch.common.spelling import one_per_letter, with_turkish_i, written
from wordsearch.common.text_files import FilePath, decoded, read_bytes, source_name
from wordsearch.common.work import InputError, Progress, blaming, unwatched

_HEADER = re.compile(
    r"\s*(\d{1,9})(?:\s*[x×,;\s]\s*(\d{1,9}))?(?!\d)(?:[ \t,;:/]*\n|[ \t,;:/]*)", re.I
)
_REMARK = re.compile(r"\s*(```|sep=|# )|.*:\s*$|\W*(board|game|round|case)\W+\d+\W*$", re.I)
_TOTALS = re.compile(r"(?m)^\d+ words, \d+ points")
_MAX_LINES = 50_000  # thousands of boards, but no dictionary opened by mistake


def read_board(path: FilePath) -> Board:
    """The first board in a file."""
    return find_boards(path)[0].read().board


def parse_board(text: str) -> Board:
    """The first board in a text, whose rows stand on their own lines or are joined by `/`."""
    return parse_boards(text)[0].read().board


def find_boards(path: FilePath, progress: Progress = unwatched) -> list[BoardRef]:
    """Every board in a file. There is at least one, or an InputError."""
    with blaming(source_name(path)):
        boards = parse_boards(read_bytes(path), progress)
    return [BoardRef(blaming(source_name(path))(board.read)) for board in boards]


def parse_boards(source: str | bytes, progress: Progress = unwatched) -> list[BoardRef]:
    """Every board in a text, or in the content of a text file or a picture."""
    if isinstance(source, str):
        return _find_in_text(source)
    if kind_of(source) is not Kind.PICTURE:
        return _find_in_text(decoded(source))
    with with_full_extra(Kind.PICTURE):
        from boggle.photos.reader import read_picture  # slow to load, and may not be installed

        reading = read_picture(source, progress)
    return [BoardRef(lambda: reading)]


def _find_in_text(text: str) -> list[BoardRef]:
    text, extras = split_extras(visible_text(text))
    text = one_per_letter(with_turkish_i(text))
    if (data := parse_json(text)) is None:
        found = _boards_in(text)
    elif not (found := [BoardRef(partial(_from_json, grid)) for grid in grids_in(data)]):
        raise InputError('the JSON needs a list of rows, such as under "board"')
    extras = extras or extras_in_json(data)
    if not any(extras.values()):
        return found
    if len(found) > 1 and (extras.get("b") or extras.get("v")):
        raise InputError("it has bonuses but several boards. Keep each such board in its own file")
    return [BoardRef(partial(_with, board, extras)) for board in found]


def _with(board: BoardRef, extras: Extras) -> BoardReading:
    return with_extras(board.read(), extras)


def _boards_in(text: str) -> list[BoardRef]:
    paragraphs = _paragraphs(text)
    if _TOTALS.search(text) and len(paragraphs) > 1:  # a board above its saved words
        return [BoardRef(partial(_as_saved, paragraphs[0]))]
    lines = [line for paragraph in paragraphs for line in paragraph]
    if len(lines) > _MAX_LINES:
        raise InputError(f"it has over {_MAX_LINES:,} lines, too many for a file of boards")
    boards = _by_their_sizes(lines) or _one_after_another(lines, len(paragraphs))
    if not boards and len(paragraphs) > 1 and not _is_one_board(paragraphs, lines):
        if paragraphs[0][0].strip() == str(sum(map(_could_be_board, paragraphs))):  # a count
            paragraphs[0] = paragraphs[0][1:]
        boards = list(filter(_could_be_board, paragraphs))
        if len(boards) > 1:
            boards = [board for board in boards if not rows.are_words(board)] or boards
    used = {line for board in boards or [lines] for line in board}
    skipped = [line for line in lines if line not in used and not line.strip().isdecimal()]
    return [BoardRef(partial(_read, board, skipped)) for board in boards or [lines]]


def _by_their_sizes(lines: list[str]) -> list[list[str]]:
    """Boards after their count, each under its size or all under one, as contests give them."""
    if len(lines) < 3 or not lines[0].strip().isdecimal() or not _size_in(lines[1]):
        return []
    boards, at, size_line = [], 1, ""
    while at < len(lines) and lines[at].strip(" 0"):  # a size of nothing ends some such files
        if _size_in(lines[at]):
            size_line, at = lines[at], at + 1
        size = _size_in(size_line) or (0, 0)
        is_turned = at < len(lines) and len(rows.split(lines[at])) == size[0]
        height = (
            1 if at < len(lines) and _has_tiles(lines[at], size) else size[1 if is_turned else 0]
        )
        if not 0 < height <= len(lines) - at:
            return []
        boards.append([size_line, *lines[at : at + height]])
        at += height
    return boards if str(len(boards)) == lines[0].strip() else []


def _size_in(line: str) -> Size | None:
    header = _HEADER.fullmatch(line)
    return (int(header[1]), int(header[2] or header[1])) if header else None


def _has_tiles(line: str, size: Size) -> bool:
    """Whether one line has all the tiles of a board."""
    return len(rows.split(line)) == size[0] * size[1]


def _one_after_another(lines: list[str], paragraphs: int) -> list[list[str]]:
    """Boards with no blank line between them: one to a line, or squares after a count."""
    if len(lines) < 2:
        return []
    count = lines[0].strip()
    body = lines[1:] if count.isdecimal() else lines
    side = len(rows.split(body[0]))
    could_be_rows = side in rows.USUAL_SIZES and side / 2 <= len(body) <= side * 2
    if all(map(rows.is_whole_board, body)) and not could_be_rows:
        return [[line] for line in body]
    is_counted = paragraphs == 1 and side > 2 and count == f"{len(body) / side:g}"
    return [body[at : at + side] for at in range(0, len(body), side)] if is_counted else []


def _is_one_board(paragraphs: list[list[str]], lines: list[str]) -> bool:
    """Whether the blank lines are strays, or stand under every row."""
    try:
        board, notes, *_ = _read(lines, [])
    except InputError:
        return False
    is_whole = board.height == board.width or _HEADER.match(lines[0]) is not None
    return not notes and (is_whole or len(paragraphs) == len(lines))


def _paragraphs(text: str) -> list[list[str]]:
    text = re.sub(r"(?m)^(?=[ \t]*\d+[ x×]+\d+[ \t\r]*$)", "\n", text)  # a size starts a board
    unruled = (line for _, line in without_borders(list(enumerate(text.splitlines()))))
    lines = ("" if _REMARK.match(line) else line for line in unruled if not _is_blank_row(line))
    groups = groupby(lines, lambda line: not line.strip(',;" \t'))
    return [list(group) for is_blank, group in groups if not is_blank]


def _is_blank_row(line: str) -> bool:
    """Whether it is the empty head that a Markdown table must have."""
    return "|" in line and not line.strip("| ")


def _could_be_board(lines: list[str]) -> bool:
    """Whether some lines could be a board, and are not a title or a list of words."""
    if len(lines) <= 1:
        return any(map(rows.is_whole_board, lines))
    (width, agreeing), *_ = Counter(len(rows.split(line)) for line in lines).most_common(1)
    return width > 1 and (agreeing * 3 >= len(lines) * 2 or rows.has_holes(lines))


def _as_written(lines: list[str]) -> BoardReading:
    return BoardReading(rows.board_of(lines, None, may_be_one_run=False))


def _as_saved(lines: list[str]) -> BoardReading:
    """A Q that was played as Qu is saved so. One that stands alone was played alone."""
    board = _as_written(lines).board
    return BoardReading(board._replace(has_plain_q=any("Q" in row for row in board.tiles)))


def _from_json(grid: JsonGrid) -> BoardReading:
    lines = [
        row if isinstance(row, str) else ",".join(t.strip() or BLOCKED for t in row) + ","
        for row in grid.rows
    ]
    return _as_written(lines)


def _read(lines: list[str], skipped: list[str]) -> BoardReading:
    text, skipped = "\n".join(lines), list(skipped)
    size: Size | None = None
    if header := _HEADER.match(text):
        size = (int(header[1]), int(header[2] or header[1]))
        text = text[header.end() :]
    lines = [line for line in re.split(r"[/\n]", text) if line.strip(',;" \t')]
    if not lines:
        raise InputError("the board is empty")
    while len(lines) > 2 and (edge := rows.edge_of_words(lines)) is not None:
        skipped.append(lines.pop(edge))
    if not size:
        board_lines = rows.between_words(lines)
        skipped += lines[: board_lines.start] + lines[board_lines.stop :]
        lines = lines[board_lines.start : board_lines.stop]
    else:
        check_board_size(*size)
    board = rows.board_of(lines, size, may_be_one_run="/" not in text)
    shown = first_few([quoted(written(line)) for line in skipped], 3)
    return BoardReading(board, (f"Not taken as part of the board: {shown}.",) if skipped else ())
