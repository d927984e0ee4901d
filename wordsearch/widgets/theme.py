"""The app's look. Sizes follow the font, so they suit any screen."""

import os
import sys
import tkinter as tk
from contextlib import suppress
from tkinter import ttk
from typing import Any

from wordsearch.common.palette import SCHEMES, Scheme
from wordsearch.state.store import Preferences, Setting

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
TITLE_FONT, HEADING_FONT, BOLD_FONT = "AppTitle", "AppHeading", "AppBold"
LINK_FONT, STRUCK_FONT = "AppLink", "AppStruck"
ROW_HEIGHT = 1.4  # of a list, in lines of text
_SIDES = ("top", "bottom", "left", "right")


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


def style_widgets(root: tk.Misc, scheme: Scheme, unit: int, line: int) -> None:
    """Set ttk's styles. `unit` is a normal line's height, and `line` that at the chosen size."""
    style = ttk.Style(root)
    style.theme_use("clam")  # the one built-in theme that takes our colours on every system
    for name, options in _options(scheme, unit, line).items():
        style.configure(name, **options)
    for name, states in _states(scheme).items():
        style.map(name, **states)
    root.option_add("*tearOff", False)
    lists = {"background": scheme.surface, "foreground": scheme.text}
    lists |= {"selectBackground": scheme.accent, "selectForeground": scheme.surface}
    for option, value in lists.items():
        root.option_add(f"*TCombobox*Listbox.{option}", value)


def _flat(colour: str) -> dict[str, Any]:
    return {"background": colour, "lightcolor": colour, "darkcolor": colour}


def _options(scheme: Scheme, unit: int, line: int) -> dict[str, dict[str, Any]]:
    background, surface, text = scheme.background, scheme.surface, scheme.text
    field = {"fieldbackground": surface, "insertcolor": text, "arrowcolor": text}
    shared = {"foreground": text, "bordercolor": scheme.border, "troughcolor": scheme.hover}
    shared |= {"selectbackground": scheme.accent, "selectforeground": surface}
    indicator = {"indicatorbackground": surface, "indicatorforeground": text}
    ticked = {"indicatorsize": line * 3 // 4, "focuscolor": "", **indicator}
    return {
        ".": _flat(background) | field | shared,
        "Title.TLabel": {"font": TITLE_FONT},
        "Heading.TLabel": {"font": HEADING_FONT},
        "Muted.TLabel": {"foreground": scheme.muted},
        "Good.TLabel": {"foreground": scheme.accent},
        "Warning.TLabel": {"foreground": scheme.warning},
        "Notice.TFrame": {"background": scheme.notice},
        "Notice.TLabel": {"background": scheme.notice},
        "TButton": _flat(surface) | {"padding": (unit * 2 // 3, unit // 4), "width": 0},
        "Accent.TButton": _flat(scheme.accent) | {"foreground": surface, "font": BOLD_FONT},
        "Large.Accent.TButton": {"font": HEADING_FONT, "padding": (unit * 2, unit * 2 // 3)},
        "Link.TButton": _flat(background)
        | {"foreground": scheme.accent, "bordercolor": background, "relief": "flat"}
        | {"padding": (unit // 3, unit // 8)},
        "Fault.Link.TButton": {"foreground": scheme.warning, "font": LINK_FONT, "padding": 0},
        "TMenubutton": _flat(surface)
        | {"padding": (unit // 2, unit // 4), "width": 0, "arrowsize": line // 4},
        "TCheckbutton": ticked,
        "TRadiobutton": ticked,
        "TEntry": {"padding": unit // 5},
        "TSpinbox": {"arrowsize": line * 2 // 3, "padding": unit // 8},
        "TCombobox": {"arrowsize": line * 4 // 5, "padding": unit // 8},
        "TScrollbar": {"background": scheme.border, "gripcount": 0, "arrowsize": unit * 4 // 5},
        "TProgressbar": {"background": scheme.accent},
        "Treeview": {"rowheight": round(line * ROW_HEIGHT), "background": surface},
        "Treeview.Heading": _flat(scheme.hover) | {"font": BOLD_FONT, "relief": "flat"},
    }


def _states(scheme: Scheme) -> dict[str, dict[str, Any]]:
    def by_state(disabled: str, active: str) -> dict[str, Any]:
        return dict.fromkeys(_flat(""), (("disabled", disabled), ("active", active)))

    usual = by_state(scheme.background, scheme.hover)
    indicator = {"indicatorbackground": [("disabled", scheme.hover)]}
    return {
        ".": {"background": usual["background"], "foreground": [("disabled", "#8a929d")]},
        **dict.fromkeys(("TButton", "TMenubutton"), usual),
        "Accent.TButton": by_state(scheme.hover, scheme.accent_hover),
        "TCheckbutton": indicator,
        "TRadiobutton": indicator,
        "TSpinbox": {"background": usual["background"]},
        "TCombobox": {
            "background": usual["background"],
            "fieldbackground": [("readonly", scheme.surface)],
            "foreground": [("readonly", scheme.text)],
        },
        "Treeview": {
            "background": [("selected", scheme.accent)],
            "foreground": [("selected", scheme.surface)],
        },
    }


def show_focus(root: tk.Tk) -> None:
    root.bind_all("<FocusIn>", lambda event: _frame(event.widget), add=True)


def _frame(widget: tk.Misc | str) -> None:
    if isinstance(widget, str | tk.Menu | tk.Tk | tk.Toplevel):  # a name is one of Tk's own dialogs
        return
    with suppress(tk.TclError):  # it may have gone since the event
        window = widget.winfo_toplevel()
        for side in _SIDES:
            edge = window.children.get(f"focus_{side}")
            (edge if isinstance(edge, _Edge) else _Edge(window, side)).lie_beside(widget)


class _Edge(tk.Frame):
    def __init__(self, window: tk.Misc, side: str) -> None:
        super().__init__(window, name=f"focus_{side}")
        self._side = side
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=scheme_of(self).focus)

    def lie_beside(self, widget: tk.Misc) -> None:
        thick = max(2, text_lines(self, 0.1))
        across = {"relwidth": 1, "width": 2 * thick, "height": thick, "x": -thick}
        down = {"relheight": 1, "width": thick}
        places = {
            "top": across | {"y": -thick},
            "bottom": across | {"rely": 1},
            "left": down | {"x": -thick},
            "right": down | {"relx": 1},
        }
        self.place_forget()
        self.place(places[self._side] | {"in": widget, "bordermode": "outside"})
        self.lift()
