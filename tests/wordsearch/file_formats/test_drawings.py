"""SVG drawings, whose text is read by where it stands."""

import pytest

from wordsearch import InputError, read_puzzle

ENGLISH = ["PLANETQ", "XCOMETZ", "WMOONVB", "STARKJH"], ["PLANET", "COMET", "MOON", "STAR"]
HEBREW = ["שלוםאבג", "דספריהק", "זחכלבטי", "פרחמנסע"], ["שלום", "ספריה", "כלב", "פרח"]


def drawing(rows, words, list_style=""):
    cells = [
        f'<text x="{100 + 30 * x}" y="{100 + 30 * y}" text-anchor="middle">{letter}</text>'
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    ]
    listed = [f'<text y="{24 * at}">{word}</text>' for at, word in enumerate(words)]
    moved = f'<g transform="translate(180, 260)" {list_style}>{"".join(listed)}</g>'
    return f"<svg>{''.join(reversed(cells))}{moved}</svg>"


def test_a_list_stands_where_its_group_is_moved_to(file):
    puzzle = read_puzzle(file(drawing(*ENGLISH), "a.svg"))
    assert (puzzle.grid.rows, list(puzzle.entries)) == ENGLISH


@pytest.mark.parametrize("style", ['direction="rtl"', 'text-anchor="end"'])
def test_words_from_right_to_left_keep_their_spelling(file, style):
    assert list(read_puzzle(file(drawing(*HEBREW, style), "a.svg")).entries) == HEBREW[1]


def test_a_phrase_keeps_its_space(file):
    rows, words = ENGLISH[0], ["PLANET", "CO MET", "MOON", "STAR"]
    assert list(read_puzzle(file(drawing(rows, words), "a.svg")).entries) == words


def each(shape, rows=ENGLISH[0]):
    cells = ((x, y, letter) for y, row in enumerate(rows) for x, letter in enumerate(row))
    return "".join(shape.format(c, x=30 * x, y=30 * y, left=15 * x) for x, y, c in cells)


def by_row(shape):
    return "".join(shape.format(row, y=30 * y) for y, row in enumerate(ENGLISH[0]))


LIST = '<text y="150">' + "".join(f'<tspan x="0" dy="1.5em">{w}</tspan>\n' for w in ENGLISH[1])
LIST += "</text>"
PLAIN, SECRET = each('<text x="{x}" y="{y}">{}</text>'), '<text y="270">COME</text>'
AS_DRAWN = {
    "by matrix": each('<text transform="matrix(1 0 0 1 {x} {y})">{}</text>'),
    "by tspan": each('<text>\n  <tspan x="{x}" y="{y}">{}</tspan>\n</text>'),
    "all in one text": "<text>" + each('<tspan x="{x}" y="{y}">{}</tspan>') + "</text>",
    "a place for each letter": by_row('<text x="0,30 60 90 120 150 1.8e2" y="{y}">{}</text>'),
    "scaled, with its size in a style": "<style>.c {font: bold 2px Arial}</style>"
    + each('<g transform="translate({x},{y}) scale(8)"><text class="c">{}</text></g>'),
    "upside down twice": '<g transform="scale(1 -1)">'
    + each('<text transform="matrix(1,0,0,-1,{x},-{y})" style="font-size:12pt">{}</text>')
    + "</g>",
    "each in a drawing": each(
        '<svg x="{x}" y="{y}" width="9" viewBox="0 0 90 90"><text font-size="160">{}</text></svg>'
    ),
    "a hidden layer": f'{PLAIN}<g display="none">{SECRET}</g><g style="display:none">{SECRET}</g>',
    "invisible": f'{PLAIN}<g visibility="hidden">{SECRET}</g><g opacity="0">{SECRET}</g>',
    "only defined": f"{PLAIN}<symbol>{SECRET}</symbol><clipPath>{SECRET}</clipPath>",
    "a turned label": f'{PLAIN}<g transform="rotate(90 0 270)">{SECRET}</g>',
}


@pytest.mark.parametrize("around", ["{}", "<html><h1>Space</h1>{}"], ids=["alone", "in a page"])
@pytest.mark.parametrize("name", AS_DRAWN)
def test_text_stands_where_a_drawing_program_puts_it(file, name, around):
    puzzle = read_puzzle(file(around.format(f"<svg>{AS_DRAWN[name]}{LIST}</svg>"), "a.svg"))
    assert (puzzle.grid.rows, list(puzzle.entries)) == ENGLISH


@pytest.mark.parametrize(
    "text", [f'<g transform="rotate(90)">{PLAIN}</g>', "<text><textPath>ROUND</textPath></text>"]
)
def test_turned_or_curved_text_is_refused_with_what_to_do(file, text):
    with pytest.raises(InputError, match="Export it as a PDF"):
        read_puzzle(file(f"<svg>{text}</svg>", "a.svg"))


def test_a_drawing_with_too_much_text_is_refused_at_its_limit(file):
    with pytest.raises(InputError, match="limit of 20,000 characters"):
        read_puzzle(file(f"<svg><text>{'A' * 20_001}</text></svg>", "a.svg"))
