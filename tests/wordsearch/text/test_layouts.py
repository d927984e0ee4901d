"""Each layout here is a look-alike of files that people really have."""

import json
import re

import pytest

from tests.paths import ROOT
from wordsearch import InputError, parse_puzzle, read_puzzle
from wordsearch.reading.reader import grid_file_first

ROWS = ["TIGERQ", "XOTTER", "BVZEKW", "EMULPA", "ANTJSL", "RHCFDY"]
PACKED = "\n".join(ROWS)
SPACED = "\n".join(map(" ".join, ROWS))
COMMAS = "\n".join(map(",".join, ROWS))
WORDS = ("TIGER", "OTTER", "BEAR", "EMU")
LIST = "\n".join(WORDS)


def with_rows(template):
    return "\n".join(template(number, row) for number, row in enumerate(ROWS, 1))


LAYOUTS = {
    "original": f"{PACKED}\n#\nTIGER OTTER BEAR EMU",
    "words beside the marker": f"{PACKED}\n# TIGER OTTER BEAR EMU",
    "nothing between": f"{PACKED}\n{LIST}",
    "words first, nothing between": f"{LIST}\n{PACKED}",
    "words first, marker": f"{LIST}\n#\n{PACKED}",
    "a line of words in a column": f"{PACKED}\n\nTIGER\nOTTER BEAR EMU",
    "a table with a heading": f"{PACKED}\n\nTerm,Meaning\n"
    + "\n".join(f"{word},It lives in the wild" for word in WORDS),
    "a row to a cell": with_rows(lambda n, row: f"{row},{''.join(WORDS[n - 1 : n])}"),
    "a program": "import sys\nvar grid = [\n"
    + with_rows(lambda _, row: f"  '{row}',")
    + f"\n];\nlet animals = [\n{str(WORDS)[1:-1]}\n];\nprint(solve(grid, animals));",
    "title touching the grid": f"Animals\n{PACKED}\n\n{LIST}",
    "title as wide as the grid": f"FOREST\n{PACKED}\n\n{LIST}",
    "title that is in the grid": f"Ant\n\n{PACKED}\n\n{LIST}",
    "spaced title": f"W I L D   T H I N G S\n{SPACED}\n\n{LIST}",
    "title above the words": f"Wild things\n\n{LIST}\n\n{SPACED}",
    "sizes on two lines": f"6\n6\n{PACKED}\n4\n{LIST}",
    "count first": f"4\n{LIST}\n6 6\n{PACKED}",
    "labelled sizes": f"Rows: 6\nColumns: 6\n{SPACED}\nWords: 4\n{LIST}",
    "double-spaced": f"{PACKED}\n{LIST}".replace("\n", "\n\n"),
    "web page": SPACED.replace(" ", "\xa0").replace("\n", "\u200b\n\n") + f"\n\n{LIST}",
    "stray blank line": f"{PACKED}\n\n{LIST}".replace("BVZEKW\n", "BVZEKW\n\n"),
    "stray space": f"{PACKED}\n\n{LIST}".replace("BVZ", "BVZ "),
    "missing space": f"{SPACED}\n\n{LIST}".replace("B V", "BV"),
    "first row lost its indent": with_rows(lambda _, row: "  " + " ".join(row)).strip()
    + f"\n{LIST}",
    "inline heading": f"Puzzle:\n{SPACED}\nWords: TIGER, OTTER, BEAR, EMU.",
    "foreign heading": f"{SPACED}\n\nWoorden\n{LIST}",
    "categories": f"{SPACED}\n\nMammals: TIGER, OTTER, BEAR\nBirds: EMU",
    "clues": f"{SPACED}\n\nTIGER - striped\nOTTER - it swims\nBEAR: likes honey\nEMU (a bird)",
    "numbered columns": f"{SPACED}\n\n1. TIGER   2. OTTER\n3) BEAR 4) EMU",
    "bare numbers": f"{SPACED}\n\n1 TIGER\n2 OTTER\n3 BEAR\n4 EMU",
    "check boxes": f"{SPACED}\n\n[ ] TIGER\n☐ OTTER\n• BEAR\n* EMU",
    "worksheet": f"Name: ______  Date: ____\nFind the animals hidden below.\n{SPACED}\n{LIST}\n\n"
    "Words can go in any direction.\nCreated by Puzzlemaker at DiscoveryEducation.com",
    "positions": f"{SPACED}\n\n(Over,Down,Direction)\nTIGER(1,1,E)\nOTTER (2,2,E)\nBEAR(1,3,S)\n"
    "[1:4-3:4]EMU",
    "answer key": f" WORD SEARCH\n ─────\n{SPACED}\n ─────\nFind words going S, and, E:\n"
    "TIGER, OTTER,\nBEAR, EMU\n\nAnswer Key: REGIT E @ (1, 1), RETTO E @ \n(2, 2)",
    "solution grid": f"{SPACED}\n\n{LIST}\n\nSolution\n{SPACED}",
    "grid twice": f"{SPACED}\n\n{SPACED}\n\n{LIST}",
    "terminal colours": SPACED.replace("T", "\x1b[1;32mT\x1b[0m") + f"\n\n{LIST}",
    "code fence": f"```text\n{PACKED}\n\n{LIST}\n```",
    "spreadsheet": f"sep=,\nAnimals,,,,,\n,,,,,\n{COMMAS}\n,,,,,\nTIGER,OTTER,,,,\nBEAR,EMU,,,,",
    "quoted fields": re.sub(r"(\w+)", r'"\1"', f"{COMMAS}\nTIGER,OTTER,BEAR,EMU"),
    "trailing delimiter": COMMAS.replace("\n", ",\n") + f"\n{LIST}",
    "markdown table": with_rows(lambda _, row: f"| {' | '.join(row)} |").replace(
        "\n", "\n|---|---|---|---|---|---|\n", 1
    )
    + f"\n\n{LIST}",
    "numbered rows": "  1 2 3 4 5 6\n"
    + with_rows(lambda n, row: f"{n} {' '.join(row)}")
    + f"\n{LIST}",
    "words beside the grid": with_rows(
        lambda n, row: f"{' '.join(row)}    {(*WORDS, '', '')[n - 1]}"
    ),
    "word column in a sheet": with_rows(
        lambda n, row: f"{','.join(row)},,{(*WORDS, '', '')[n - 1]}"
    ),
    "word column on the left": with_rows(
        lambda n, row: f"{(*WORDS, '', '')[n - 1]},,{','.join(row)}"
    ),
    "python lists": with_rows(lambda _, row: f"{list(row)},") + f"\n{list(WORDS)}",
    "lettered list": f"{SPACED}\n\na. TIGER\nb. OTTER\nc) BEAR\no\tEMU",
    "dashes": f"{SPACED}\n\nTIGER - OTTER - BEAR - EMU",
    "a sentence's list": f"{SPACED}\n\nTIGER, OTTER, BEAR and EMU",
    "wide punctuation": f"{SPACED}\n\n単語：\nTIGER、OTTER，BEAR；EMU",
    "footer": f"{SPACED}\n\n{LIST}\n\nHave fun!",
    "title holding a word": f"Tiger and Otter Word Search\n\n{SPACED}\n\n{LIST}",
    "spaced heading": f"M Y   P E T S\n\n{SPACED}\n\nW O R D   B A N K\n{LIST}",
    "page break": f"{SPACED}\n\n{LIST}".replace("W\nE", "W\n\nPage 1 of 2\nE"),
    "lettered columns": ",A,B,C,D,E,F\n"
    + with_rows(lambda n, row: f"{n},{','.join(row)}")
    + f"\n{LIST}",
    "table of words": f"{SPACED}\n\nword,clue\nTIGER,striped\nOTTER,swims\nBEAR,big\nEMU,runs",
    "one cell per line": "\n".join("".join(ROWS)) + f"\n\n{LIST}",
    "rows as words": f"{' '.join(ROWS)}\n{LIST}",
    "one line": f"{''.join(ROWS)}\nTIGER OTTER BEAR EMU",
    "rows side by side": f"6 6\n{' '.join(ROWS[:4])}\n{' '.join(ROWS[4:])}\n{LIST}",
    "title with a space, as wide as a row": f"BIG ONE\n{PACKED}\n\n{LIST}",
    "name line and title": f"Name: ___\nWILD THINGS\n{PACKED}\n{LIST}\nGood luck!",
    "title touching the words": f"Beasts of the wood\n{LIST}\n{SPACED}",
    "foreign prose": f"# Tiere\n\nWir suchen Tiere, die da im Gitter stehen.\n\n{LIST}\n\n{PACKED}",
    "markdown with bold cells": with_rows(lambda _, row: f"| {' | '.join(row)} |").replace(
        "E", "**E**"
    )
    + f"\n\n{LIST}",
    "assignments": f"grid = {[list(row) for row in ROWS]}\nwords = {list(WORDS)}",
    "assignments over lines": "rows = ["
    + with_rows(lambda _, row: f'  "{row}",')
    + f"]\n\nwords = {list(WORDS)}",
    "words left of spaced rows": with_rows(
        lambda n, row: f"{(*WORDS, '', '')[n - 1]:8}{' '.join(row)}"
    ),
    "nested json": json.dumps({"book": [{"title": "One", "letters": ROWS, "word_list": WORDS}]}),
    "numbered packed rows": with_rows(lambda n, row: f"{n} {row}") + f"\n\n{LIST}",
    "yaml": "grid:\n"
    + with_rows(lambda _, row: f"  - {row}")
    + "\nwords:\n- "
    + "\n- ".join(WORDS),
    "json of objects": json.dumps(
        {"grid": [[{"x": 0, "letter": c} for c in r] for r in ROWS], "words": WORDS}
    ),
    "french footer": f"{PACKED}\n{' '.join(WORDS)}\nBonne chance !",
    "json": json.dumps({"puzzle": list(map(list, ROWS)), "words": WORDS, "key": {}}),
    "json, words joined": json.dumps({"grid": ROWS, "words": ";".join(WORDS)}),
    "json, name over a nested grid": json.dumps(
        {"puzzle": "Animals", "data": {"grid": ROWS, "words": WORDS}}
    ),
    **{
        f"json under {grid} and {words}": json.dumps({words: WORDS, grid: ROWS})
        for grid, words in [
            ("grid", "puzzle_words"),
            ("wordSearch", "wordsInGrid"),
            ("word_grid", "puzzleWordList"),
            ("board", "dictionary"),
        ]
    },
    **{
        f"json after {key}": json.dumps({key: value, "myGrid": ROWS, "hiddenWords": WORDS})
        for key, value in {
            "puzzle": "Animals",
            "puzzleId": "2024/03",
            "rows": "6",
            "letters": list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            "clues": ["striped", "it swims", "likes honey", "a bird", "bonus"],
            "dictionary": "english",
            "word_count": "4",
            "foundWords": ["EMU"],
        }.items()
    },
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(name):
    puzzle = parse_puzzle(LAYOUTS[name])
    assert (puzzle.grid.rows, puzzle.entries) == (ROWS, WORDS)


def test_the_examples_in_the_docs():
    page = (ROOT / "docs/puzzle-files.md").read_text("utf-8")
    examples = re.findall(r"(?s)```text\n(.*?)```\n\nReads as `(.*?)` with (.*?)\.\n", page)
    assert len(examples) == page.count("```text")
    for text, rows, entries in examples:
        puzzle = parse_puzzle(text)
        assert "/".join(puzzle.grid.rows).replace(" ", ".") == rows
        assert list(puzzle.entries) == re.findall("`(.*?)`", entries)


@pytest.mark.parametrize(
    ("bank", "entries"),
    [
        ("TIGER\nOT TER\nSEA LION", ["TIGER", "OT TER", "SEA LION"]),
        ("TIGER\nEMU EGG\nBEAR", ["TIGER", "EMU EGG", "BEAR"]),
        ("TIGER OTTER\nBEAR MOOSE\nEMU ANT", ["TIGER", "OTTER", "BEAR", "MOOSE", "EMU", "ANT"]),
        ("MOOSE ELK YAK", ["MOOSE", "ELK", "YAK"]),
        ("tiger;otter bear\nemu;", ["tiger", "otter", "bear", "emu"]),
        ("Tiger\nTIGER\nti-ger\nO'Tter", ["Tiger", "O'Tter"]),
        ("TIGER\nPUZZLE\nWORDS\nSOLUTION\nBEAR", ["TIGER", "PUZZLE", "WORDS", "SOLUTION", "BEAR"]),
        ("101 Dalmatians\nSt. Bernard\nTIGER", ["101 Dalmatians", "St. Bernard", "TIGER"]),
        ("BEAR XOT TER EMU TIGER", ["BEAR", "XOT TER", "EMU", "TIGER"]),
        ("EMU, BEAR, XOT\nTER, ANT", ["EMU", "BEAR", "XOT TER", "ANT"]),
        ("TIG ER\nOT TER\nEMU BEAR", ["TIG ER", "OT TER", "EMU", "BEAR"]),
        ("QWZXKJ", ["QWZXKJ"]),
        ("emu, word, clue", ["emu", "word", "clue"]),
        ("tiger\nKey: otter\nemu", ["tiger", "otter", "emu"]),
        ("tiger\nAnswer: otter\nemu", ["tiger", "otter", "emu"]),
        ("- TIGER\n- ANSWERS\n- EMU", ["TIGER", "ANSWERS", "EMU"]),
        ("TIGER\n1984\nEMU", ["TIGER", "1984", "EMU"]),
        ("MOOSE\nTIGER\nOTTER\nPOLAR FOX", ["MOOSE", "TIGER", "OTTER", "POLAR FOX"]),
        ("<ALL SECRET WORDS>", []),
    ],
)
def test_banks(bank, entries):
    assert list(parse_puzzle(f"{PACKED}\n\n{bank}").entries) == entries


@pytest.mark.parametrize(
    "text",
    [
        f"{PACKED}\nRETTOX\nEMU",  # the grid holds it
        f"{PACKED}\nBADGER\nEMU",  # it is a word, and the grid is square without it
        f"{PACKED}\nqwzxkj\nemu",
        f"6x6\n{PACKED}\nQWZXKJ\nEMU",
        f"{SPACED}\nQWZXKJ\nEMU",
        f"{PACKED}\n------\nQWZXKJ\nEMU",
    ],
)
def test_an_entry_as_long_as_a_row_is_not_a_row(text):
    puzzle = parse_puzzle(text)
    assert (puzzle.grid.rows, len(puzzle.entries)) == (ROWS, 2)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("CATDOG\n\nCAT\nDOG\nEEL\nHEN", ["CATDOG"]),
        ("C\nA\nT\n\nCAT", ["C", "A", "T"]),
        ("A\n\nA", ["A"]),
        ("CAT\n\nCAT", ["CAT"]),
        ("ABC\nDEF\n\nXYZ", ["ABC", "DEF"]),
        ("AAAA\nAAAA\nAAAA\nAAAA\nAAAA", ["AAAA"] * 5),
        (
            "SATOR\nAREPO\nTENET\nOPERA\nROTAS\n\nTENET",
            ["SATOR", "AREPO", "TENET", "OPERA", "ROTAS"],
        ),
        ("CATS\nDOGS\nHENS\n\nCAT", ["CATS", "DOGS", "HENS"]),
        ("4821\n9035\n7764\n\n482\n035", ["4821", "9035", "7764"]),
        ("1 2 3\n4 5 6\n7 8 9\n\n159", ["123", "456", "789"]),
        ("ABC\n---\nDEF\n\nAD", ["ABC", "   ", "DEF"]),
        ("  A\nB C D\n  E\n\nACE", [" A ", "BCD", " E "]),
        (" CAT\nXDOGY\n Z W\n\nCAT\nDOG", [" CAT ", "XDOGY", " Z W "]),
        ("\tA\nB\tC\tD\n\tE\n\nACE", [" A ", "BCD", " E "]),
        (",A,\nB,C,D\n,E,\n\nACE\n,,\n,,", [" A ", "BCD", " E "]),
        ("    O W L\n  E      \n         \n  K      \n\nowl", [" OWL", "E   ", "    ", "K   "]),
        ("ki\nrı\n\nki", ["Kİ", "RI"]),
        ("ß É\nE\u0301 ж\n\nßé", ["ßÉ", "ÉЖ"]),
        ("कि ता\nब म\n\nकिता", ["किता", "बम"]),
    ],
)
def test_small_and_odd_grids(text, rows):
    assert parse_puzzle(text).grid.rows == rows


@pytest.mark.parametrize("separator", ["", " ", ",", "\t"])
@pytest.mark.parametrize("after", [f"\n#\n{LIST}", f"\n\n{LIST}", f"\n{LIST}", ""])
@pytest.mark.parametrize("line", [1, 3, 6])
@pytest.mark.parametrize("length", [5, 7])
def test_a_row_of_the_wrong_length_is_reported(separator, after, line, length):
    rows = [*ROWS]
    rows[line - 1] = f"ZQ{rows[line - 1]}"[:length]
    message = f"line {line}: this row has {length} cells, but the others have 6"
    with pytest.raises(InputError, match=message):
        parse_puzzle("\n".join(map(separator.join, rows)) + after)


@pytest.mark.parametrize("bank", ["\n#\nbcd", "\n\nABC", "\n\nCAT\nDOG", ""])
@pytest.mark.parametrize("grid", ["ABCD\nEFG\nHIJK", "ABCD\nEFG", "ABC\nDEFG\nHIJ"])
def test_a_faulty_row_in_a_tiny_grid(grid, bank):
    with pytest.raises(InputError, match="line 2: this row has"):
        parse_puzzle(grid + bank)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b" \r\n\n", "empty"),
        (b"Dear Sam,\n\nThe puzzle is in the post.\n\nLove\nAlex", "no grid"),
        (b"cat\ndog\nmouse\nhorse\nzebra\nelephant\nbat", "no grid"),
        (b"Katze\nHund\nMaus\nElefant\nPferd\nIgel", "no grid"),
        (f"{SPACED}\n{LIST}".replace("W\nE", "W\nnext page\nE").encode(), "line 4: this row has"),
        (b"%PDF-1.7\n", "PDF is damaged"),
        (b"\x89PNG\r\n\x1a\n", "picture is damaged"),
        (b"\xff\xd8\xff\xe0", "picture is damaged"),
        (b"PK\x03\x04", "file is damaged"),
        (b"{\\rtf1 ABC}", "RTF"),
        ("AB\nÉC".encode("cp1252"), "line 2: the text is not UTF-8.*Save As"),
        ("AB\nCD".encode("utf-16"), "not UTF-8"),
        ("AB\nCD".encode("utf-16-le"), "not UTF-8"),
        (b'{"puzzle": [\n["A"', "line 2: the JSON is damaged"),
        (b'{"puzzle": [["A", "B"], ["C"]]}', "row 2 has 1 cell, but row 1 has 2"),
    ],
)
def test_bad_files(file, content, message):
    with pytest.raises(InputError, match=f"puzzle.txt.*{message}"):
        read_puzzle(file(content))


def test_limits(file, monkeypatch):
    with pytest.raises(InputError, match="limit of 32 MB"):
        read_puzzle(file(b"A" * (32 * 2**20 + 1)))
    for text in ("Q" * 2001 + "\n#\nA", ("QZ" * 1001 + "\n") * 3, "Q Z\n" * 2001):
        with pytest.raises(InputError, match="limit of 2000x2000"):
            parse_puzzle(text)
    monkeypatch.setattr("wordsearch.puzzle.MAX_ENTRIES", 3)
    for text in (LAYOUTS["original"], LAYOUTS["inline heading"], LAYOUTS["json"]):
        with pytest.raises(InputError, match="limit of 3 entries"):
            parse_puzzle(text)


def test_a_row_with_a_stray_space_stays_though_it_spells_a_listed_word():
    rows = ["Q WEASELS", "ZXLGVFEN", "WBADGERN", "STOATNOC", "GNIRAGUS", "YKOTTERS", "UDEBBATS"]
    puzzle = parse_puzzle("\n".join([*rows, "", "weasels", "badger", "stoat", "otter"]))
    assert puzzle.grid.rows[0] == "QWEASELS"


def test_notes_say_what_was_skipped_or_guessed():
    assert parse_puzzle(f"{PACKED}\n\n{LIST}").notes == ()
    assert parse_puzzle(LAYOUTS["spreadsheet"]).notes == ()
    assert parse_puzzle(f"{PACKED}\n\n{LIST}\nEnjoy!,,,")[1:3] == (WORDS, ())
    assert '"BV Z E K W"' in parse_puzzle(LAYOUTS["missing space"]).notes[0]
    assert "gives 7 rows" in parse_puzzle(f"7 6\n{PACKED}\n\n{LIST}").notes[0]
    assert '"tiger"' in parse_puzzle(f"{PACKED}\n\nEMU\nTIGER\ntiger").notes[0]


def test_a_double_spaced_page_has_no_stray_blank_lines():
    """Rows that are nearly words give no other sign of belonging together."""
    rows = ["TANERO", "SELINA", "ROTELI", "MINARE", "LESOTA", "DERINO"]
    assert parse_puzzle("\n\n".join(rows)).grid.rows == rows


def test_two_equal_lines_are_no_pattern():
    assert parse_puzzle("1 A B C\n2 D E F").grid.rows == ["1ABC", "2DEF"]


def test_a_grid_that_is_mostly_words_is_found_beside_its_bank():
    rows = ["PJYLLIHW", "BOTTLING", "ABSOLVES", "XORDAINA", "PROWLEDS", "SQUIRMED"]
    bank = ["SQUIRMED", "HILLY", "ABSOLVES", "PROWLED", "BOTTLING", "ORDAIN"]
    puzzle = parse_puzzle(
        "\n".join(
            [
                *["Week One", "Town", "Our own", "School", "Verbs", "Set B", "Oak", ""],
                *rows,
                "",
                *bank,
            ]
        )
    )
    assert (puzzle.grid.rows, list(puzzle.entries)) == (rows, bank)


def test_a_second_file(file):
    grid, words = file(PACKED), file(f"\ufeffWord list\r\n{LIST}", "words.txt")
    assert read_puzzle(grid, words).entries == WORDS
    assert (
        grid_file_first([words, grid], print)
        == grid_file_first([grid, words], print)
        == (grid, words)
    )
    with pytest.raises(InputError, match=r"empty\.txt: it holds no words"):
        read_puzzle(grid, file("\n", "empty.txt"))


@pytest.mark.parametrize(
    "words",
    [
        "tiger moose otter bison lemur\nbear camel horse zebra emu",
        "tiger moose otter bison\nlemur\nbear\ncamel\nhorse\nzebra\nemu",
    ],
)
def test_a_line_of_words_is_kept_though_the_grid_lacks_most(words):
    for puzzle in (parse_puzzle(PACKED, words), parse_puzzle(f"{PACKED}\n\n{words}")):
        assert (puzzle.entries, puzzle.title) == (tuple(words.split()), "")


def test_the_head_of_a_table_is_no_word_whatever_it_is_called():
    puzzle = parse_puzzle(
        PACKED, "Animal,Home\nTiger,in a jungle\nOtter,by a river\nEmu,on a plain"
    )
    assert (puzzle.entries, puzzle.title) == (("Tiger", "Otter", "Emu"), "")


def test_a_size_line_is_no_word():
    assert parse_puzzle("2\n4 4\nxpmq\nzakv\njlwb\nqdrt\n4 4\nhqzx\nxqzv\ntjkq\njwpb").entries == ()
