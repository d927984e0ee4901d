import sys

import pytest

from wordsearch.widgets import theme


@pytest.mark.parametrize(("is_built", "sizes"), [(False, [256]), (True, [])])
def test_the_dock_keeps_a_sharp_icon(app, monkeypatch, is_built, sizes):
    given = []
    monkeypatch.setattr(app.window, "iconphoto", lambda _, picture: given.append(picture.width()))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        if is_built:
            patch.setattr(sys, "frozen", True, raising=False)
        theme.set_icon(app.window)
    assert given == sizes
