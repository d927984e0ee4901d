"""SVG drawings, whose text is read by where it stands."""

import pytest

from wordsearch import read_puzzle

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
