"""The wheel and the keys."""

import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial

Action = Callable[[], object]
MODIFIER = "Command" if sys.platform == "darwin" else "Control"
ARROW_KEYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
"""The step across and down that each stands for."""

LINES_PER_NOTCH = 3
_TOUCHPAD_PIXELS_PER_LINE = 20
_CONTROL, _MOD1, _WINDOWS_ALT = 0x4, 0x8, 0x20000  # bits of an event's state


def wheel_delta(lines: float) -> float:
    """What the system reports for so many lines up: Tk 8 on macOS counts lines, not notches."""
    is_in_lines = sys.platform == "darwin" and tk.TkVersion < 9
    return lines if is_in_lines else lines * 120 / LINES_PER_NOTCH


def touchpad_delta(lines: float) -> float:
    """What Tk 9 reports for so many lines on a touchpad: wheel units on Windows, else pixels."""
    return wheel_delta(lines) if sys.platform == "win32" else lines * _TOUCHPAD_PIXELS_PER_LINE


def is_x11(widget: tk.Misc) -> bool:
    return bool(widget.tk.call("tk", "windowingsystem") == "x11")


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
            lines = float(LINES_PER_NOTCH if event.num == 5 else -LINES_PER_NOTCH)
        else:
            lines = -event.delta / wheel_delta(1)
        is_shifted = int(event.state) & 1
        return turn(lines, 0) if is_shifted else turn(0, lines)

    def on_touchpad(event: "tk.Event[tk.Misc]") -> str:
        steps = widget.tk.splitlist(widget.tk.call("tk::PreciseScrollDeltas", event.delta))
        return turn(*(-int(step) / touchpad_delta(1) for step in steps))

    # Outside X11, buttons 4 and 5 are a mouse's side buttons.
    for name in ("MouseWheel", *(("Button-4", "Button-5") if is_x11(widget) else ())):
        widget.bind_class(tag, f"<{modifier}{name}>", on_wheel)
    with suppress(tk.TclError):  # only Tk 9 has this event
        widget.bind_class(tag, f"<{modifier}TouchpadScroll>", on_touchpad)


def bind_zoom(widget: tk.Misc, tag: str, zoom: Callable[[int], object], modifier: str = "") -> None:
    """Call `zoom(steps)` with a step for each notch up, or for as much movement on a touchpad."""
    lines = 0

    def turn(_: int, down: int) -> None:
        nonlocal lines
        lines -= down
        if steps := int(lines / LINES_PER_NOTCH):
            lines -= steps * LINES_PER_NOTCH
            zoom(steps)

    bind_wheel(widget, tag, turn, modifier)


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


def is_command(event: "tk.Event[tk.Misc]") -> bool:
    """Whether Ctrl or Alt is held. AltGr, which is both, types."""
    return has_alt(event) != bool(int(event.state) & _CONTROL)


def is_typed(event: "tk.Event[tk.Misc]") -> bool:
    return bool(event.char) and event.char.isprintable() and not is_command(event)
