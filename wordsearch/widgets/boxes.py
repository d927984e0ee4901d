"""Small controls: boxes to type in or tick, a button whose action changes, and rows that wrap."""

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em, scheme_of, text_lines

T = TypeVar("T")
_EDGES = 4  # pixels of a label's width that its border and padding take


def focus_for_typing(box: ttk.Entry) -> None:
    """Focus a box so that the next key replaces its text."""
    box.focus_set()
    box.selection_range(0, "end")


class ChangingButton(ttk.Button):
    """A button whose action changes.

    `configure(command=...)` would keep every earlier action, and so its puzzle, for good.
    """

    def __init__(self, parent: tk.Misc, style: str = "TButton") -> None:
        super().__init__(parent, style=style, command=lambda: self._action and self._action())
        self._action: Action | None = None

    def show(self, text: str, action: Action | None) -> None:
        self.configure(text=text)
        self._action = action


class NumberBox(ttk.Spinbox):
    """A whole number within bounds. Typing counts once the user pauses or leaves."""

    def __init__(
        self, parent: tk.Misc, value: int, highest: int, on_change: Callable[[int], object]
    ) -> None:
        super().__init__(parent, from_=1, to=highest, width=4, command=self._commit)
        self._highest, self._on_change = highest, on_change
        self.value = value
        self.set(value)
        pause = Delay(self, 700, lambda: self.get() and self.current_value())
        self.bind("<KeyRelease>", lambda _: pause.restart())
        self.bind("<FocusOut>", lambda _: self._commit())
        bind_keys(self, {"Return": self._commit})

    def show(self, value: int) -> None:
        """Take a value from elsewhere. The same one again leaves what is being typed alone."""
        if value != self.value:
            self.value = value
            self.set(value)

    def current_value(self) -> int:
        """The value, counting what was typed a moment ago."""
        self._commit()
        return self.value

    def _commit(self) -> None:
        before, text = self.value, self.get().strip()[:9]
        self.value = min(max(1, int(text)), self._highest) if text.isdecimal() else before
        if self.get() != str(self.value):
            self.set(self.value)
        if self.value != before:
            self._on_change(self.value)


class Choice(ttk.Combobox, Generic[T]):
    """A drop-down list of some values, each shown by its name."""

    def __init__(self, parent: tk.Misc, names: Mapping[T, str], value: T, on_change: Action):
        width = max(map(len, names.values()))
        super().__init__(parent, state="readonly", values=list(names.values()), width=width)
        self._values = list(names)
        self.show(value)
        self.bind("<<ComboboxSelected>>", lambda _: on_change())

    @property
    def value(self) -> T:
        return self._values[self.current()]

    def show(self, value: T) -> None:
        self.current(self._values.index(value))
        self.selection_clear()


class TextField(ttk.Entry):
    """A box for one line of text. It reports changes, and shows what it is given."""

    def __init__(self, parent: tk.Misc, on_change: Callable[[str], object]) -> None:
        self._text = tk.StringVar(parent)
        super().__init__(parent, textvariable=self._text)
        self._is_showing = False
        self._text.trace_add("write", lambda *_: self._is_showing or on_change(self.get()))

    def show(self, text: str) -> None:
        if text != self.get():
            self._is_showing = True
            self._text.set(text)
            self._is_showing = False


class TickBox(ttk.Checkbutton):
    """A tick box that reports changes, and shows what it is given."""

    def __init__(self, parent: tk.Misc, text: str, on_change: Callable[[bool], object]) -> None:
        super().__init__(parent, text=text)
        self["variable"] = ""  # or boxes of one name would share a tick
        self.configure(command=lambda: on_change(self.instate(["selected"])))

    def show(self, is_ticked: bool) -> None:
        self.state(["!alternate", "selected" if is_ticked else "!selected"])


class TextBox(tk.Text):
    """A Text in our colours. Lay out its `frame`, which also holds the scrollbar."""

    def __init__(self, parent: tk.Misc, **options: object) -> None:
        self.frame = ttk.Frame(parent)
        super().__init__(self.frame, relief="flat", highlightthickness=1)
        self.configure({"padx": em(self, 0.4), "pady": em(self, 0.3)} | options)
        self.restyle()
        for key, finder in {"Tab": "tk_focusNext", "<PrevWindow>": "tk_focusPrev"}.items():
            self.bind(f"<{key}>", f"tk::TabToWindow [{finder} %W]; break")  # Tab types nothing
        scrollbar = ttk.Scrollbar(self.frame, command=self.yview)
        self.configure(yscrollcommand=scrollbar.set)
        scrollbar.pack(side="right", fill="y")
        self.pack(fill="both", expand=True)

    def scroll_with_keys_of(self, window: tk.Misc) -> None:
        """Scroll with a window's arrow and page keys, so that a read-only text needs no focus."""
        moves = {
            "Up": (-1, "units"),
            "Down": (1, "units"),
            "Prior": (-1, "pages"),
            "Next": (1, "pages"),
        }
        bind_keys(window, {key: partial(self.yview, "scroll", *how) for key, how in moves.items()})

    def restyle(self) -> None:
        scheme = scheme_of(self)
        self.configure(bg=scheme.surface, fg=scheme.text, insertbackground=scheme.text)
        self.configure(selectbackground=scheme.accent, selectforeground=scheme.surface)
        self.configure(highlightbackground=scheme.border, highlightcolor=scheme.border)


class WrappingLabel(ttk.Label):
    """A label whose text wraps to its width."""

    def __init__(self, parent: tk.Misc, text: str = "", style: str = "TLabel") -> None:
        super().__init__(parent, text=text, style=style, width=1, wraplength=text_lines(parent, 18))
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - _EDGES))


class FlowRow(ttk.Frame):
    """A row of widgets that wraps to its width, and asks for the height that this takes."""

    def __init__(self, parent: tk.Misc, style: str = "TFrame", is_centred: bool = False) -> None:
        super().__init__(parent, style=style)
        self._shown: list[tk.Widget] = []
        self._is_centred = is_centred
        self._soon = Delay(self, 0, self._flow)
        self.bind("<Configure>", lambda _: self._soon.start())

    def show(self, children: Iterable[tk.Widget]) -> None:
        """Lay out these children. Call it again after changing a child's text."""
        before, self._shown = self._shown, list(children)
        for child in before:
            if child not in self._shown and child.winfo_exists():
                child.place_forget()
        self._flow()

    def restyle(self) -> None:
        self._soon.start()

    def _flow(self) -> None:
        gap, top = em(self, 0.4), 0
        room = self.winfo_width() if self.winfo_width() > 1 else self.winfo_screenwidth()
        for row in self._rows(room, gap):
            height = max(child.winfo_reqheight() for child in row)
            spare = room + gap - sum(child.winfo_reqwidth() + gap for child in row)
            left = max(0, spare) // 2 if self._is_centred else 0
            for child in row:
                width = min(room, child.winfo_reqwidth())
                child.place(x=left, y=top + height // 2, width=width, anchor="w")
                left += width + gap
            top += height + gap
        self.configure(height=max(1, top - gap))

    def _rows(self, room: int, gap: int) -> list[list[tk.Widget]]:
        rows: list[list[tk.Widget]] = []
        left = room
        for child in self._shown:
            if not rows or left + child.winfo_reqwidth() > room:
                rows.append([])
                left = 0
            rows[-1].append(child)
            left += child.winfo_reqwidth() + gap
        return rows


def labelled(parent: tk.Misc, text: str) -> ttk.Frame:
    """A frame that starts with a label, for a control that must stay beside it."""
    frame = ttk.Frame(parent)
    ttk.Label(frame, text=f"{text} ").pack(side="left")
    return frame
