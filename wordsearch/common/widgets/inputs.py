"""The wheel, keys and small input boxes."""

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
_CONTROL, _MOD1, _WINDOWS_ALT = 0x4, 0x8, 0x20000  # bits of an event's state


def wheel_delta(lines: float) -> float:
    """What the system reports for so many lines up: Tk 8 on macOS counts lines, not notches."""
    is_in_lines = sys.platform == "darwin" and tk.TkVersion < 9
    return lines if is_in_lines else lines * 120 / _LINES_PER_NOTCH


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
        else:
            lines = -event.delta / wheel_delta(1)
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


def has_alt(event: "tk.Event[tk.Misc]") -> bool:
    """Whether Alt is held or, on macOS, Cmd."""
    return bool(int(event.state) & (_WINDOWS_ALT if sys.platform == "win32" else _MOD1))


def is_typed(event: "tk.Event[tk.Misc]") -> bool:
    """Whether a key is a character, and not a command. AltGr, which is Ctrl+Alt, types."""
    is_command = has_alt(event) != bool(int(event.state) & _CONTROL)
    return bool(event.char) and event.char.isprintable() and not is_command


def focus_for_typing(box: ttk.Entry) -> None:
    """Focus a box so that the next key replaces its text."""
    box.focus_set()
    box.selection_range(0, "end")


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


class TickBox(ttk.Checkbutton):
    """A choice that state outside it owns."""

    def __init__(self, parent: tk.Misc, text: str, on_change: Callable[[bool], object]) -> None:
        super().__init__(parent, text=text)
        self["variable"] = ""  # or boxes of one name would share a tick
        self.configure(command=lambda: on_change(self.instate(["selected"])))

    def show(self, is_ticked: bool) -> None:
        self.state(["!alternate", "selected" if is_ticked else "!selected"])
