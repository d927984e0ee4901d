from itertools import combinations
from math import dist

from hypothesis import given
from hypothesis import strategies as st

from wordsearch import Direction
from wordsearch.gui.name_places import Page, nearest_in, place_names

PITCH, SIZE = 20, (80, 18)
CELLS = st.integers(6, 14)
WORDS = st.lists(st.tuples(CELLS, CELLS, st.sampled_from(Direction)), min_size=1, max_size=8)


@given(WORDS)
def test_every_word_is_named_and_no_name_covers_a_ring_or_another(words):
    lines = [
        [
            (100 + (x + at * way.point_shift.x) * PITCH, 60 + (y + at * way.point_shift.y) * PITCH)
            for at in range(6)
        ]
        for x, y, way in words
    ]
    page = Page((640, 540), PITCH, (110, 70, 490, 450), lines, [])
    plates = [place.plate for place in place_names(page, [(line, SIZE) for line in lines])]
    letters = [spot for line in lines for spot in line]
    assert all(
        dist(spot, nearest_in(plate, spot)) > PITCH / 2 for plate in plates for spot in letters
    )
    for a, b in combinations(plates, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
    assert all(min(plate) >= 0 and plate[2] <= 640 and plate[3] <= 540 for plate in plates)


def test_a_name_with_no_room_is_left_out():
    line = [(10, 10), (30, 10), (50, 10)]
    assert list(place_names(Page((60, 20), PITCH, (0, 0, 60, 20), [line], []), [(line, SIZE)])) == [
        None
    ]
