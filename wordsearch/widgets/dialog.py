"""Messages and questions, in a dialog or in a strip that does not get in the way."""

import tkinter as tk
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from tkinter import ttk

from wordsearch.common.about import NAME
from wordsearch.common.plain_text import shortened
from wordsearch.widgets import theme
from wordsearch.widgets.boxes import TextBox, TickBox
from wordsearch.widgets.clipboard import copy_text
from wordsearch.widgets.fitting import WrappingLabel
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em, text_lines
from wordsearch.widgets.window_size import is_on_first_screen, on_screen

_MAX_SHOWN = 20_000  # Tk takes seconds to wrap a longer line; Copy still takes it all


class Modal(tk.Toplevel):
    """A window that its owner waits for. Fill its `body`, then show it."""

    def __init__(self, parent: tk.Misc) -> None:
        self._owner = parent.winfo_toplevel()
        super().__init__(self._owner, background=theme.scheme_of(parent).background)
        self.withdraw()
        self.title(NAME)
        self.body = ttk.Frame(self, padding=em(self))
        self.body.pack(fill="both", expand=True)
        bind_keys(self, {"Escape": self.destroy})

    def add_buttons(self, actions: Mapping[str, Action]) -> ttk.Button:
        """Put buttons at the right of a `foot`, and give the first, which is the default."""
        self.foot, gap = ttk.Frame(self.body), em(self, 0.5)
        self.foot.pack(side="bottom", fill="x", pady=(gap, 0))
        buttons = [ttk.Button(self.foot, text=text, command=do) for text, do in actions.items()]
        for button in reversed(buttons):
            button.pack(side="right", padx=(gap, 0))
        buttons[0].configure(style="Accent.TButton")
        return buttons[0]

    def show(self, focus: tk.Widget) -> None:
        owner = self._owner
        self.update_idletasks()
        width, height = on_screen(self, self.winfo_reqwidth(), self.winfo_reqheight())
        if (width, height) != (self.winfo_reqwidth(), self.winfo_reqheight()):
            self.geometry(f"{width}x{height}")
        x = owner.winfo_rootx() + max(0, owner.winfo_width() - width) // 2
        y = owner.winfo_rooty() + max(0, owner.winfo_height() - height) // 3
        if is_on_first_screen(owner):  # Tk knows the edges of no other
            x = max(0, min(x, self.winfo_screenwidth() - width - em(self, 0.5)))
            y = max(0, min(y, self.winfo_screenheight() - height - em(self, 5)))
        self.geometry(f"+{x}+{y}")
        self.transient(owner)
        self.bind("<Visibility>", lambda _: self._grab())
        self.deiconify()
        focus.focus_set()

    def widen(self) -> None:
        """Grow to the width that the content now asks for, and stay on the screen."""
        if self.winfo_viewable():
            self.update_idletasks()
            height = max(self.winfo_reqheight(), self.winfo_height())
            width, height = on_screen(self, self.winfo_reqwidth(), height)
            left = max(0, min(self.winfo_x(), self.winfo_screenwidth() - width))
            self.geometry(f"{width}x{height}")
            if left < self.winfo_x() and is_on_first_screen(self):  # it would overhang
                self.geometry(f"+{left}+{self.winfo_y()}")

    def _grab(self) -> None:
        """Take the pointer, unless a part of the dialog has it, as an open drop-down does."""
        holders = map(str, self.tk.splitlist(self.tk.call("grab", "current")))
        if not any(f"{holder}.".startswith(f"{self}.") for holder in holders):
            with suppress(tk.TclError):  # another program may hold the pointer
                self.grab_set()

    def destroy(self) -> None:
        super().destroy()
        if isinstance(self._owner, Modal):
            self._owner._grab()


class Dialog(Modal):
    """A modal message. Each button closes it and runs its action; the first is the default."""

    def __init__(
        self,
        parent: tk.Misc,
        heading: str,
        message: str,
        buttons: Mapping[str, Action | None] | None = None,
        copyable: str = "",
    ) -> None:
        super().__init__(parent)
        actions = (buttons or {"Close": None}).items()
        default = self.add_buttons({text: partial(self._choose, do) for text, do in actions})
        for text, style in ((heading, "Heading.TLabel"), (message, "TLabel")):
            label = ttk.Label(self.body, text=text, style=style, wraplength=text_lines(self, 30))
            label.pack(anchor="w", pady=(0, em(self, 0.7)))
        if copyable:
            self._add_copyable(copyable)
        self.show(default)

    def _add_copyable(self, text: str) -> None:
        lines = min(12, text.count("\n") + len(text) // 55 + 2)
        box = TextBox(self.body, width=64, height=lines, wrap="word", font="TkDefaultFont")
        box.insert("1.0", "\n".join(shortened(line, _MAX_SHOWN) for line in text.splitlines()))
        box.show_read_only()

        def copy() -> None:
            copy_text(self, text)
            button.configure(text="Copied")

        button = ttk.Button(self.foot, text="Copy", command=copy)
        button.pack(side="left")

    def _choose(self, action: Action | None) -> None:
        self.destroy()
        if action:
            action()


class Fields(ttk.Frame):
    """Controls one under another, each after its label."""

    def __init__(self, parent: tk.Misc, sticky: str = "ew") -> None:
        super().__init__(parent)
        self.columnconfigure(1, weight=1)
        self._sticky = sticky
        self._labels: dict[tk.Widget, ttk.Label] = {}

    def add(self, text: str, control: tk.Widget) -> None:
        row, self._labels[control] = len(self._labels), ttk.Label(self, text=f"{text} ")
        self._labels[control].grid(row=row, column=0, sticky="w")
        control.grid(row=row, column=1, sticky=self._sticky, pady=em(self, 0.15))

    def add_tick(self, label: str, text: str, is_ticked: bool, on_change: Action) -> TickBox:
        box = TickBox(self, text, lambda _: on_change())
        box.show(is_ticked)
        self.add(label, box)
        return box

    @property
    def controls(self) -> list[tk.Widget]:
        return list(self._labels)

    def set_shown(self, control: tk.Widget, is_shown: bool) -> None:
        for part in (control, self._labels[control]):
            part.grid() if is_shown else part.grid_remove()


def show_unexpected(window: tk.Misc, error: BaseException) -> None:
    """Show a bug instead of losing it: a windowed exe has no console."""
    import traceback  # not at the top, where it would slow every launch

    if not any(isinstance(child, _BugDialog) for child in window.winfo_children()):
        _BugDialog(
            window,
            "Something went wrong",
            "The app is still running, and your puzzle is still open. "
            "If you report this, please include these details.",
            copyable="".join(traceback.format_exception(error)),
        )


class _BugDialog(Dialog):
    """The report of a bug. It has a class of its own so that a repeating error opens only one."""


class Notice(ttk.Frame):
    """A strip across the top of a window, until the user has read it. It takes no focus."""

    ground = "notice"

    def __init__(self, window: tk.Misc, text: str) -> None:
        first = window.pack_slaves()[0]
        super().__init__(window, padding=em(window, 0.4), style="Notice.TFrame")
        ttk.Button(self, text="OK", command=self.pack_forget).pack(side="right")
        WrappingLabel(self, text).pack(side="left", fill="x", expand=True)
        self.pack(side="top", fill="x", before=first)
