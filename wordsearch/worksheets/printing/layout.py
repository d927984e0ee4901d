"""Where everything on a page goes, as text and lines on paper. All lengths are in points.

The list gets the largest type that leaves the grid its room. One that cannot goes on overleaf.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, NamedTuple

from wordsearch.common.lettering import width_of, wrapped
from wordsearch.common.work import Progress, unwatched
from wordsearch.solution import Match
from wordsearch.solving.outline import outline
from wordsearch.values.picture import Spot
from wordsearch.worksheets.making.shapes import outline_of
from wordsearch.worksheets.printing.content import ListItem, Page, side_by_side

MARGIN = 40
INK, GREY, PALE, TINT, WHITE = "#000000", "#5c5c5c", "#9a9a9a", "#e2e2e2", "#ffffff"
LINE_HEIGHT = 1.3  # of the type's size
_ITEM_GAP, _COLUMN_GAP, _ANSWER_LINE = 0.4, 1.6, 8  # likewise
MIDDLE, _SMALL_MIDDLE = 0.35, 0.29  # likewise: from the baseline up to a letter's centre
LETTER = 0.66  # of a cell
_BORDER = 1.25  # cells from the outer letters' centres, for the frame or the numbers
_FRAME, _SHAPE_FRAME = 0.75, 1.1  # cells from the outline to the frame
_MOST_COLUMNS, _LEAST_ROWS = 5, 2
_AS_LARGE = 0.88  # of the largest cells that the page allows; cells this near look no smaller
_KEY_CELL = 0.8  # of a puzzle's; nobody searches a key
_LEAST_CLUE_COLUMN = 17  # type sizes; a narrower one wraps too often


class _Scale(NamedTuple):
    title: float
    text: float
    list_sizes: Sequence[float]
    good_cell: float
    """The list's type is made smaller before the cells get smaller than this."""
    least_cell: float
    """The list goes on overleaf before they get smaller than this."""
    largest_cell: float


_USUAL = _Scale(26, 12, (14, 13, 12, 11, 10, 9, 8, 7), 24, 13, 40)
_LARGE_PRINT = _Scale(32, 18, (20, 19, 18), 40, 28, 56)


class Text(NamedTuple):
    """A run of text at its place on a page."""

    x: float
    y: float
    """The text's baseline, from the top of the page."""
    text: str
    size: float
    anchor: Literal["start", "middle", "end"] = "start"
    is_bold: bool = False
    colour: str = INK


class Polyline(NamedTuple):
    """A line through some points of a page, with round ends and corners."""

    spots: Sequence[Spot]
    width: float = 0.7
    colour: str = INK
    is_dashed: bool = False
    is_filled: bool = False


class Drawing(NamedTuple):
    """One side of a sheet of paper."""

    size: tuple[float, float]
    marks: list[Text | Polyline]


class Plan(NamedTuple):
    """The sizes that a page's parts get."""

    title: float
    text: float
    cell: float
    list_size: float
    columns: int
    grid_top: float


class _Block(NamedTuple):
    """An item, placed from the left of its column and the top of its own first line."""

    marks: list[Text | Polyline]
    height: float


def plan_of(page: Page, slack: float = 1) -> Plan:
    """Choose the sizes of type and cells. `slack` gives the list more height, which Word needs."""
    scale = _LARGE_PRINT if page.style.is_large_print else _USUAL
    width, height = (side - 2 * MARGIN for side in page.style.paper_size)
    title = min(scale.title, width / max(1, width_of(page.title, is_bold=True)))
    top = MARGIN + _head(page, title, scale.text).height
    across, down = (side - 1 + 2 * _BORDER for side in (page.grid.width, page.grid.height))
    room = MARGIN + height - top
    largest = min(scale.largest_cell, width / across, room / down)
    plans, good_cell = [], scale.good_cell * (_KEY_CELL if page.is_key else 1)
    for size in scale.list_sizes:
        ways = [
            Plan(
                title, scale.text, min(largest, (room - slack * listed) / down), size, columns, top
            )
            for columns, listed in _list_heights(page, size)
        ]
        wanted = min(largest, good_cell * size / scale.list_sizes[0])
        plans.append(max(reversed(ways), key=lambda plan: round(plan.cell, 1)))
        if plans[-1].cell >= wanted:
            # Clues read best in few columns, and words in many.
            roomy = (plan for plan in ways if plan.cell >= _AS_LARGE * plans[-1].cell)
            return next(roomy) if page.has_long_items else plans[-1]
    if plans[-1].cell >= _AS_LARGE * min(largest, scale.least_cell):
        return plans[-1]
    return plans[len(plans) // 2]._replace(cell=largest)


def sides_of(pages: Sequence[Page], progress: Progress = unwatched) -> list[Drawing]:
    """Every side of paper that some pages take."""
    sides = []
    for done, group in enumerate(groups := side_by_side(pages)):
        progress(done / len(groups))
        drawings = [drawing for page in group for drawing in drawings_of(page)]
        if group[0].is_quarter:
            drawings = [_four_in_one(drawings[at : at + 4]) for at in range(0, len(drawings), 4)]
        sides += drawings
    return sides


def _four_in_one(drawings: Sequence[Drawing]) -> Drawing:
    (width, height), marks = drawings[0].size, []
    for at, drawing in enumerate(drawings):
        halved = [
            mark._replace(x=mark.x / 2, y=mark.y / 2, size=mark.size / 2)
            if isinstance(mark, Text)
            else mark._replace(spots=[(x / 2, y / 2) for x, y in mark.spots], width=mark.width / 2)
            for mark in drawing.marks
        ]
        marks += _moved(halved, at % 2 * width / 2, at // 2 * height / 2)
    return Drawing((width, height), marks)


def drawings_of(page: Page) -> list[Drawing]:
    """The page, and any more that its list needs."""
    plan, (width, height) = plan_of(page), page.style.paper_size
    marks = _moved(_head(page, plan.title, plan.text).marks, MARGIN, MARGIN)
    corner = (width - (page.grid.width - 1) * plan.cell) / 2, plan.grid_top + _BORDER * plan.cell
    sides = [[*marks, *_grid(page, corner, plan.cell)]]
    top = corner[1] + (page.grid.height - 1 + _BORDER) * plan.cell
    blocks, size = _blocks(page, plan.list_size, plan.columns), plan.list_size
    pitch = (width - 2 * MARGIN + _COLUMN_GAP * size) / plan.columns
    heading = _heading(page, size)
    while blocks:
        columns = _in_columns(blocks, plan.columns, height - MARGIN - top - heading.height)
        if not any(columns) and top == MARGIN:  # taller than the paper, so it is cut short
            columns = [blocks[:1]]
        listed = _moved(heading.marks, MARGIN, top) if any(columns) else []
        for at, column in enumerate(columns):
            y = top + heading.height
            for block in column:
                listed += _moved(block.marks, MARGIN + at * pitch, y)
                y += block.height
        sides[-1] += _mirrored(listed, width) if page.is_right_to_left else listed
        if blocks := blocks[sum(map(len, columns)) :]:
            sides.append([Text(width - MARGIN, MARGIN - 10, page.label, 9, "end", colour=GREY)])
            top, heading = MARGIN, _heading(page._replace(bank=""), size)
    return [Drawing((width, height), side) for side in sides]


def _head(page: Page, title: float, size: float) -> _Block:
    """The Name line, the title and the instructions."""
    width, words = page.style.paper_size[0] - 2 * MARGIN, page.style.words
    marks: list[Text | Polyline] = [Text(width, size, page.label, size, "end", True, GREY)]
    if not page.is_key:
        room = width - (width_of(f"{page.label}  ", is_bold=True) * size if page.label else 0)
        for label, left, right in ((words.name, 0, 0.6 * room), (words.date, 0.63 * room, room)):
            line = [(left + width_of(f"{label} ") * size, size + 2), (right, size + 2)]
            marks += [Text(left, size, label, size), Polyline(line, 0.6, GREY)]
    y = 2.2 * size + title
    marks.append(Text(width / 2, y, page.title, title, "middle", True))
    y += 0.35 * title
    for text in filter(None, wrapped(page.instructions, width / size, width / size)):
        y += LINE_HEIGHT * size
        marks.append(Text(width / 2, y, text, size, "middle", colour=GREY))
    return _Block(marks, y + size)


def _grid(page: Page, corner: Spot, cell: float) -> Iterator[Text | Polyline]:
    def spot(x: float, y: float) -> Spot:
        return corner[0] + x * cell, corner[1] + y * cell

    def rings(matches: Sequence[Match]) -> list[list[Spot]]:
        lines = (line for match in matches for line in outline(match))
        return [[spot(x + across, y + down) for (x, y), across, down in line] for line in lines]

    grid, size = page.grid, LETTER * cell
    if page.is_key:
        yield from (Polyline(ring, 0, TINT, is_filled=True) for ring in rings(page.rings))
        yield from (Polyline(ring, cell / 36) for ring in rings(page.rings))
        yield from (Polyline(ring, cell / 36, is_dashed=True) for ring in rings(page.dashed_rings))
        small, off = 0.24 * cell, -0.66  # too near to be taken for another row
        for x in range(grid.width):
            yield Text(*spot(x, off), str(x + 1), small, "middle", colour=GREY)
        for y in range(grid.height):
            yield Text(*spot(off + 0.08, y + 0.09), str(y + 1), small, "end", colour=GREY)
    else:
        shape = outline_of(grid)
        right, bottom = grid.width - 1, grid.height - 1
        corners = shape or [(0, 0), (right, 0), (right, bottom), (0, bottom)]
        path = [spot(x, y) for x, y in [*corners, corners[0]]]
        # A wide line with a narrower white one over it leaves a frame at one distance all round.
        width = 2 * cell * (_SHAPE_FRAME if shape else _FRAME)
        yield from (Polyline(path, width), Polyline(path, width - cell / 9, WHITE))
        yield Polyline(path, 0, WHITE, is_filled=True)
    drop = _SMALL_MIDDLE if page.style.is_lower_case else MIDDLE
    for point, letter in page.letters.items():
        left, middle = spot(*point)
        is_found = point in page.found
        colour = GREY if page.is_key and not is_found else INK
        yield Text(left, middle + drop * size, letter, size, "middle", is_found, colour)
        if point in page.filled:
            yield Polyline([spot(point.x + side, point.y + 0.3) for side in (-0.2, 0.2)], cell / 36)


def _heading(page: Page, size: float) -> _Block:
    """What stands between the grid and the list: any word bank, and the list's heading."""
    if not page.heading:
        return _Block([], size)
    width, y = page.style.paper_size[0] - 2 * MARGIN, 0.0
    marks: list[Text | Polyline] = []
    for line in filter(None, wrapped(page.bank, width / size, width / size)):
        y += LINE_HEIGHT * size
        marks.append(Text(0, y, line, size))
    rule = Polyline([(0, y + 2.1 * size), (width, y + 2.1 * size)], 0.5, PALE)
    heading = Text(0, y + 1.6 * size, page.heading, size, is_bold=True)
    return _Block([*marks, heading, rule], y + 2.7 * size)


def _column_width(page: Page, size: float, columns: int) -> float:
    """The width of one column of the list, in type sizes."""
    return ((page.style.paper_size[0] - 2 * MARGIN) / size + _COLUMN_GAP) / columns - _COLUMN_GAP


def _list_heights(page: Page, size: float) -> Iterator[tuple[int, float]]:
    """Each number of columns that the list could have, and its height then."""
    widest = max((width_of(f"{i.number} {i.word}", bool(i.rest)) for i in page.items), default=0)
    if page.has_long_items:
        widest = max(widest, min(_LEAST_CLUE_COLUMN, max(map(_full_width, page.items))))
    for columns in range(1, _MOST_COLUMNS + 1):
        has_room = _column_width(page, size, columns) >= widest
        if columns == 1 or (has_room and columns <= len(page.items) / _LEAST_ROWS):
            filled = _in_columns(_blocks(page, size, columns), columns, float("inf"))
            tallest = max(sum(block.height for block in column) for column in filled)
            yield columns, _heading(page, size).height + tallest


def _full_width(item: ListItem) -> float:
    line = _ANSWER_LINE if item.has_answer_line else 0
    return width_of(f"{item.number} {item.word} ", is_bold=True) + width_of(item.rest) + line


def _blocks(page: Page, size: float, columns: int) -> list[_Block]:
    indent = max((width_of(f"{item.number} ") for item in page.items if item.number), default=0)
    width = _column_width(page, size, columns)
    return [_block(item, indent, width, size) for item in page.items]


def _block(item: ListItem, indent: float, width: float, size: float) -> _Block:
    """An item's lines. `indent` and `width` are in type sizes."""
    step = LINE_HEIGHT * size
    marks: list[Text | Polyline] = [Text((indent - 0.28) * size, size, item.number, size, "end")]
    is_bold = bool(item.rest)
    word_size = min(size, size * (width - indent) / max(1, width_of(item.word, is_bold)))
    marks.append(Text(indent * size, size, item.word, word_size, is_bold=is_bold))
    start = indent + (width_of(f"{item.word} ", is_bold) if item.word else 0)
    lines = wrapped(item.rest, width - start, width - indent)
    for at, line in enumerate(lines):
        marks.append(Text((indent if at else start) * size, size + at * step, line, size))
    last = size + (len(lines) - 1) * step
    if item.has_answer_line:
        end = (indent if len(lines) > 1 else start) + width_of(f"{lines[-1]} ")
        if width - end < _ANSWER_LINE:
            end, last = indent, last + step + _ITEM_GAP * size
        marks.append(Polyline([(end * size, last + 2), (width * size, last + 2)], 0.5, GREY))
    return _Block(marks, last - size + step + _ITEM_GAP * size)


def _in_columns(blocks: list[_Block], count: int, room: float) -> list[list[_Block]]:
    """As many of the blocks as fit, in columns that are as even as can be."""

    def filled(height: float) -> list[list[_Block]]:
        columns: list[list[_Block]] = [[]]
        used = 0.0
        for block in blocks:
            if used + block.height > height + 0.01:
                if len(columns) == count or block.height > height + 0.01:
                    break
                columns, used = [*columns, []], 0
            columns[-1].append(block)
            used += block.height
        return columns

    total = sum(block.height for block in blocks)
    step = min((block.height for block in blocks), default=1) / 4
    for at in range(ceil(total / step) + 1):
        height = min(room, total / count + at * step)
        if sum(map(len, columns := filled(height))) == len(blocks) or height == room:
            break
    return columns


def _moved(marks: list[Text | Polyline], x: float, y: float) -> list[Text | Polyline]:
    return [
        mark._replace(x=mark.x + x, y=mark.y + y)
        if isinstance(mark, Text)
        else mark._replace(spots=[(left + x, top + y) for left, top in mark.spots])
        for mark in marks
        if not isinstance(mark, Text) or mark.text
    ]


def _mirrored(marks: list[Text | Polyline], width: float) -> list[Text | Polyline]:
    return [
        mark._replace(x=width - mark.x, anchor="end" if mark.anchor == "start" else "start")
        if isinstance(mark, Text)
        else mark._replace(spots=[(width - x, y) for x, y in mark.spots])
        for mark in marks
    ]
