"""Where everything on a page goes, as text and lines on paper. All lengths are in points.

The list gets the largest type that leaves the grid its room. One that cannot goes on overleaf.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from wordsearch.common.lettering import width_of
from wordsearch.common.work import Progress, unwatched
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import outline
from wordsearch.values.picture import Spot
from wordsearch.worksheets.making.shapes import outline_of
from wordsearch.worksheets.printing.content import Page, side_by_side
from wordsearch.worksheets.printing.marks import (
    GREY,
    INK,
    LINE_HEIGHT,
    MARGIN,
    TINT,
    WHITE,
    Block,
    Drawing,
    Polyline,
    Text,
    height_of,
    mirrored,
    moved,
)
from wordsearch.worksheets.printing.under_grid import (
    COLUMN_GAP,
    em_of,
    heading_block,
    in_columns,
    item_blocks,
    list_heights,
    message_blocks,
    paragraph,
    paragraph_blocks,
)

MIDDLE, _SMALL_MIDDLE = 0.35, 0.29  # type sizes, from the baseline up to a letter's centre
LETTER = 0.66  # of a cell
_BORDER = 1.25  # cells from the outer letters' centres, for the frame
_FRAME, _SHAPE_FRAME = 0.75, 1.1  # cells from the outline to the frame
_AS_LARGE = 0.88  # of the largest cells that the page allows; cells this near look no smaller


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


class Plan(NamedTuple):
    """The sizes that a page's parts get."""

    title: float
    text: float
    cell: float
    list_size: float
    columns: int
    grid_top: float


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
            for columns, listed in list_heights(page, size)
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
    bank = height_of(paragraph_blocks(page, page.bank, overleaf.list_size))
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
        marks += moved(halved, at % 2 * width / 2, at // 2 * height / 2)
    return drawings[0]._replace(marks=marks)


def drawings_of(page: Page) -> list[Drawing]:
    """The page, and any more that its list needs."""
    plan, (width, height) = plan_of(page), page.style.paper_size
    marks = moved(_head(page, plan.title, plan.text).marks, MARGIN, MARGIN)
    corner = (width - (page.grid.width - 1) * plan.cell) / 2, plan.grid_top + _BORDER * plan.cell
    sides = [[*marks, *_grid(page, corner, plan.cell)]]
    top = corner[1] + (page.grid.height - 1 + _BORDER) * plan.cell
    size = plan.list_size
    for blocks, across, heading in (
        (paragraph_blocks(page, page.bank, size), 1, Block([], 0)),
        (item_blocks(page, size, plan.columns), plan.columns, heading_block(page, size)),
        (message_blocks(page, size), 1, Block([], 0)),
    ):
        pitch = (width - 2 * MARGIN + COLUMN_GAP * size) / across
        while blocks:
            columns = in_columns(blocks, across, height - MARGIN - top - heading.height)
            if not any(columns) and top == MARGIN:  # taller than the paper, so it is cut short
                columns = [blocks[:1]]
            listed = moved(heading.marks, MARGIN, top) if any(columns) else []
            for at, column in enumerate(columns):
                y = top + heading.height
                for block in column:
                    listed += moved(block.marks, MARGIN + at * pitch, y)
                    y += block.height
            sides[-1] += mirrored(listed, width) if page.is_right_to_left else listed
            top += heading.height + max(map(height_of, columns))
            if blocks := blocks[sum(map(len, columns)) :]:
                sides.append([Text(width - MARGIN, MARGIN - 10, page.label, 9, "end", colour=GREY)])
                top = MARGIN
    return [Drawing((width, height), side, page.font) for side in sides]


def _head(page: Page, title: float, size: float) -> Block:
    """The Name line, the title and the instructions."""
    width, words = page.style.paper_size[0] - 2 * MARGIN, page.style.words
    marks: list[Text | Polyline] = [Text(width, size, page.label, size, "end", True, GREY)]
    if not page.is_key:
        room = width - width_of(f"{page.label}  ", is_bold=True) * size
        for label, left, right in ((words.name, 0, 0.6 * room), (words.date, 0.63 * room, room)):
            line = [(left + width_of(f"{label} ") * em_of(page, size), size + 2), (right, size + 2)]
            marks += [Text(left, size, label, size), Polyline(line, 0.6, GREY)]
    y = 2.2 * size + title
    marks.append(Text(width / 2, y, page.title, title, "middle", True))
    y += 0.35 * title
    for text in paragraph(page, page.instructions, size):
        y += LINE_HEIGHT * size
        marks.append(Text(width / 2, y, text, size, "middle"))
    return Block(marks, y + size)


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
    cells = set(page.letters)
    yield from _level_rules(cells)
    for ends in _level_rules({Point(y, x) for x, y in cells}):
        yield [(x, y) for y, x in ends]


def _level_rules(cells: set[Point]) -> Iterator[list[Spot]]:
    tops = {Point(x, y + down) for x, y in cells for down in (0, 1)}
    for x, y in sorted(tops, key=lambda top: (top.y, top.x)):
        if (x - 1, y) not in tops:
            end = next(end for end in count(x) if (end, y) not in tops)
            yield [(x - 0.5, y - 0.5), (end - 0.5, y - 0.5)]
