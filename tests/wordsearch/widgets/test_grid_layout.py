import pytest

from wordsearch.widgets.grid_layout import GridLayout, GridStyle


@pytest.mark.parametrize("zoom", [0, -30], ids=["fitted", "zoomed right out"])
def test_a_large_screen_shows_at_most_3000_labels(zoom):
    layout = GridLayout(GridStyle(), line=16, normal_line=16)
    layout.across.total = layout.down.total = 1000
    for steps in (zoom, zoom):
        layout.fit(3840, 2160, scrollbar=16)
        assert 2000 < layout.across.visible * layout.down.visible <= 3000
        layout.zoom(steps)
