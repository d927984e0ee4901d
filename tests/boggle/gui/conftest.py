import tkinter as tk

import pytest


@pytest.fixture
def dialog(app):
    app.press("Boggle")
    (dialog,) = app.all(tk.Toplevel)
    return dialog


@pytest.fixture
def solved(app, dialog, file):
    """A 2x3 board with a dictionary of its own."""
    app.will_choose(file("cat\nact\ncats\ncoats\ndog\ntax\nit's", "mine.txt"))
    with app.boggle_rules() as rules:
        app.choose(rules.dictionary, "Browse…")
    app.paste_board("cat/xos")
    return dialog
