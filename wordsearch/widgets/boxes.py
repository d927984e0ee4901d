"""Small controls: boxes to type in or tick, choices, and the scrollbar."""

import tkinter as tk
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from wordsearch.common.palette import Role
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em, scheme_of

T = TypeVar("T")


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


def reuse_buttons(
    buttons: list[ChangingButton], parent: tk.Misc, actions: Mapping[str, Action], style: str
) -> None:
    """Make some buttons those for the `actions`. The one just pressed keeps the keyboard focus."""
    while len(buttons) < len(actions):
        buttons.append(ChangingButton(parent))
    while len(buttons) > len(actions):
        buttons.pop().destroy()
    for button, (caption, action) in zip(buttons, actions.items(), strict=True):
        button.show(caption, action)
        button.configure(style=style)


class NumberBox(ttk.Spinbox):
    """A whole number within bounds. Typing counts once the user pauses or leaves."""

    def __init__(
        self, parent: tk.Misc, value: int, highest: int, on_change: Callable[[int], object]
    ) -> None:
        super().__init__(
            parent, from_=1, to=highest, width=max(3, len(str(highest)) - 1), command=self._commit
        )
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


class SizeBoxes(ttk.Frame):
    """A number of rows and a number of columns."""

    def __init__(self, parent: tk.Misc, highest: int, on_change: Callable[[int, int], object]):
        super().__init__(parent)
        self.rows, self.columns = (NumberBox(self, 1, highest, self._report) for _ in range(2))
        self._on_change = on_change
        for part in (self.rows, ttk.Label(self, text=" × "), self.columns):
            part.pack(side="left")

    def show(self, rows: int, columns: int) -> None:
        self.rows.show(rows)
        self.columns.show(columns)

    def _report(self, _: int) -> None:
        self._on_change(self.rows.value, self.columns.value)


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

    ground = "surface"

    def __init__(self, parent: tk.Misc, on_change: Callable[[str], object], hint: str = "") -> None:
        """The `hint` says what the box is for, for as long as it is empty."""
        self._text = tk.StringVar(parent)
        super().__init__(parent, textvariable=self._text)
        self._is_showing, self._on_change = False, on_change
        self.hint = ttk.Label(self, text=hint, style="Muted.TLabel", cursor="xterm")
        self.hint.bind("<Button-1>", lambda _: self.focus_set())
        self.hint.bind("<<ContextMenu>>", self._pass_on_menu)
        self._text.trace_add("write", lambda *_: self._on_write())
        self._place_hint()

    def _on_write(self) -> None:
        self._place_hint()
        if not self._is_showing:
            self._on_change(self._text.get())

    def _place_hint(self) -> None:
        if self.hint["text"] and not self._text.get():
            self.hint.place(x=em(self, 0.65), rely=0.5, anchor="w")
        else:
            self.hint.place_forget()

    def _pass_on_menu(self, event: "tk.Event[ttk.Label]") -> None:
        self.event_generate("<<ContextMenu>>", rootx=event.x_root, rooty=event.y_root)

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
        self.configure(command=lambda: on_change(self.is_ticked))

    @property
    def is_ticked(self) -> bool:
        return bool(self.instate(["selected"]))

    def show(self, is_ticked: bool) -> None:
        self.state(["!alternate", "selected" if is_ticked else "!selected"])


class Segments(ttk.Frame):
    """A few choices side by side, of which one is taken."""

    def __init__(self, parent: tk.Misc, names: Iterable[str], choose: Callable[[str], object]):
        super().__init__(parent, style="Track.TFrame", padding=em(parent, 0.17))
        self._chosen = tk.StringVar(self)
        self._buttons = {name: ttk.Radiobutton(self, text=name, value=name) for name in names}
        for name, button in self._buttons.items():
            button.configure(variable=self._chosen, command=partial(choose, name))
            button.pack(side="left")

    def rename(self, captions: Mapping[str, str]) -> None:
        """Give some of the choices other captions, and the rest their own."""
        for name, button in self._buttons.items():
            button.configure(text=captions.get(name, name))

    def show(self, chosen: str, offered: Iterable[str]) -> None:
        self._chosen.set(chosen)
        for name, button in self._buttons.items():
            button.state(["!disabled" if name in offered else "disabled"])


class Scrollbar(ttk.Scrollbar):
    """Lies over the edge of its parent, and only while there is something to scroll."""

    def __init__(self, parent: tk.Misc, scroll: Callable[..., object], is_upright: bool = True):
        super().__init__(parent, orient="vertical" if is_upright else "horizontal")
        self.configure({"command": scroll, "takefocus": False})
        self._place = {"relx": 1, "relheight": 1} if is_upright else {"rely": 1, "relwidth": 1}
        self._anchor = "ne" if is_upright else "sw"

    @property
    def thickness(self) -> int:
        """How much of its parent it covers now."""
        return min(self.winfo_reqwidth(), self.winfo_reqheight()) if self.winfo_manager() else 0

    def set(self, first: float | str, last: float | str) -> None:
        super().set(first, last)
        if float(first) <= 0 and float(last) >= 1:
            self.place_forget()
        else:
            self.place(self._place | {"anchor": self._anchor})


class _Field(ttk.Frame):
    ground = "surface"


class TextBox(tk.Text):
    """A Text in our colours. Lay out its `frame`, which also holds the scrollbars."""

    def __init__(self, parent: tk.Misc, has_border: bool = True, **options: object) -> None:
        self.frame = _Field(parent, style="Field.TFrame" if has_border else "TFrame")
        self.frame.configure(padding=em(parent, 0.25))
        super().__init__(self.frame, relief="flat", highlightthickness=0, bd=0)
        self.configure({"padx": em(self, 0.7), "pady": em(self, 0.3)} | options)
        self.restyle()
        for key, finder in {"Tab": "tk_focusNext", "<PrevWindow>": "tk_focusPrev"}.items():
            self.bind(f"<{key}>", f"tk::TabToWindow [{finder} %W]; break")  # Tab types nothing
        self.bind("<FocusIn>", lambda _: self.frame.state(["focus"]))
        self.bind("<FocusOut>", lambda _: self.frame.state(["!focus"]))
        self.bind("<<Paste>>", lambda _: self._delete_selection())
        self.configure(yscrollcommand=Scrollbar(self.frame, self.yview).set)
        self.configure(xscrollcommand=Scrollbar(self.frame, self.xview, is_upright=False).set)
        self.pack(fill="both", expand=True)

    @property
    def text(self) -> str:
        return self.get("1.0", "end-1c")

    def start_with(self, text: str, on_change: Action) -> None:
        """Put in a text that Undo does not take out, and report each change to it."""

        def on_modified(_: object) -> None:
            if self.edit_modified():
                self.edit_modified(False)
                on_change()

        self.insert("1.0", text)
        self.edit_reset()
        self.edit_modified(False)
        self.bind("<<Modified>>", on_modified)

    def _delete_selection(self) -> None:
        """Delete the selected text before a paste, which Tk does not do on X11."""
        if self.tag_ranges("sel"):
            self.delete("sel.first", "sel.last")

    def show_read_only(self) -> None:
        """Fill the parent, and scroll with the window's arrow and page keys, needing no focus."""
        self.configure(state="disabled")
        self.frame.pack(fill="both", expand=True)
        for keys, unit in ((("Up", "Down"), "units"), (("Prior", "Next"), "pages")):
            moves = (partial(self.yview, "scroll", way, unit) for way in (-1, 1))
            bind_keys(self.winfo_toplevel(), dict(zip(keys, moves, strict=True)))

    def restyle(self) -> None:
        scheme = scheme_of(self)
        self.configure(bg=scheme.surface, fg=scheme.text, insertbackground=scheme.text)
        ink, paper, _ = scheme.letters[Role.SELECTED]
        self.configure(selectbackground=paper, inactiveselectbackground=paper, selectforeground=ink)
