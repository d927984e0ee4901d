import pytest

from boggle.meanings import meaning_of
from wordsearch.common.dictionary import load_dictionary


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("GEESE", "goose (noun): web"),
        ("RATED", "rate (verb)"),
        ("NICER", "nice (adj"),
        ("GATES", "gate ("),
    ],
)
def test_meanings(word, start):
    assert meaning_of(word).startswith(start)


def test_most_everyday_words_have_a_meaning():
    words = load_dictionary("common").words[::20]
    assert sum(meaning_of(word) is not None for word in words) > 0.96 * len(words)
    assert meaning_of("QZJ") is None
