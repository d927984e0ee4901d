import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsearch.common.spelling import letters
from wordsearch.state.relabelling import after_typing, piece_at, relabelled
from wordsearch.text.word_list import read_word_list
from wordsearch.values.source import Source, Span

TEXT = "Castles\n\n1. moat - a ditch\n2. arrow slit - a narrow window\n3. keep - a tower\n"


def say(listed, text, role):
    start = listed.source.text.index(text)
    return relabelled(listed, Span(role, start, start + len(text)))


@pytest.fixture
def listed():
    return read_word_list(TEXT)


def test_a_word_that_is_nothing_takes_its_clue_with_it(listed):
    listed = say(listed, "arrow slit", "other")
    assert (listed.entries, listed.clues) == (
        ("moat", "keep"),
        (("moat", "a ditch"), ("keep", "a tower")),
    )


def test_part_of_an_entry_splits_it_and_a_wider_stretch_joins_it(listed):
    listed = say(listed, "slit", "entry")
    assert listed.entries == ("moat", "arrow", "slit", "keep")
    listed = say(listed, "arrow slit", "entry")
    assert (listed.entries[1], listed.clues[1]) == ("arrow slit", ("arrow slit", "a narrow window"))


def test_a_word_and_its_clue_can_change_places(listed):
    listed = say(say(listed, "a tower", "entry"), "keep", "clue")
    assert (listed.entries[-1], listed.clues[-1]) == ("a tower", ("a tower", "keep"))


def test_there_is_one_title(listed):
    listed = say(listed, "moat", "title")
    assert (listed.title, [s.role for s in listed.source.spans].count("title")) == ("moat", 1)
    assert say(listed, "moat", "other").title == ""


def test_a_stretch_of_several_fields_gives_an_entry_each(listed):
    plain = listed._replace(entries=(), clues=(), source=Source("1. oak, ice cream\n• elm\tash."))
    assert say(plain, plain.source.text, "entry").entries == ("oak", "ice cream", "elm", "ash")


def test_a_click_means_a_span_or_else_a_field_up_to_one():
    source = Source(
        "Find: owl cat, hen\nABCD", (Span("entry", 10, 13, "cat"), Span("grid", 19, 23))
    )
    pieces = [piece_at(source, at) for at in (1, 7, 11, 16, 20)]
    assert [one and source.text[one.start : one.stop] for one in pieces] == [
        "Find",
        "owl",
        "cat",
        "hen",
        None,
    ]


def test_what_was_said_moves_with_typing_and_goes_when_typed_over():
    said = (Span("entry", 0, 3), Span("entry", 4, 7), Span("other", 8, 11))
    assert after_typing(said, "cat dog hen", "cat drag hen") == (said[0], Span("other", 9, 12))


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["entry", "clue", "title", "other"]),
            st.integers(0, len(TEXT)),
            st.integers(1, 30),
        ),
        max_size=5,
    )
)
def test_the_list_is_always_what_its_tints_show(sayings):
    listed = read_word_list(TEXT)
    for role, start, length in sayings:
        listed = relabelled(listed, Span(role, start, min(len(TEXT), start + length)))
    tinted = {letters(span.entry) for span in listed.source.spans if span.role == "entry"}
    assert sorted(map(letters, listed.entries)) == sorted(tinted)
    assert {entry for entry, _ in listed.clues} <= set(listed.entries)
