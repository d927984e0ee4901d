"""What the window shows before a puzzle is open."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.palette import STANDARD, Role, Scheme
from wordsearch.state.store import Setting
from wordsearch.widgets import shapes
from wordsearch.widgets.boxes import TickBox
from wordsearch.widgets.fitting import FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.theme import em, font_family, ground_of

HAS_LIST = Setting("has_list", False)
"""Whether Your puzzles was last shown, so that the buttons are in their place from the start."""
CHOOSE_TITLE = "Select Word Puzzle (with its word list, if that is a second file)"
"""The title of the dialog that Select Word Puzzle opens."""
_OTHERS = ("Paste", "Type", "Make a puzzle", "Boggle")
_LOGO_SIDE = 4.8  # lines of text
_LOGO = {"W": Role.FOUND, "O": Role.UNUSED, "R": Role.UNUSED, "D": Role.FOUND}


class StartScreen(ttk.Frame):
    """The buttons that open a puzzle. They are drawn before the rest of the app is loaded."""

    def __init__(self, parent: tk.Misc, has_list: bool) -> None:
        super().__init__(parent)
        self._body, unit = ttk.Frame(self), em(self)
        body = self._body
        self.make_room(has_list)
        _Logo(body).pack(pady=(0, unit))
        for text, style in (
            (NAME, "Title.TLabel"),
            ("Choose a photo, PDF or text file of a word search.", "Muted.TLabel"),
        ):
            label = WrappingLabel(body, text, style)
            label.configure(anchor="center", justify="center")
            label.pack(fill="x", pady=(0, unit // 4))
        self.select = ttk.Button(body, text="Select Word Puzzle", style="Large.Accent.TButton")
        self.select.pack(pady=(unit, unit * 5 // 4))
        self.select.focus_set()
        row = FlowRow(body, is_centred=True)
        row.pack(fill="x")
        self.others = [ttk.Button(row, text=text) for text in _OTHERS]
        row.show(self.others)
        row = FlowRow(body, is_centred=True)
        row.pack(fill="x", pady=(unit, 0))
        self.others.append(ttk.Button(row, text="Try a sample", style="Link.TButton"))
        self.hides = TickBox(row, "Hide the answers", lambda _: None)
        self.hides.show(False)
        row.show([self.others[-1], self.hides])

    def make_room(self, has_list: bool) -> None:
        """Stand in the left half, if Your puzzles has the right one."""
        share = 0.5 if has_list else 1
        self._body.place(
            relx=share / 2, rely=0.47, relwidth=share, width=-em(self), anchor="center"
        )

    def connect(self, select: Action, others: Sequence[Action]) -> None:
        for button, action in zip([self.select, *self.others], [select, *others], strict=True):
            button.configure(command=action)


class _Logo(tk.Canvas):
    """The app's icon, drawn for the screen's scale."""

    def __init__(self, parent: tk.Misc) -> None:
        side = em(parent, _LOGO_SIDE)
        super().__init__(parent, width=side, height=side, highlightthickness=0, takefocus=False)
        self._side, self._boxes = side, shapes.Boxes(self)
        self.restyle()

    def restyle(self) -> None:
        side, green, rim = self._side, Scheme().accent, self._side // 10
        tile = (side - 2 * rim - side // 20) // 2
        self._boxes.clear()
        self._boxes.draw((0, 0, side, side), side / 4.5, ((0, green),), ground_of(self))
        for at, (letter, role) in enumerate(_LOGO.items()):
            y, x = (side - rim - tile if is_far else rim for is_far in divmod(at, 2))
            ink, paper, _ = STANDARD[role]
            self._boxes.draw((x, y, x + tile, y + tile), tile / 4, ((0, paper),), green)
            font = font_family(self), -tile * 2 // 3, "bold"
            self.create_text(x + tile / 2, y + tile / 2, text=letter, fill=ink, font=font)
