"""How the word bank, the list and the blanks for a message are set under a grid."""

from collections.abc import Iterator
from math import ceil

from wordsearch.common.lettering import width_of, wrapped
from wordsearch.worksheets.printing import fonts
from wordsearch.worksheets.printing.content import ListItem, Page
from wordsearch.worksheets.printing.marks import (
    GREY,
    LINE_HEIGHT,
    MARGIN,
    PALE,
    Block,
    Polyline,
    Text,
    height_of,
)

_ITEM_GAP, COLUMN_GAP = 0.4, 1.6  # type sizes
_MOST_COLUMNS, _LEAST_ROWS = 5, 2
_LEAST_CLUE_COLUMN = 17  # type sizes; a narrower one wraps too often
WRITING_HEIGHT, _WRITTEN_LETTER = 26, 14  # 9 mm and 5 mm, as in a young child's exercise book
_LEAST_WRITTEN = 8  # letters, so that a line gives no short answer away
_SPACED = 1.6  # how much wider blanks are with spaces between them
BLANK_SIZE = 34  # an underscore of this size is as wide as a child's letter


def em_of(page: Page, size: float) -> float:
    """The points that a width of one type size may take, in a page's font."""
    return size * fonts.WIDTHS[page.font]


def paragraph(page: Page, text: str, size: float) -> list[str]:
    room = (page.style.paper_size[0] - 2 * MARGIN) / em_of(page, size)
    return list(filter(None, wrapped(text, room, room)))


def paragraph_blocks(page: Page, text: str, size: float) -> list[Block]:
    """A paragraph under the grid, with a block for each line, so that it can go on overleaf."""
    shown = paragraph(page, text, size)
    blocks = [Block([Text(0, size, line, size)], LINE_HEIGHT * size) for line in shown]
    return [Block([], size / 2), *blocks] if blocks else []


def lines_of_blanks(page: Page) -> list[str]:
    """The blanks for a hidden message, spaced out, in the lines that they take."""
    room = (page.style.paper_size[0] - 2 * MARGIN) / em_of(page, BLANK_SIZE) / _SPACED
    lines = filter(None, wrapped(page.blanks, room, room))
    spaced = ("\xa0".join(line).replace(" ", "\xa0") for line in lines)
    return [line[::-1] if page.is_right_to_left else line for line in spaced]


def message_blocks(page: Page, size: float) -> list[Block]:
    blanks = (Text(0, WRITING_HEIGHT, line, BLANK_SIZE) for line in lines_of_blanks(page))
    blocks = [Block([line], WRITING_HEIGHT + size * 0.8) for line in blanks]
    return [*paragraph_blocks(page, page.message_rule, size), *blocks]


def heading_block(page: Page, size: float) -> Block:
    if not page.heading:
        return Block([], size / 2)
    rule = Polyline(
        [(0, 2.1 * size), (page.style.paper_size[0] - 2 * MARGIN, 2.1 * size)], 0.5, PALE
    )
    return Block([Text(0, 1.6 * size, page.heading, size, is_bold=True), rule], 2.7 * size)


def answer_width(page: Page) -> float:
    """The length of every answer line."""
    written = _WRITTEN_LETTER * max(_LEAST_WRITTEN, page.answer_letters)
    return min(written, page.style.paper_size[0] / 2)


def list_heights(page: Page, size: float) -> Iterator[tuple[int, float]]:
    """Each number of columns that the list could have, and the height of all under the grid."""
    widest = max((width_of(f"{i.number} {i.word}", bool(i.rest)) for i in page.items), default=0)
    if page.has_long_items:
        whole = (width_of(" ".join(item[:3]), is_bold=True) for item in page.items)
        widest = max(widest, min(_LEAST_CLUE_COLUMN, max(whole)))
    widest = max(widest * em_of(page, size), page.answer_letters and answer_width(page) + 2 * size)
    others = height_of(
        [
            *paragraph_blocks(page, page.bank, size),
            heading_block(page, size),
            *message_blocks(page, size),
        ]
    )
    for columns in range(1, _MOST_COLUMNS + 1):
        has_room = _column_width(page, size, columns) >= widest
        if columns == 1 or (has_room and columns <= len(page.items) / _LEAST_ROWS):
            filled = in_columns(item_blocks(page, size, columns), columns, float("inf"))
            yield columns, others + max(map(height_of, filled))


def item_blocks(page: Page, size: float, columns: int) -> list[Block]:
    """Each item's lines. Answer lines stand beside the clues if those still have room."""
    em, width, step = em_of(page, size), _column_width(page, size, columns), LINE_HEIGHT * size
    indent = em * max((width_of(f"{i.number} ") for i in page.items if i.number), default=0)
    longest = max((width_of(item.rest) for item in page.items), default=0)
    answer_start = width - answer_width(page)
    is_beside = answer_start - em - indent >= em * min(_LEAST_CLUE_COLUMN, longest)

    def block(item: ListItem) -> Block:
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
        return Block(marks, height)

    return list(map(block, page.items))


def in_columns(blocks: list[Block], count: int, room: float) -> list[list[Block]]:
    """As many of the blocks as fit, in columns that are as even as can be."""

    def filled(height: float) -> list[list[Block]]:
        columns: list[list[Block]] = [[]]
        used = 0.0
        for block in blocks:
            if used + block.height > height + 0.01:
                if len(columns) == count or block.height > height + 0.01:
                    break
                columns, used = [*columns, []], 0
            columns[-1].append(block)
            used += block.height
        return columns

    total = height_of(blocks)
    step = min((block.height for block in blocks), default=1) / 4
    for at in range(ceil(total / step) + 1):
        height = min(room, total / count + at * step)
        if sum(map(len, columns := filled(height))) == len(blocks) or height == room:
            break
    return columns


def _column_width(page: Page, size: float, columns: int) -> float:
    gap = COLUMN_GAP * size
    return (page.style.paper_size[0] - 2 * MARGIN + gap) / columns - gap
