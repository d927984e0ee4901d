"""The tagger: its sums, the lists that it was taught, and what holds whatever it says."""

import json
import random
import subprocess
import sys
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracles, worksheets
from tests.paths import DATA, ROOT
from wordsearch import InputError, parse_puzzle, read_puzzle
from wordsearch.common.bundled import bundled
from wordsearch.common.dictionary import load_dictionary
from wordsearch.common.network import ONE, Grouping, Network
from wordsearch.common.spelling import letters
from wordsearch.common.work import unwatched
from wordsearch.puzzle import doubts_among
from wordsearch.reading.reader import parse_puzzles, with_more_words
from wordsearch.text import tagger, word_list
from wordsearch.text.tagger import Guess, Tag
from wordsearch.text.training import examples, measure
from wordsearch.text.word_list import read_word_list

GRID = "BADGERQ\nXOTTERZ\nSTOATKW\nVWEASEL\nJQHAREF\nMOLEXZV\nKPYGWQB"
COMMON = [word.lower() for word in load_dictionary("common").words]


def reading_of(text, words=None):
    return next(parse_puzzles(text, words)).read(unwatched)


def test_packed_sums_are_those_of_plain_arithmetic():
    chance, width = random.Random(1), 8
    rows = [[chance.randint(-127, 127) for _ in range(width)] for _ in range(2 + 2 * width)]
    head = json.dumps({"width": width, "layers": 1, "tags": 2, "facts": ["a", "b"]})
    network = Network(zlib.compress(f"{head}\n".encode() + bytes(n + ONE for r in rows for n in r)))
    groups = [Grouping([[0, 1]], [[0, -1]])]
    got = network.chances([(["a", "unknown"], [[], ["b"]])], groups, unwatched)

    def times(vector, matrix):
        return [
            sum(v * row[x] for v, row in zip(vector, matrix, strict=True)) for x in range(width)
        ]

    words = [[max(0, a) for a in rows[0]], [max(0, a + b) for a, b in zip(*rows[:2], strict=True)]]
    seen = times([(a + b) // 2 for a, b in zip(*words, strict=True)], rows[2 : 2 + width])
    words[0] = [own + max(0, more) // ONE for own, more in zip(words[0], seen, strict=True)]
    for word, chances in zip(words, got, strict=True):
        first, second, *_ = times(word, rows[2 + width :])
        assert chances[0] == pytest.approx(1 / (1 + 2.718281828 ** ((second - first) / ONE**2)))


def test_the_written_lists_are_read_as_they_are_marked():
    lists = examples.written_lists()
    totals = sum(map(measure.score, measure.written_examples()), start=Counter())
    assert len(lists) >= 300
    assert totals["right"] >= 0.98 * totals["lists"]
    assert totals["with right clues"] >= 0.95 * totals["lists"]
    assert totals["with the right title"] >= 0.95 * totals["lists"]


def test_each_word_of_an_invented_handout_has_the_tag_of_its_marks():
    for example in map(examples.invented, range(150)):
        lines, tags = example.tagged()
        texts = [token.text for line in lines for token in line.tokens]
        listed = [text for text, tag in zip(texts, tags, strict=True) if tag <= Tag.MORE]
        assert letters("".join(listed)) == letters("".join(example.answers("{}")))


@given(st.integers(), st.sampled_from([Tag.CLUE, Tag.OTHER, None]))
def test_no_word_that_the_grid_holds_vanishes_whatever_the_tagger_says(seed, always):
    chance = random.Random(seed)
    sheet = worksheets.worksheet(seed)

    def any_guesses(lines, *_):
        tokens = (token for line in lines for token in line.tokens)
        return {token: Guess(always or chance.choice([*Tag]), 1) for token in tokens}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_list, "tag", any_guesses)
        try:
            puzzle = parse_puzzle(sheet.text)
        except InputError:
            return
    shown = letters(" ".join([*puzzle.entries, puzzle.title, *doubts_among(puzzle.notes)]))
    held = oracles.placements
    for entry in sheet.entries:
        if len(letters(entry)) > 4 and held(puzzle.grid.rows, letters(entry)):
            words = entry.replace("-", " ").split()
            assert all(letters(word) in shown for word in words if len(word) > 4)
            assert any(letters(word) in shown for word in words)


def test_a_bank_in_bulleted_columns_under_a_name_line_is_read_whole():
    bank = "• badger  • otter  • stoat\n• weasel  • hare   • mole\n• pine marten"
    puzzle = parse_puzzle(f"Name: ______  Date: ____\nWild Wood\n\n{GRID}\n\nWord Bank:\n{bank}")
    assert puzzle.entries == ("badger", "otter", "stoat", "weasel", "hare", "mole", "pine marten")
    assert (puzzle.title, puzzle.notes) == ("Wild Wood", ())


def test_a_whole_dictionary_is_a_list(file):
    assert len(read_puzzle(file(GRID), bundled("dictionaries", "common.txt")).entries) == len(
        COMMON
    )


@pytest.mark.parametrize(
    "form", ["{0}. {1}", "- {1}", "{1}: it is number {0} in the book", "the {1}"]
)
def test_a_long_list_is_read_whole_from_a_sample(form, monkeypatch):
    words, shown, tagged = COMMON[::14], [], tagger._tagged
    monkeypatch.setattr(tagger, "_tagged", lambda *all_: shown.extend(all_[1]) or tagged(*all_))
    lines = (form.format(*pair) for pair in enumerate(words, 1))
    listed = read_word_list("\n".join(["My long list", "", *lines, "", "Good luck!"]))
    assert [entry.split()[-1] for entry in listed.entries] == words
    assert (listed.title, len(shown) < 100) == ("My long list", True)


def test_a_clue_is_never_cut_where_the_tagger_wavers():
    wavering = [[0, 0, 0.45, 0, 0.55], [0, 0, 0.8, 0, 0.2], [0, 0, 0.3, 0, 0.7]]
    plain = [[0, 0, 0.01, 0, 0.99], [0, 0, 0.99, 0, 0.01]]
    for field, tags in ((wavering, [Tag.CLUE] * 3), (plain, [Tag.OTHER, Tag.CLUE])):
        assert [tagger._guess(word).tag for word in tagger._kept_whole(field)] == tags


def test_a_list_that_is_too_long_to_make_is_counted_truly(run, file):
    words = [first + second for first in COMMON[100:130] for second in COMMON[2000:2200]]
    assert f"the list has {len(set(words)):,}" in run("make", file("\n".join(words)))[2]


@pytest.mark.parametrize("text", [f"{GRID}\n#\nbadger otter", f"{GRID}\n\nbadger\nclue\notter"])
def test_the_saved_format_and_a_plain_list_load_no_network(text):
    program = "import sys, wordsearch; from wordsearch.text import tagger;"
    program += "wordsearch.parse_puzzle(sys.argv[1]); print(tagger._networks.cache_info())"
    assert b"currsize=0" in subprocess.check_output([sys.executable, "-c", program, text], cwd=ROOT)


def parts_at_spans(source):
    return [(span.role, source.text[span.start : span.stop], span.entry) for span in source.spans]


BESIDE = ["badger", "otter", "stoat", "weasel", "", "", ""]


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n\nbadger\n  otter\nstoat\nweasel",
        f"{GRID}\r\n#\r\nbadger otter stoat weasel",
        f"Cafe\u0301 wood\r\n\r\n{GRID}\n\n1. bad\u200bger  2. otter\n3. stoat   4. weasel",
        f"{GRID}\n\n| badger | otter |\n|---|---|\n| stoat | weasel |",
        f"grid = {GRID.split()}\nbadgers = ['badger', 'otter', 'stoat', 'weasel']",
        "\n".join(f"{' '.join(row)}    {w}" for row, w in zip(GRID.split(), BESIDE, strict=True)),
        "\n".join(f'{row.lower()},"{w}"' for row, w in zip(GRID.split(), BESIDE, strict=True)),
        json.dumps({"grid": GRID.lower().split(), "words": BESIDE[:4]}),
    ],
)
def test_each_entry_knows_where_it_stands(text):
    source = reading_of(text).source
    spans = [span for span in source.spans if span.role == "entry"]
    assert [source.text[span.start : span.stop] for span in spans] == BESIDE[:4]
    assert not any(source.text[span.stop :][:1].isalnum() for span in spans)
    rows = [source.text[span.start : span.stop] for span in source.spans if span.role == "grid"]
    assert [letters(row)[:7] for row in rows] == GRID.split()


def test_clues_and_titles_know_where_they_stand():
    listed = read_word_list("# Wild Wood\n\n- **badger**: it digs (a lot)!\n- **otter**: 90% wet")
    assert sorted(parts_at_spans(listed.source)) == [
        ("clue", "90% wet", "otter"),
        ("clue", "it digs (a lot)!", "badger"),
        ("entry", "badger", "badger"),
        ("entry", "otter", "otter"),
        ("title", "Wild Wood", ""),
    ]
    saved = reading_of((DATA / "saved_version_3.txt").read_text("utf-8")).source
    assert {("clue", "# It purrs", "cat"), ("entry", "ice age", "ice age")} < {
        *parts_at_spans(saved)
    }


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("letter, sentence, word, comma", "letter/sentence/word/comma"),
        (
            "bin / basket = it holds rubbish\nmop = it cleans floors\nrag = an old cloth",
            "bin/basket/mop/rag",
        ),
        (
            "(to) jump - springen\n(to) sing - singen\nsong - Lied\nbird - Vogel",
            "jump/sing/song/bird",
        ),
        (
            "shy: timid\nbite off more than you can chew: try too much\nbold: daring",
            "shy/bite off more than you can chew/bold",
        ),
        ("14 14\nwhisk\nladle\ntongs\npeeler", "whisk/ladle/tongs/peeler"),
        ("мо́ре\nлес и поле\nрека́", "мо́ре/лес и поле/река́"),
    ],
)
def test_entries_of_every_kind(text, entries):
    assert "/".join(read_word_list(text).entries) == entries


def test_a_name_of_three_words_is_found_among_spaces():
    grid = "SANTACRUZQXWK\nZISLEOFWIGHTV\nPERTHJKQXZWVB\nPORTOFSPAINGY"
    entries = parse_puzzle(f"{grid}\n\nISLE OF WIGHT PERTH PORT OF SPAIN SANTA CRUZ").entries
    assert entries == ("ISLE OF WIGHT", "PERTH", "PORT OF SPAIN", "SANTA CRUZ")


@pytest.mark.parametrize("always", [Tag.ENTRY, Tag.MORE])
def test_the_grid_has_the_last_word_on_where_entries_part(always, monkeypatch):
    def same_guesses(lines, *_):
        return {t: Guess(always if t.before else Tag.ENTRY, 1) for n in lines for t in n.tokens}

    monkeypatch.setattr(word_list, "tag", same_guesses)
    puzzle = parse_puzzle("GUINEAPIGX\nQBADGERZKW\nJVSTOATXQZ\n\nguinea pig\nbadger stoat")
    assert puzzle.entries[0] == "guinea pig"
    assert bool(doubts_among(puzzle.notes)) == (puzzle.entries[1] == "badger stoat")


def test_a_list_that_is_added_gives_clues_to_the_words_that_were_there():
    reading = reading_of(f"{GRID}\n#\nBADGER OTTER")
    more = with_more_words(reading, "badger: it digs a sett\nstoat: it turns white in winter")
    assert more.puzzle.entries == ("BADGER", "OTTER", "stoat")
    assert more.puzzle.clue_of == {"BADGER": "it digs a sett", "stoat": "it turns white in winter"}


@pytest.fixture
def doubted_hare(monkeypatch):
    """The tagger, but only half sure of one word."""

    def doubting(*given):
        guesses = tagger.tag(*given)
        return guesses | {token: Guess(Tag.ENTRY, 0.5) for token in guesses if token.text == "hare"}

    monkeypatch.setattr(word_list, "tag", doubting)
    yield "Wild Wood\n\n1. badger\n2. otter\n3. hare\n"
    read_word_list.cache_clear()


def test_a_doubt_is_quoted_by_every_command(doubted_hare, run, file):
    words, puzzle = file(doubted_hare, "words.txt"), file(f"{doubted_hare}\n{GRID}")
    for command, path in (("solve", puzzle), ("make", words), ("check", puzzle)):
        answer = json.loads(run(command, path, "--json")[1])
        answer = answer[0] if command == "check" else answer
        assert (answer["sure"], '"3. hare"' in answer["notes"][-1]) == (False, True)
    for said in (run("solve", puzzle)[1], run("make", words)[2]):
        assert said.splitlines()[-1].startswith("Check: ")
    status, said, _ = run("check", puzzle)
    assert (status, "Clean" in said) == (0, False)
    assert said.endswith("0 of 1 clean, and 1 more to check\n")


def test_a_doubt_is_marked_where_it_stands(doubted_hare):
    reading = reading_of(f"{doubted_hare}\n{GRID}")
    assert [span.entry for span in reading.source.spans if span.is_doubtful] == ["hare"]
    assert reading.source.covered_notes == reading.puzzle.notes
