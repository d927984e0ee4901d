"""The app's look. Sizes follow the font, so they suit any screen."""

import os
import sys
import tkinter as tk
from contextlib import suppress
from tkinter import ttk

from wordsearch.common.palette import SCHEMES, Scheme
from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.widgets.styles import (
    BOLD_FONT,
    HEADING_FONT,
    LINK_FONT,
    STRUCK_FONT,
    TITLE_FONT,
    style_widgets,
)

TEXT_SIZES = (100, 125, 150, 200)  # per cent
TEXT_SIZE = Setting("text_size", TEXT_SIZES[0], lambda size: size in TEXT_SIZES)
PALETTE = Setting("palette", "standard", lambda name: name in SCHEMES)

_NORMAL_FONT = "AppNormal"
_SYSTEM_FONTS = (
    "TkDefaultFont",
    "TkTextFont",
    "TkHeadingFont",
    "TkFixedFont",
    "TkMenuFont",
    "TkIconFont",
    "TkCaptionFont",
)
_LEAST_POINTS = 10
_SHADES = "64/64/64"  # X11 is asked for each in turn, and all 256 would add 7 ms to a launch


def become_dpi_aware() -> None:
    """Stop Windows from stretching the window into a blur. Call before creating Tk."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)


def em(widget: tk.Misc, lines: float = 1) -> int:
    """The height of so many lines of normal text, in pixels. Gaps do not grow with the text."""
    return round(lines * int(widget.tk.call("set", "::app_normal_line")))


def text_lines(widget: tk.Misc, lines: float = 1) -> int:
    """The height of so many lines of text at the size that the user chose."""
    return round(lines * int(widget.tk.call("font", "metrics", "TkDefaultFont", "-linespace")))


def font_family(widget: tk.Misc) -> str:
    return str(widget.tk.call("font", "configure", "TkDefaultFont", "-family"))


def scheme_of(widget: tk.Misc) -> Scheme:
    return SCHEMES[str(widget.tk.call("set", "::app_palette"))]


def apply_theme(widget: tk.Misc, preferences: Preferences) -> None:
    """Set the look of every window. A widget that ttk does not style has a `restyle` method."""
    root = widget.nametowidget(".")
    root.tk.call("set", "::app_palette", preferences.get(PALETTE))
    scheme = scheme_of(root)
    _size_fonts(root, preferences.get(TEXT_SIZE) / 100)
    style_widgets(root, scheme, em(root), text_lines(root))
    _restyle(root, scheme)


def set_icon(root: tk.Tk) -> tk.PhotoImage:
    """Give every window the icon, and return its picture."""
    folder = os.path.dirname(__file__)
    picture = tk.PhotoImage(
        master=root, file=os.path.join(folder, "icon-small.png"), palette=_SHADES
    )
    if sys.platform == "win32":  # which scales a picture badly
        root.iconbitmap(default=os.path.join(folder, "icon.ico"))
    elif sys.platform != "darwin":
        root.iconphoto(True, picture)
    elif not hasattr(sys, "frozen"):  # this is the Dock's icon, and the built app has its own
        root.iconphoto(True, tk.PhotoImage(master=root, file=os.path.join(folder, "icon.png")))
    return picture


def _size_fonts(root: tk.Misc, scale: float) -> None:
    tcl = root.tk
    if _NORMAL_FONT not in map(str, tcl.splitlist(tcl.call("font", "names"))):
        points = max(_LEAST_POINTS, int(tcl.call("font", "actual", "TkDefaultFont", "-size")))
        tcl.call("font", "create", _NORMAL_FONT, "-family", font_family(root), "-size", points)
        # Measured once, since Tk loads a font that no widget uses every time it is asked about.
        tcl.call(
            "set", "::app_normal_line", tcl.call("font", "metrics", _NORMAL_FONT, "-linespace")
        )
        for name in (TITLE_FONT, HEADING_FONT, BOLD_FONT, LINK_FONT):
            tcl.call("font", "create", name, "-family", font_family(root), "-weight", "bold")
        tcl.call("font", "configure", LINK_FONT, "-underline", True)
        tcl.call("font", "create", STRUCK_FONT, "-family", font_family(root), "-overstrike", True)
    points = int(tcl.call("font", "configure", _NORMAL_FONT, "-size"))
    # Headings stay a step above the text. Doubled as well, they would crowd it out.
    steps = dict.fromkeys((*_SYSTEM_FONTS, BOLD_FONT, LINK_FONT, STRUCK_FONT), 0.0) | {
        HEADING_FONT: 0.4,
        TITLE_FONT: 1.2,
    }
    for name, step in steps.items():
        tcl.call("font", "configure", name, "-size", round(points * (scale + step)))


def _restyle(widget: tk.Misc, scheme: Scheme) -> None:
    if isinstance(widget, tk.Tk | tk.Toplevel | tk.Canvas):
        widget.configure(background=scheme.background)
    elif isinstance(widget, ttk.Combobox):  # Tk makes its list again when that is next needed
        widget.tk.call("destroy", f"{widget}.popdown")
    if isinstance(widget, ttk.Entry):  # or its text stays where the old size put it
        widget.configure(font=widget.cget("font"))
    if restyle := getattr(widget, "restyle", None):
        restyle()
    for child in list(widget.children.values()):
        _restyle(child, scheme)
