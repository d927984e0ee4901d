import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import parse_board
from wordsearch import InputError


def tiles(text):
    return "/".join(" ".join(row) for row in parse_board(text).tiles)


@pytest.mark.parametrize(
    "text",
    [
        "arm/bes/nim",
        "ARM\r\nBES\r\n\r\nNIM\r\n",
        "a r m\nb e s\nn i m",
        "a, r ,m,\nb,e,s,\nn,i,m,\n,,,",
        '"a";"r";"m"\n"b";"e";"s"\n"n";"i";"m"',
        "a\tr\tm\nb\te\ts\nn\ti\tm",
        "3\narm\nbes\nnim",
        "3 3\narm\nbes\nnim",
        "3\n3\narm\nbes\nnim",
        "\ufeff3x3 armbesnim",
        "armbesnim",
        "Fun\n\narm\nbes\nnim",
        "# today\nBoard:\n,a,r,m\n,b,e,s\n,n,i,m",
        "A R M\nB E S\nN I M\n\nARSINE    3\n\n1 words, 3 points\n",
        "arm bes nim",
        "a r m b e s n i m",
        "```\narm\nbes\nnim\n```",
    ],
)
def test_layouts(text):
    assert tiles(text) == "A R M/B E S/N I M"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("quit/abc/def", "QU I T/A B C/D E F"),
        ("quit/abcd", "Q U I T/A B C D"),
        ("quabc", "QU A/B C"),
        ("ThE/InK", "TH E/IN K"),
        ("Th e/. In", "TH E/. IN"),
        ("2 3\nabcdef", "A B C/D E F"),
        ("3 2\nabc\ndef", "A B C/D E F"),
        ("cat", "C A T"),
        ("c/a/t", "C/A/T"),
        ("a", "A"),
        ("\n".join("abcdefghijklmnop"), "A B C D/E F G H/I J K L/M N O P"),
        ("да/ße", "Д А/ß E"),
    ],
)
def test_tiles(text, expected):
    assert tiles(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("abc/de/fgh", "row 2 has 2 tiles, but the others have 3"),
        ("", "empty"),
        ("ab\ncd\n\nef\ngh", "a blank line follows row 2"),
        ("ab/c?", 'row 2 holds "\\?"'),
        ("a,,b/c,d,e", "row 1 holds an empty tile"),
        ("4 4\nabc\ndef", "says 4x4, but the board is 2x3"),
        ("abcdefghijklmno", "15 tiles do not make a square"),
        ("a" * 1001 + "/", "1000x1000"),
        ("a\n" * 1001, "1000x1000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_boards(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


@given(st.one_of(st.text(), st.text('aqu.,;/|" \n23x')))
def test_any_text_gives_a_board_or_the_input_error(text):
    try:
        board = parse_board(text)
    except InputError as error:
        assert error.cause
    else:
        assert {len(row) for row in board.tiles} == {board.width}
