"""The card that asks about doubts, one at a time."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.values.doubts import Question
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.fitting import ButtonRow, FittedLabel
from wordsearch.widgets.inputs import ARROW_KEYS, Action, is_command, is_typed
from wordsearch.widgets.picture_canvas import photo_of
from wordsearch.widgets.theme import em, text_lines

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_OF_PANEL = 0.52  # of its height, so that the list keeps some rows
_PICTURE_HEIGHTS = 2.5, 7  # lines of text, from the least to the most
_LETTER_SIDE = 4.6  # lines of text; so small that one letter's picture stands beside its question
_MOST_ENLARGED = 2.5  # times; beyond that, a part of a picture is only blurred


class Card(ttk.Frame):
    """A question, its evidence and its answers, at the foot of a panel.

    Arrow keys move between the answers, and each is also given by its first letter.
    """

    ground = "notice"

    def __init__(
        self,
        panel: tk.Misc,
        on_next: Action,
        on_key: Callable[[str], bool] = lambda _: False,
        is_at_top: bool = False,
    ) -> None:
        """`on_key` gets a typed character or a key's name first, and says if it had a use."""
        super().__init__(panel, style="Card.TFrame", padding=em(panel, 0.6))
        self.question: Question | None = None
        self._on_key, self._is_at_top, gap = on_key, is_at_top, em(self, 0.4)
        self._picture: Image | None = None
        self._photo: tk.PhotoImage | None = None
        in_full = partial(Dialog, self, "In full")
        self.text, self.detail = FittedLabel(self, 3, in_full), FittedLabel(self, 6, in_full)
        self.evidence, foot = ttk.Label(self, anchor="center"), ttk.Frame(self)
        self.counter = ttk.Label(foot, style="Muted.TLabel", cursor="hand2")
        self.counter.bind("<Button-1>", lambda _: on_next())
        self.answers = ButtonRow(foot)
        self.answers.pack(fill="x")
        self.columnconfigure(0, weight=1)
        self.text.grid(row=0, column=0, sticky="new")
        self.detail.grid(row=1, column=0, sticky="new", pady=(gap // 2, 0))
        foot.grid(row=3, columnspan=2, sticky="ew", pady=(gap, 0))
        self._keys = f"keys-of{self}"
        self.bind_class(self._keys, "<Key>", self._press)
        panel.bind("<Configure>", lambda _: self.restyle(), add=True)

    @property
    def has_focus(self) -> bool:
        return str(self.tk.call("focus")).startswith(f"{self}.")

    def take_focus(self) -> None:
        for button in self.answers.buttons[:1]:
            button.focus_set()

    def show(
        self, question: Question | None, place: tuple[int, int], picture: "Image | None" = None
    ) -> None:
        """Show a question, with its number among so many. With none, the card is put away."""
        had_focus, before = self.has_focus, self.question
        self.question, self._picture = question, picture
        if not question:
            self.answers.offer({})  # whose actions hold on to their document
            self._photo = None
            return self.pack_forget()
        self.text.show(question.text, "Bold.TLabel")
        self.detail.show(question.detail)
        self.counter.configure(text="{:,} of {:,} ›".format(*place) if place[1] > 1 else "")
        self.answers.offer(question.answers)
        for button in self.answers.buttons:
            button.bindtags((self._keys, str(button), "TButton", str(self.winfo_toplevel()), "all"))
        if self._is_at_top:
            self.pack(fill="x")
        elif not self.winfo_manager():  # it is packed first, so that the list gives it room
            first = self.master.pack_slaves()[0]
            self.pack(side="bottom", fill="x", before=first, pady=(em(self, 0.4), 0))
        if had_focus and not (before and before.key == question.key and self.has_focus):
            self.take_focus()
        return self.restyle()

    def restyle(self) -> None:
        """Fit the card to its panel. The question and the answers come before the evidence."""
        if not self.question:
            return
        gap, line, panel = em(self, 0.4), text_lines(self), self.master
        width = max(line, panel.winfo_width() - em(self, 2.7))
        foot, picture = self._lay_out_foot(width), self._picture
        least, most = (em(self, lines) for lines in _PICTURE_HEIGHTS)
        beside = em(self, _LETTER_SIDE) if picture and self.question.letter else 0
        for label in (self.text, self.detail):
            label.fit(width - beside)
        room = panel.winfo_height() * _MOST_OF_PANEL - self.text.winfo_reqheight() - foot - 5 * gap
        self.detail.lines = max(1, int(room - least * bool(picture and not beside)) // line)
        self.detail.fit(width - beside)
        self.detail.grid() if self.question.detail else self.detail.grid_remove()
        room -= self.detail.winfo_reqheight() * bool(self.question.detail)
        self._photo = None
        self.evidence.grid_forget()
        if picture:
            limits = (beside - gap, beside) if beside else (width, max(least, min(room, most)))
            scale = min(limits[0] / picture.width, limits[1] / picture.height, _MOST_ENLARGED)
            across, down = (max(1, round(side * scale)) for side in picture.size)
            self._photo = photo_of(self, picture.resize((across, down)))
            under = {"row": 2, "columnspan": 2, "pady": (gap, 0)}
            self.evidence.grid({"row": 0, "column": 1, "rowspan": 2} if beside else under)
        self.evidence.configure(image=self._photo or "")

    def _lay_out_foot(self, width: int) -> int:
        """Put the counter after the last answer, or else under it. Give the height of both."""
        end, height = self.answers.flow(width)
        is_beside = end + self.counter.winfo_reqwidth() <= width or not self.counter["text"]
        below = 0 if is_beside else text_lines(self)
        self.answers.pack(pady=(0, below))
        self.counter.place(relx=1, rely=1, y=-em(self, 0.3) * is_beside, anchor="se")
        self.counter.lift()
        return height + below

    def _press(self, event: "tk.Event[tk.Misc]") -> str | None:
        if is_command(event):
            return None
        buttons = self.answers.buttons
        char = event.char.strip() if is_typed(event) else ""
        starting = [one for one in buttons if char and one["text"].lower().startswith(char.lower())]
        if step := sum(ARROW_KEYS.get(event.keysym, ())):
            at = [*map(str, buttons)].index(str(event.widget))
            buttons[(at + step) % len(buttons)].focus_set()
        elif not self._on_key(char or event.keysym):
            if len(starting) != 1:
                return None
            starting[0].invoke()
        return "break"
