from wordsearch import (
    Direction,
    Point,
    Window,
    Word,
)


def test_the_window_rolls_to_the_hash_of_a_word():
    word = Word("PLANET")
    window = Window(Point(2, 0), Direction.SE.point_shift, "XXPLANETENALP", 4)
    assert list(window.slide({word.hash})) == [(2, word.hash)]
    assert list(window.slide({word.reverse_hash})) == [(7, word.reverse_hash)]
    assert window.point_at(2) == Point(4, 2)


def test_a_window_that_is_not_yet_full_or_runs_off_its_line_finds_nothing():
    window = Window(Point(0, 0), Direction.E.point_shift, "CAT", 4)
    assert list(window.slide(range(32**4))) == []
