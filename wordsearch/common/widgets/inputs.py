"""The wheel, shortcuts and the clipboard, which differ from system to system."""

import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tkinter import ttk

Action = Callable[[], object]
MODIFIER = "Command" if sys.platform == "darwin" else "Control"

_LINES_PER_NOTCH = 3
_TOUCHPAD_PIXELS_PER_LINE = 20
_TEXT_FIELD_KEYS = "CV"  # a field with the focus does its own Copy and Paste
_KEY_NAMES = {"+": ("plus", "equal", "KP_Add"), "-": ("minus", "KP_Subtract")}


def bind_wheel(
    widget: tk.Misc, tag: str, scroll: Callable[[int, int], object], modifier: str = ""
) -> None:
    """Call `scroll(across, down)`, in lines, when the wheel turns over a widget with this tag."""
    remainder = [0.0, 0.0]

    def turn(across: float, down: float) -> str:
        # Touchpads send many small steps, which must add up rather than round to nothing.
        totals = remainder[0] + across, remainder[1] + down
        remainder[:] = [total - int(total) for total in totals]
        if int(totals[0]) or int(totals[1]):
            scroll(int(totals[0]), int(totals[1]))
        return "break"

    def on_wheel(event: "tk.Event[tk.Misc]") -> str:
        if event.num in (4, 5):
            lines = float(_LINES_PER_NOTCH if event.num == 5 else -_LINES_PER_NOTCH)
        elif sys.platform == "darwin" and tk.TkVersion < 9:
            lines = -event.delta
        else:
            lines = -event.delta / 120 * _LINES_PER_NOTCH
        is_shifted = int(event.state) & 1
        return turn(lines, 0) if is_shifted else turn(0, lines)

    def on_touchpad(event: "tk.Event[tk.Misc]") -> str:
        pixels = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        return turn(*(-int(step) / _TOUCHPAD_PIXELS_PER_LINE for step in pixels))

    for name in ("MouseWheel", "Button-4", "Button-5"):
        widget.bind_class(tag, f"<{modifier}{name}>", on_wheel)
    with suppress(tk.TclError):  # only Tk 9 has this event
        widget.bind_class(tag, f"<{modifier}TouchpadScroll>", on_touchpad)


def bind_keys(widget: tk.Misc, actions: dict[str, Action]) -> None:
    """Bind each key to its action, in place of whatever the key would otherwise do."""

    def handle(action: Action, _: object) -> str:
        action()
        return "break"

    for key, action in actions.items():
        widget.bind(f"<{key}>", partial(handle, action))


def bind_shortcut(widget: tk.Misc, shortcut: str, action: Action) -> str:
    """Bind a shortcut such as `O`, `Shift+S`, `+` or `F1`, and return how a menu shows it."""
    if len(shortcut) == 2:
        bind_keys(widget, {shortcut: action})
        return shortcut
    key = shortcut[-1]
    shift = "Shift-" if shortcut.startswith("Shift") else ""
    names = _KEY_NAMES.get(key, {key.lower(), key.upper()})  # both, for Caps Lock

    def press() -> None:
        if not (key in _TEXT_FIELD_KEYS and _is_typing(widget)):
            action()

    bind_keys(widget, {f"{MODIFIER}-{shift}Key-{name}": press for name in names})
    return f"{'Cmd' if MODIFIER == 'Command' else 'Ctrl'}+{shortcut}"


def free_control_keys(root: tk.Tk) -> None:
    """Drop the Emacs keys of text fields, which would edit the text under our shortcuts."""
    for widget_class in ("Text", "TEntry"):
        for key in "bdehkopt":
            root.unbind_class(widget_class, f"<Control-Key-{key}>")
    for name, key in {"LineStart": "a", "LineEnd": "e", "Paste": "y", "Cut": "w"}.items():
        root.event_delete(f"<<{name}>>", f"<Control-Key-{key}>")
    root.event_add("<<SelectAll>>", f"<{MODIFIER}-Key-a>")
    root.event_add("<<Redo>>", f"<{MODIFIER}-Key-y>")
    root.bind_class("TButton", "<Return>", "ttk::button::activate %W")


def _is_typing(widget: tk.Misc) -> bool:
    focus = str(widget.tk.call("focus"))
    classes = ("Text", "TEntry", "TSpinbox")
    return bool(focus) and str(widget.tk.call("winfo", "class", focus)) in classes


def focus_for_typing(box: ttk.Entry) -> None:
    """Focus a box so that the next key replaces its text."""
    box.focus_set()
    box.selection_range(0, "end")


def clipboard_text(widget: tk.Misc) -> str:
    try:
        return widget.clipboard_get()
    except tk.TclError:  # empty, or not text
        return ""


def copy_text(widget: tk.Misc, text: str) -> None:
    widget.clipboard_clear()
    widget.clipboard_append(text)


class Delay:
    """Runs an action once things have been quiet for a while, unless its widget is gone."""

    def __init__(self, widget: tk.Misc, milliseconds: int, action: Action) -> None:
        self._widget, self._milliseconds, self._action = widget, milliseconds, action
        self._pending: str | None = None
        widget.bind("<Destroy>", self._on_destroy, add=True)

    def restart(self) -> None:
        self.cancel()
        if self._milliseconds:
            self._pending = self._widget.after(self._milliseconds, self._run)
        else:
            self._pending = self._widget.after_idle(self._run)

    def start(self) -> None:
        """Run no later than already planned, however often this is called."""
        if not self._pending:
            self.restart()

    def cancel(self) -> None:
        if self._pending:
            self._widget.after_cancel(self._pending)
        self._pending = None

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._widget:  # a window also hears of its children's ends
            self.cancel()

    def _run(self) -> None:
        self._pending = None
        self._action()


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


class TextField(ttk.Entry):
    """A line of text that state outside it owns."""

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
