import pytest

from wordsearch import InputError
from wordsearch.common.dictionary import BUNDLED, Dictionary, load_dictionary


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_lists_are_as_clean_as_loading_assumes(name):
    dictionary = load_dictionary(name)
    clean = Dictionary.from_words(dictionary.words)
    assert (clean.lines, clean.is_ascii) == (dictionary.lines.strip(), dictionary.is_ascii)
    assert len(dictionary.words) > 40_000


def test_a_messy_file(file):
    dictionary = load_dictionary(
        file("\ufeffzoo\r\n\r\n Ant \r\nZOO\r\ncafe\u0301\r\nit's\r\nr2d2\r\n")
    )
    assert dictionary.words == ["ANT", "CAFÉ", "ZOO"]
    assert dictionary.notes[0].startswith("Skipped 2 dictionary entries")
    assert dictionary.spelled_for("CAFE").has("CAFE")


@pytest.mark.parametrize(
    "text",
    [
        "ant 912\nbee 43\ncow 7",
        "912\tant\n43\tbee\n7\tcow",
        "ant,0.5\nbee,1e-3\ncow,2",
        "ANT\nBEE an insect [n -S]\nCOW to scare",
        "ant: small\nbee - it stings\ncow (noun)",
        "ant\tan insect\nbee\tit stings\ncow\tcattle",
        'ant,"an insect, small"\nbee,it stings\ncow,farm animal',
        "ant a small insect\nbee a busy insect\ncow a large animal",
        "3\nANT BEE\n1\nCOW",
        "ant bee cow",
        "ant, bee,\ncow",
        "ant\nice cream\nbee\ncow",
        '["ant", "bee", "cow"]',
        '{"ant": 1, "bee": "an insect", "cow": 1}',
        '{"words": ["ant", "bee", "cow"]}',
        '[{"word": "ant", "n": 3}, {"word": "bee"}, {"word": "cow"}]',
        "3\nant/MS\nbee\ncow/SM po:noun",
        "# my list\nant\nbee\ncow",
    ],
)
def test_lists_as_people_have_them(file, text):
    assert load_dictionary(file(text)).words == ["ANT", "BEE", "COW"]


def test_hunspell_is_said_to_give_only_stems(file):
    assert "stems" in load_dictionary(file("2\nant/MS\nbee")).notes[0]


def test_a_turkish_list_keeps_its_two_letters_i_apart(file):
    dictionary = load_dictionary(file("kir\nkır\nsit"))
    assert dictionary.spelled_for("KİRSTI").words == ["KIR", "KİR", "SİT"]


def test_an_empty_file(file):
    with pytest.raises(InputError, match=r"mine\.txt: the dictionary has no playable words"):
        load_dictionary(file("\n42\n", "mine.txt"))
