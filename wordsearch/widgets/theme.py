"""The app's look: its fonts, and the scheme of colours in use. Sizes follow the font."""

import os
import sys
import tkinter as tk
from contextlib import suppress
from tkinter import ttk

from wordsearch.common.palette import SCHEMES, Scheme
from wordsearch.state.store import Preferences, Setting
from wordsearch.widgets.inputs import is_x11
from wordsearch.widgets.styles import (
    BOLD_FONT,
    GROUND_STATES,
    HEADING_FONT,
    SMALL_FONT,
    STRUCK_FONT,
    TITLE_FONT,
    style_widgets,
)

TEXT_SIZES = (100, 125, 150, 200)  # per cent
TEXT_SIZE = Setting("text_size", TEXT_SIZES[0], lambda size: size in TEXT_SIZES)
PALETTE = Setting("palette", "system", lambda name: name in SCHEMES)

_SYSTEM_IS_DARK = Setting("system_is_dark", False)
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
# Headings stay a step above the text. Doubled as well, they would crowd it out.
_FONT_STEPS = {BOLD_FONT: 0, HEADING_FONT: 0.45, TITLE_FONT: 1, SMALL_FONT: -0.15, STRUCK_FONT: 0}
_LEAST_POINTS = 10
_STYLED = ("TLabel", "TFrame", "TButton", "TMenubutton", "TCheckbutton", "TEntry", "TCombobox")
_WINDOWS_THEME = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
_WINDOWS_DARK_TITLE_BAR = 20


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


def text_width(widget: tk.Misc, text: str, font: str = "TkDefaultFont") -> int:
    return int(widget.tk.call("font", "measure", font, "-displayof", widget, text))


def font_family(widget: tk.Misc) -> str:
    return str(widget.tk.call("font", "configure", "TkDefaultFont", "-family"))


def scheme_of(widget: tk.Misc) -> Scheme:
    return SCHEMES[str(widget.tk.call("set", "::app_palette"))]


def ground_of(widget: tk.Misc) -> str:
    """The colour that a widget stands on."""
    return str(getattr(scheme_of(widget), _ground_name(widget)))


def start_theme(root: tk.Tk, preferences: Preferences) -> None:
    """Set the start screen's look, and follow the system's light or dark on each return to it."""

    def take_ground(event: "tk.Event[tk.Misc]") -> None:
        if isinstance(event.widget, ttk.Widget):  # and not a part of one of Tk's own dialogs
            event.widget.state([GROUND_STATES[_ground_name(event.widget)]])

    def follow_system() -> None:
        if SCHEMES[_palette_name(root, preferences)] is not scheme_of(root):
            apply_theme(root, preferences)

    _make_fonts(root)
    apply_theme(root, preferences, is_launch=True)
    for kind in (*_STYLED, "TSpinbox", "TScrollbar", "TProgressbar"):
        root.bind_class(kind, "<Map>", take_ground)
    follow = root.register(follow_system)
    for kind in ("Toplevel", root.winfo_class()):
        root.bind_class(kind, "<FocusOut>", f"bind {kind} <FocusIn> {follow}")  # not at the launch
        root.bind_class(kind, "<Map>", lambda event: _colour_title_bar(event.widget))


def apply_theme(widget: tk.Misc, preferences: Preferences, is_launch: bool = False) -> None:
    """Set the look of every window. A widget that ttk does not style has a `restyle` method."""
    root = widget.nametowidget(".")
    root.tk.call("set", "::app_palette", _palette_name(root, preferences, is_launch))
    points = int(root.tk.call("font", "configure", _NORMAL_FONT, "-size"))
    for name, step in (dict.fromkeys(_SYSTEM_FONTS, 0.0) | _FONT_STEPS).items():
        size = round(points * (preferences.get(TEXT_SIZE) / 100 + step))
        root.tk.call("font", "configure", name, "-size", size)
    style_widgets(root, scheme_of(root), em(root), text_lines(root), is_launch)
    _restyle(root)


def system_is_dark(root: tk.Misc) -> bool:
    """Whether the desktop asks programs to be dark. One that cannot say is light."""
    with suppress(OSError, tk.TclError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _WINDOWS_THEME) as key:
                return not winreg.QueryValueEx(key, "AppsUseLightTheme")[0]
        if sys.platform == "darwin":
            return bool(root.tk.call("tk::unsupported::MacWindowStyle", "isdark", "."))
        if not any(os.access(f"{folder}/gsettings", os.X_OK) for folder in os.get_exec_path()):
            return False
        setting = ("org.gnome.desktop.interface", "color-scheme")  # which KDE keeps in step too
        return "dark" in str(root.tk.call("exec", "gsettings", "get", *setting, "2>/dev/null"))
    return False


def set_icon(root: tk.Tk) -> None:
    """Give every window the icon."""
    folder = os.path.dirname(__file__)
    if sys.platform == "win32":  # which scales a picture badly
        root.iconbitmap(default=os.path.join(folder, "icon.ico"))
    elif sys.platform != "darwin":
        path = os.path.join(folder, "icon-small.png")
        root.iconphoto(True, tk.PhotoImage(master=root, file=path))
    elif not hasattr(sys, "frozen"):  # this is the Dock's icon, and the built app has its own
        root.iconphoto(True, tk.PhotoImage(master=root, file=os.path.join(folder, "icon.png")))


def _palette_name(root: tk.Misc, preferences: Preferences, is_launch: bool = False) -> str:
    if (chosen := preferences.get(PALETTE)) in SCHEMES:
        return chosen
    if not (is_launch and is_x11(root)):  # where asking takes a process, so the last answer serves
        preferences.set(_SYSTEM_IS_DARK, system_is_dark(root))
    return "soft-dark" if preferences.get(_SYSTEM_IS_DARK) else "light"


def _ground_name(widget: tk.Misc) -> str:
    """A widget that is not of its window's colour has a `ground`, which names its own."""
    if not widget.master or isinstance(widget, tk.Toplevel):
        return "background"
    return getattr(widget.master, "ground", "") or _ground_name(widget.master)


def _make_fonts(root: tk.Misc) -> None:
    tcl, family = root.tk, font_family(root)
    points = max(_LEAST_POINTS, int(tcl.call("font", "actual", "TkDefaultFont", "-size")))
    tcl.call("font", "create", _NORMAL_FONT, "-family", family, "-size", points)
    # Measured once, since Tk loads a font that no widget uses every time it is asked about.
    tcl.call("set", "::app_normal_line", tcl.call("font", "metrics", _NORMAL_FONT, "-linespace"))
    for name in (TITLE_FONT, HEADING_FONT, BOLD_FONT):
        tcl.call("font", "create", name, "-family", family, "-weight", "bold")
    tcl.call("font", "create", SMALL_FONT, "-family", family)
    tcl.call("font", "create", STRUCK_FONT, "-family", family, "-overstrike", True)


def _restyle(widget: tk.Misc) -> None:
    if isinstance(widget, tk.Tk | tk.Toplevel | tk.Canvas):
        widget.configure(background=ground_of(widget))
        _colour_title_bar(widget)
    elif isinstance(widget, ttk.Combobox):  # Tk makes its list again when that is next needed
        widget.tk.call("destroy", f"{widget}.popdown")
    if isinstance(widget, ttk.Entry):  # or its text stays where the old size put it
        widget.configure(font=widget.cget("font"))
    if restyle := getattr(widget, "restyle", None):
        restyle()
    for child in list(widget.children.values()):
        _restyle(child)


def _colour_title_bar(window: tk.Misc) -> None:
    """Only on Windows does the title bar stay light unless it is told."""
    if sys.platform == "win32" and isinstance(window, tk.Tk | tk.Toplevel):
        from ctypes import byref, c_int, c_void_p, windll

        frame, is_dark = c_void_p(int(window.wm_frame(), 16)), c_int(scheme_of(window).is_dark)
        with suppress(AttributeError, OSError):
            windll.dwmapi.DwmSetWindowAttribute(frame, _WINDOWS_DARK_TITLE_BAR, byref(is_dark), 4)
