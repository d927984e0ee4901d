import pytest

from wordsearch import InputError
from wordsearch.common.dictionary import BUNDLED, Dictionary, load_dictionary


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_lists_are_as_clean_as_loading_assumes(name):
    dictionary = load_dictionary(name)
    assert Dictionary.from_words(dictionary.words) == dictionary
    assert len(dictionary.words) > 40_000


def test_a_messy_file(file):
    dictionary = load_dictionary(
        file("\ufeffzoo\r\n\r\n Ant \r\nZOO\r\ncafe\u0301\r\nit's\r\nr2d2\r\n")
    )
    assert dictionary.words == ["ANT", "CAFÉ", "ZOO"]
    assert dictionary.notes[0].startswith("Skipped 2 dictionary entries")
    assert dictionary.spelled_for("CAFE").has("CAFE")


def test_an_empty_file(file):
    with pytest.raises(InputError, match=r"mine\.txt: the dictionary has no playable words"):
        load_dictionary(file("\n42\n", "mine.txt"))
