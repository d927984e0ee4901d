import json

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
        '{"size": 3, "rows": ["arm", "bes", "nim"]}',
        '[["a", "r", "m"], ["b", "e", "s"], ["n", "i", "m"]]',
        '{"game": {"board": "arm/bes/nim", "words": ["ram", "ems", "sin"]}}',
        "My board\nA R M\nB E S\nN I M",
        "Fun\nA R M\nB E S\nN I M",
        "1\n3 3\narm\nbes\nnim",
        "+---+---+---+\n| A | R | M |\n+---+---+---+\n| B | E | S |\n+---+---+---+\n| N | I | M |",
        "┌─┬─┬─┐\n│a│r│m│\n├─┼─┼─┤\n│b│e│s│\n├─┼─┼─┤\n│n│i│m│\n└─┴─┴─┘",
        "| | | |\n|-|-|-|\n|a|r|m|\n|b|e|s|\n|n|i|m|",
        "+-----+\n| arm |\n| bes |\n| nim |\n+-----+",
        "RAM\nSIN\nBEE\nA R M\nB E S\nN I M",
        "RAM\nSIN\nBEE\n\nA R M\nB E S\nN I M",
        "A R M\nB E S\nN I M\nram\nmines",
        "bear\nmine\narm\nbes\nnim",
        "2\n3 3\narm\nbes\nnim\n2 2\nab\ncd",
        "2\n3\narm\nbes\nnim\n4\nabcd\nefgh\nijkl\nmnop",
        "2\n3 3\narm\nbes\nnim\nxyz\nqzj\nkkv",
        "ARM RAM SIN\nA R M\nB E S\nN I M",
        "arm\nbes\nnim\n\nram\nmines\nbear\narsine",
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
        ("  e a\nr s i l\nn   d e\n  u c", ". E A ./R S I L/N . D E/. U C ."),
        (" ea\nrsil\n uc", ". E A ./R S I L/. U C ."),
        ("ki/rı", "K İ/R I"),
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
        ("ab c\ndef\nghi", "row 1 has 2 tiles"),
        ("ab/c!", 'row 2 holds "!"'),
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


@pytest.mark.parametrize(
    "text",
    [
        "team\nrsil\nnode\npuck\n\nwind\noghb\naler\nfyts",
        "2\nteam\nrsil\nnode\npuck\n\nwind\noghb\naler\nfyts",
        "2\n\n4 4\nteam\nrsil\nnode\npuck\n\n4 4\nwind\noghb\naler\nfyts",
        "Board 1\nteam\nrsil\nnode\npuck\nBoard 2\nwind\noghb\naler\nfyts",
        "2\nteam\nrsil\nnode\npuck\nwind\noghb\naler\nfyts",
        "teamrsilnodepuck\nwindoghbalerfyts",
        "team/rsil/node/puck\nwind/oghb/aler/fyts",
        '{"boards": [["team", "rsil", "node", "puck"], ["wind", "oghb", "aler", "fyts"]]}',
    ],
)
def test_several_boards(run, file, text):
    first, second = (
        json.loads(run("boggle", file(text), "--json", *more)[1]) for more in ([], ["--puzzle", 2])
    )
    assert (first["puzzles"], first["board"][3], second["board"][0]) == (2, [*"PUCK"], [*"WIND"])
    assert "first of 2 boards" in first["notes"][0]
    assert "no board 3" in run("boggle", file(text), "--puzzle", 3)[2]


def test_a_board_that_is_sixteen_wide_is_one_board():
    assert parse_board("abcdefghijklmnop\n" * 10).height == 10


def test_our_own_json_reads_back(run, file):
    printed = run("boggle", "Th qu/. e", "--json")[1]
    assert run("boggle", file(printed), "--json")[1] == printed


@given(st.one_of(st.text(), st.text('aqu.,;/|" \n23x')))
def test_any_text_gives_a_board_or_the_input_error(text):
    try:
        board = parse_board(text)
    except InputError as error:
        assert error.cause
    else:
        assert {len(row) for row in board.tiles} == {board.width}


def test_a_long_file_is_read_to_its_end_or_refused(run, file):
    boards = "ab\ncd\n\n" * 2500
    assert json.loads(run("boggle", file(boards), "--json")[1])["puzzles"] == 2500
    assert "over 50,000 lines" in run("boggle", file(boards * 11))[2]


@pytest.mark.parametrize("name", ["bord.txt", "bord.pdf", "bord.docx"])
def test_a_mistyped_file_name_is_no_board(run, name):
    assert "no such file" in run("boggle", name)[2]
