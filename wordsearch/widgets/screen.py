"""The frame that both games share: a bar, the view with its footer, and the panel beside it.

None of these moves, whatever is shown in them.
"""

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from tkinter import ttk

from wordsearch.widgets.boxes import ChangingButton, reuse_buttons
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.menus import ThemedMenu
from wordsearch.widgets.theme import em, text_lines

MARGIN = 0.7  # lines of text, round and within the panels
_SIDE_WIDTH = 19  # lines of text
_MOST_FOR_SIDE = 0.37  # of the width
_LEAST_FOR_TEXT = 0.3  # of a footer


class Panel(ttk.Frame):
    """A white box with round corners, whose size does not depend on what it holds."""

    ground = "surface"

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Panel.TFrame", padding=em(parent, MARGIN))
        self.pack_propagate(False)


class Screen(ttk.Frame):
    """Lays out the frame. Fill its `bar`, its `stage` and its `side`."""

    def __init__(self, parent: tk.Misc) -> None:
        margin = em(parent, MARGIN)
        super().__init__(parent, padding=(margin, 0, margin, margin))
        self.side_share = 0.0
        """The side panel's share of the width, if it is not to have its usual width."""
        self.bar = ttk.Frame(self)
        self.bar.pack_propagate(False)
        self.bar.pack(fill="x")
        view, self.side = Panel(self), Panel(self)
        self.side.pack(side="right", fill="y", padx=(margin, 0))
        view.pack(fill="both", expand=True)
        view.configure(padding=(margin // 2, margin // 2))
        self.stage, self.footer = ttk.Frame(view), Footer(view)
        self.footer.pack(side="bottom", fill="x", padx=(margin, margin // 4))
        self.stage.pack(fill="both", expand=True)
        self.bind("<Configure>", lambda _: self.restyle())

    def restyle(self) -> None:
        width = self.winfo_width()
        usual = min(text_lines(self, _SIDE_WIDTH), round(width * _MOST_FOR_SIDE))
        self.side.configure(width=round(width * self.side_share) or usual)
        self.bar.configure(height=text_lines(self) + em(self, 1.9))


class Headline(ttk.Frame):
    """A heading and a line under it, at the top of a panel. Its height never changes."""

    def __init__(self, panel: tk.Misc) -> None:
        super().__init__(panel)
        self.pack(fill="x", pady=(0, em(self, 0.5)))
        self.heading, self.remark = FittedLabel(self), FittedLabel(self)
        self.heading.pack(fill="x")
        self.remark.pack(fill="x")
        self.show("", "")

    def show(self, heading: str, remark: str) -> None:
        self.heading.show(heading, "Heading.TLabel")
        self.remark.show(remark, "Muted.TLabel")

    def put_in_place_of_remark(self, part: tk.Widget | None) -> None:
        for other in self.place_slaves():
            if other is not part:
                other.place_forget()
        if part:
            part.place(rely=1, relwidth=1, anchor="sw")


class Footer(ttk.Frame):
    """Two lines of text and some buttons. Buttons that lack room go into a menu."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.pack_propagate(False)
        self.label = FittedLabel(self, lines=2, on_click=partial(Dialog, self, "In full"))
        self.tools = ttk.Frame(self, width=1)
        """Holds any controls other than buttons."""
        self.more = ttk.Menubutton(self, text="More")
        self.menu = ThemedMenu(self.more)
        self.more.configure(menu=self.menu)
        self._buttons: list[ChangingButton] = []
        self._actions: Mapping[str, Action] = {}
        self._soon = Delay(self, 0, self._lay_out)
        for part in (self, self.tools):
            part.bind("<Configure>", lambda _: self._soon.start())
        self.restyle()

    def restyle(self) -> None:
        self.configure(height=text_lines(self, 2) + em(self, 0.5))
        self._soon.start()

    def show(self, text: str, actions: Mapping[str, Action], style: str = "TLabel") -> None:
        self.label.show(text, style)
        self._actions = actions
        reuse_buttons(self._buttons, self, actions, "TButton")
        self._soon.start()

    def _lay_out(self) -> None:
        gap, buttons = em(self, 0.4), self._buttons
        tools: list[tk.Widget] = [self.tools] if self.tools.pack_slaves() else []
        for shown in range(len(buttons), -1, -1):
            controls = [*tools, *buttons[:shown], *([self.more] if buttons[shown:] else [])]
            room = self.winfo_width() - sum(part.winfo_reqwidth() + gap for part in controls)
            is_enough = room >= self.winfo_width() * _LEAST_FOR_TEXT
            if is_enough and (self.label.fit(room) or shown < 2):
                break
        self.menu.delete(0, "end")
        for caption in list(self._actions)[shown:]:
            self.menu.add_command(label=caption, command=self._actions[caption])
        for part in self.place_slaves():
            if part not in controls and part is not self.label:
                part.place_forget()
        self.label.place(x=0, rely=0.5, width=max(1, room), anchor="w")
        self.label.fit(room)
        for part in controls:
            part.place(x=room + gap, rely=0.5, anchor="w")
            room += gap + part.winfo_reqwidth()
