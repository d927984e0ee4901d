"""Where everything on a page goes, as text and lines on paper. All lengths are in points.

The list gets the largest type that leaves the grid its room. One that cannot goes on overleaf.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple, cast

from wordsearch.common.lettering import width_of, wrapped
from wordsearch.common.work import Progress, unwatched
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import outline
from wordsearch.values.picture import Spot
from wordsearch.worksheets.making.shapes import outline_of
from wordsearch.worksheets.printing import fonts
from wordsearch.worksheets.printing.content import ListItem, Page, side_by_side

MARGIN = 40
INK, GREY, PALE, TINT, WHITE = "#000000", "#5c5c5c", "#9a9a9a", "#e2e2e2", "#ffffff"
LINE_HEIGHT = 1.3  # of the type's size
_ITEM_GAP, _COLUMN_GAP = 0.4, 1.6  # likewise
MIDDLE, _SMALL_MIDDLE = 0.35, 0.29  # likewise: from the baseline up to a letter's centre
LETTER = 0.66  # of a cell
_BORDER = 1.25  # cells from the outer letters' centres, for the frame
_FRAME, _SHAPE_FRAME = 0.75, 1.1  # cells from the outline to the frame
_MOST_COLUMNS, _LEAST_ROWS = 5, 2
_AS_LARGE = 0.88  # of the largest cells that the page allows; cells this near look no smaller
_LEAST_CLUE_COLUMN = 17  # type sizes; a narrower one wraps too often
WRITING_HEIGHT, _WRITTEN_LETTER = 26, 14  # 9 mm and 5 mm, as in a young child's exercise book
_LEAST_WRITTEN = 8  # letters, so that a line gives no short answer away
BLANK_SIZE = 34  # an underscore of this size is as wide as a child's letter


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
    font: str = fonts.USUAL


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


def plan_of(page: Page) -> Plan:
    """Choose the sizes of type and cells."""
    scale = _LARGE_PRINT if page.style.is_large_print else _USUAL
    width, height = (side - 2 * MARGIN for side in page.style.paper_size)
    title = min(scale.title, width / max(1, width_of(page.title, is_bold=True)))
    top = MARGIN + _head(page, title, scale.text).height
    across, down = (side - 1 + 2 * _BORDER for side in (page.grid.width, page.grid.height))
    room = MARGIN + height - top
    largest = min(scale.largest_cell, width / across, room / down)
    plans = []
    for size in scale.list_sizes:
        ways = [
            Plan(title, scale.text, min(largest, (room - listed) / down), size, columns, top)
            for columns, listed in _list_heights(page, size)
        ]
        wanted = min(largest, scale.good_cell * size / scale.list_sizes[0])
        plans.append(max(reversed(ways), key=lambda plan: round(plan.cell, 1)))
        if plans[-1].cell >= wanted:
            # Clues read best in few columns, and words in many.
            roomy = (plan for plan in ways if plan.cell >= _AS_LARGE * plans[-1].cell)
            return next(roomy) if page.has_long_items else plans[-1]
    if plans[-1].cell >= _AS_LARGE * min(largest, scale.least_cell):
        return plans[-1]
    overleaf = plans[len(plans) // 2]
    bank = _height(_lines(page, page.bank, overleaf.list_size))
    cell = min(largest, (room - bank) / down)
    return overleaf._replace(cell=cell if cell >= min(largest, scale.least_cell) else largest)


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
    return drawings[0]._replace(marks=marks)


def drawings_of(page: Page) -> list[Drawing]:
    """The page, and any more that its list needs."""
    plan, (width, height) = plan_of(page), page.style.paper_size
    marks = _moved(_head(page, plan.title, plan.text).marks, MARGIN, MARGIN)
    corner = (width - (page.grid.width - 1) * plan.cell) / 2, plan.grid_top + _BORDER * plan.cell
    sides = [[*marks, *_grid(page, corner, plan.cell)]]
    top = corner[1] + (page.grid.height - 1 + _BORDER) * plan.cell
    size = plan.list_size
    for blocks, count, heading in (
        (_lines(page, page.bank, size), 1, _Block([], 0)),
        (_blocks(page, size, plan.columns), plan.columns, _heading(page, size)),
        (_message(page, size), 1, _Block([], 0)),
    ):
        pitch = (width - 2 * MARGIN + _COLUMN_GAP * size) / count
        while blocks:
            columns = _in_columns(blocks, count, height - MARGIN - top - heading.height)
            if not any(columns) and top == MARGIN:  # taller than the paper, so it is cut short
                columns = [blocks[:1]]
            listed = _moved(heading.marks, MARGIN, top) if any(columns) else []
            for at, column in enumerate(columns):
                y = top + heading.height
                for block in column:
                    listed += _moved(block.marks, MARGIN + at * pitch, y)
                    y += block.height
            sides[-1] += _mirrored(listed, width) if page.is_right_to_left else listed
            top += heading.height + max(map(_height, columns))
            if blocks := blocks[sum(map(len, columns)) :]:
                sides.append([Text(width - MARGIN, MARGIN - 10, page.label, 9, "end", colour=GREY)])
                top = MARGIN
    return [Drawing((width, height), side, page.font) for side in sides]


def lines_of_blanks(page: Page) -> list[str]:
    """The blanks for a hidden message, spaced out, in the lines that they take."""
    room = (page.style.paper_size[0] - 2 * MARGIN) / _em(page, BLANK_SIZE) / 1.6  # for the spaces
    lines = filter(None, wrapped(page.blanks, room, room))
    spaced = ("\xa0".join(line).replace(" ", "\xa0") for line in lines)
    return [line[::-1] if page.is_right_to_left else line for line in spaced]


def answer_width(page: Page) -> float:
    """The length of every answer line."""
    written = _WRITTEN_LETTER * max(_LEAST_WRITTEN, page.answer_letters)
    return min(written, page.style.paper_size[0] / 2)


def _em(page: Page, size: float) -> float:
    """The points that a width of one type size may take, in a page's font."""
    return size * fonts.WIDTHS[page.font]


def _paragraph(page: Page, text: str, size: float) -> list[str]:
    room = (page.style.paper_size[0] - 2 * MARGIN) / _em(page, size)
    return list(filter(None, wrapped(text, room, room)))


def _head(page: Page, title: float, size: float) -> _Block:
    """The Name line, the title and the instructions."""
    width, words = page.style.paper_size[0] - 2 * MARGIN, page.style.words
    marks: list[Text | Polyline] = [Text(width, size, page.label, size, "end", True, GREY)]
    if not page.is_key:
        room = width - (width_of(f"{page.label}  ", is_bold=True) * size if page.label else 0)
        for label, left, right in ((words.name, 0, 0.6 * room), (words.date, 0.63 * room, room)):
            line = [(left + width_of(f"{label} ") * _em(page, size), size + 2), (right, size + 2)]
            marks += [Text(left, size, label, size), Polyline(line, 0.6, GREY)]
    y = 2.2 * size + title
    marks.append(Text(width / 2, y, page.title, title, "middle", True))
    y += 0.35 * title
    for text in _paragraph(page, page.instructions, size):
        y += LINE_HEIGHT * size
        marks.append(Text(width / 2, y, text, size, "middle"))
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
    elif page.style.has_grid_lines:
        yield from (
            Polyline([spot(*end) for end in ends], cell / 45, GREY) for ends in _rules(page)
        )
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


def _rules(page: Page) -> Iterator[list[Spot]]:
    """The two ends of each straight line that runs along the edges of cells."""
    width, height = page.grid.width, page.grid.height
    for lines, length, turn in ((height, width, 1), (width, height, -1)):
        for line in range(lines + 1):
            cells = ([Point(*(at, line - back)[::turn]) for back in (0, 1)] for at in range(length))
            at = 0
            for is_edge, run in groupby(any(map(page.letters.get, pair)) for pair in cells):
                ends = at, (at := at + len(list(run)))
                if is_edge:
                    yield [cast(Spot, (end - 0.5, line - 0.5)[::turn]) for end in ends]


def _lines(page: Page, text: str, size: float) -> list[_Block]:
    """A paragraph under the grid, with a block for each line, so that it can go on overleaf."""
    shown = _paragraph(page, text, size)
    blocks = [_Block([Text(0, size, line, size)], LINE_HEIGHT * size) for line in shown]
    return [_Block([], size / 2), *blocks] if blocks else []


def _message(page: Page, size: float) -> list[_Block]:
    blanks = (Text(0, WRITING_HEIGHT, line, BLANK_SIZE) for line in lines_of_blanks(page))
    blocks = [_Block([line], WRITING_HEIGHT + size * 0.8) for line in blanks]
    return [*_lines(page, page.message_rule, size), *blocks]


def _heading(page: Page, size: float) -> _Block:
    if not page.heading:
        return _Block([], size / 2)
    rule = Polyline(
        [(0, 2.1 * size), (page.style.paper_size[0] - 2 * MARGIN, 2.1 * size)], 0.5, PALE
    )
    return _Block([Text(0, 1.6 * size, page.heading, size, is_bold=True), rule], 2.7 * size)


def _column_width(page: Page, size: float, columns: int) -> float:
    gap = _COLUMN_GAP * size
    return (page.style.paper_size[0] - 2 * MARGIN + gap) / columns - gap


def _list_heights(page: Page, size: float) -> Iterator[tuple[int, float]]:
    """Each number of columns that the list could have, and the height of all under the grid."""
    widest = max((width_of(f"{i.number} {i.word}", bool(i.rest)) for i in page.items), default=0)
    if page.has_long_items:
        whole = (width_of(" ".join(item[:3]), is_bold=True) for item in page.items)
        widest = max(widest, min(_LEAST_CLUE_COLUMN, max(whole)))
    widest = max(widest * _em(page, size), page.answer_letters and answer_width(page) + 2 * size)
    others = _height([*_lines(page, page.bank, size), _heading(page, size), *_message(page, size)])
    for columns in range(1, _MOST_COLUMNS + 1):
        has_room = _column_width(page, size, columns) >= widest
        if columns == 1 or (has_room and columns <= len(page.items) / _LEAST_ROWS):
            filled = _in_columns(_blocks(page, size, columns), columns, float("inf"))
            yield columns, others + max(map(_height, filled))


def _blocks(page: Page, size: float, columns: int) -> list[_Block]:
    """Each item's lines. Answer lines stand beside the clues if those still have room."""
    em, width, step = _em(page, size), _column_width(page, size, columns), LINE_HEIGHT * size
    indent = em * max((width_of(f"{i.number} ") for i in page.items if i.number), default=0)
    longest = max((width_of(item.rest) for item in page.items), default=0)
    answer_start = width - answer_width(page)
    is_beside = answer_start - em - indent >= em * min(_LEAST_CLUE_COLUMN, longest)

    def block(item: ListItem) -> _Block:
        is_bold, right = bool(item.rest), answer_start - em if item.has_answer_line else width
        right = right if is_beside else width
        word_size = min(size, size * (width - indent) / max(1, width_of(item.word, is_bold) * em))
        start = indent + (width_of(f"{item.word} ", is_bold) * size if item.word else 0)
        lines = wrapped(item.rest, (right - start) / em, (right - indent) / em)
        text_height = height = len(lines) * step + _ITEM_GAP * size
        if item.has_answer_line:
            height = max(height, WRITING_HEIGHT) if is_beside else height + WRITING_HEIGHT
        top = size + (height - text_height if is_beside else 0)
        marks: list[Text | Polyline] = [
            Text(indent - 0.28 * size, top, item.number, size, "end"),
            Text(indent, top, item.word, word_size, is_bold=is_bold),
            *(
                Text(indent if at else start, top + at * step, t, size)
                for at, t in enumerate(lines)
            ),
        ]
        if item.has_answer_line:
            y = height - step - _ITEM_GAP * size + size + 2
            marks.append(
                Polyline([(answer_start if is_beside else indent, y), (width, y)], 0.5, GREY)
            )
        return _Block(marks, height)

    return list(map(block, page.items))


def _height(blocks: Sequence[_Block]) -> float:
    return sum(block.height for block in blocks)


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

    total = _height(blocks)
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
