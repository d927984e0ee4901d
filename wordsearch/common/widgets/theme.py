"""The app's look. Sizes follow the font, so they suit any screen."""

import os
import sys
import tkinter as tk
from contextlib import suppress
from tkinter import ttk

BACKGROUND = "#f3f5f7"
SURFACE = "#ffffff"
BORDER = "#c5ccd4"
TEXT = "#1c2430"
MUTED = "#55606e"
ACCENT = "#14602f"
WARNING = "#b00020"
NOTICE = "#fff4d6"
_HOVER = "#e4e9ee"

TITLE_FONT, HEADING_FONT, BOLD_FONT = "AppTitle", "AppHeading", "AppBold"


def become_dpi_aware() -> None:
    """Stop Windows from stretching the window into a blur. Call before creating Tk."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)


def em(widget: tk.Misc, lines: float = 1) -> int:
    """The height of so many lines of text, in pixels."""
    return round(lines * int(widget.tk.call("font", "metrics", "TkDefaultFont", "-linespace")))


def font_family(widget: tk.Misc) -> str:
    return str(widget.tk.call("font", "configure", "TkDefaultFont", "-family"))


def apply_theme(root: tk.Tk) -> None:
    _make_fonts(root)
    _style_widgets(root)
    for option, colour in {
        "*Menu.background": BACKGROUND,
        "*Menu.foreground": TEXT,
        "*Menu.activeBackground": ACCENT,
        "*Menu.activeForeground": SURFACE,
        "*Menu.relief": "flat",
        "*Menu.activeBorderWidth": "0",
    }.items():
        if root.tk.call("tk", "windowingsystem") == "x11":  # elsewhere menus are native
            root.option_add(option, colour)
    root.option_add("*tearOff", False)
    root.configure(background=BACKGROUND)


def set_icon(root: tk.Tk) -> tk.PhotoImage:
    """Give every window the icon, and return its picture."""
    folder = os.path.dirname(__file__)
    picture = tk.PhotoImage(master=root, file=os.path.join(folder, "icon-small.png"))
    if sys.platform == "win32":  # which scales a picture badly
        root.iconbitmap(default=os.path.join(folder, "icon.ico"))
    else:
        root.iconphoto(True, picture)
    return picture


def _make_fonts(root: tk.Tk) -> None:
    size = max(10, int(root.tk.call("font", "actual", "TkDefaultFont", "-size")))
    for name in ("TkDefaultFont", "TkTextFont", "TkHeadingFont"):
        root.tk.call("font", "configure", name, "-size", size)
    for name, scale in ((TITLE_FONT, 2.2), (HEADING_FONT, 1.4), (BOLD_FONT, 1)):
        options = ("-family", font_family(root), "-size", round(size * scale), "-weight", "bold")
        root.tk.call("font", "create", name, *options)


def _style_widgets(root: tk.Tk) -> None:
    unit = em(root)
    style = ttk.Style(root)
    style.theme_use("clam")  # the one built-in theme that takes our colours on every system
    style.configure(".", background=BACKGROUND, foreground=TEXT, bordercolor=BORDER)
    style.configure(".", lightcolor=BACKGROUND, darkcolor=BACKGROUND, troughcolor=_HOVER)
    style.configure(".", selectbackground=ACCENT, selectforeground=SURFACE, arrowsize=unit * 4 // 5)
    style.map(".", background=[("disabled", BACKGROUND), ("active", _HOVER)])

    style.configure("Title.TLabel", font=TITLE_FONT)
    style.configure("Heading.TLabel", font=HEADING_FONT)
    style.configure("Muted.TLabel", foreground=MUTED)
    style.configure("Good.TLabel", foreground=ACCENT)
    style.configure("Warning.TLabel", foreground=WARNING)
    style.configure("Notice.TFrame", background=NOTICE)
    style.configure("Notice.TLabel", background=NOTICE)

    style.configure("TButton", background=SURFACE, padding=(unit * 2 // 3, unit // 4), width=0)
    style.configure("TButton", lightcolor=SURFACE, darkcolor=SURFACE)
    style.configure("Accent.TButton", background=ACCENT, foreground=SURFACE, font=BOLD_FONT)
    style.configure("Accent.TButton", lightcolor=ACCENT, darkcolor=ACCENT, focuscolor=SURFACE)
    style.map("Accent.TButton", background=[("disabled", BORDER), ("active", "#1b7a3d")])
    style.configure("Large.Accent.TButton", font=HEADING_FONT, padding=(unit * 2, unit * 2 // 3))
    style.configure("Link.TButton", foreground=ACCENT, background=BACKGROUND, relief="flat")
    style.configure("Link.TButton", bordercolor=BACKGROUND, padding=(unit // 3, unit // 8))
    style.configure("Link.TButton", lightcolor=BACKGROUND, darkcolor=BACKGROUND)
    style.configure("TMenubutton", background=SURFACE, padding=(unit // 2, unit // 4), width=0)
    style.configure("TMenubutton", lightcolor=SURFACE, darkcolor=SURFACE, arrowsize=unit // 4)
    style.configure("TCheckbutton", indicatorsize=unit * 3 // 4)
    style.configure("TEntry", padding=unit // 5)
    style.configure("TSpinbox", arrowsize=unit * 2 // 3, padding=unit // 8)
    style.configure("TCombobox", arrowsize=unit * 4 // 5, padding=unit // 8)
    style.map("TCombobox", fieldbackground=[("readonly", SURFACE)], foreground=[("readonly", TEXT)])
    style.configure("TScrollbar", background=BORDER, gripcount=0, arrowsize=unit * 4 // 5)
    style.configure("TProgressbar", background=ACCENT)
    style.configure("Sash", sashthickness=unit // 3, gripcount=0)

    style.configure("Treeview", rowheight=em(root, 1.4), background=SURFACE)
    style.configure("Treeview.Heading", background=_HOVER, font=BOLD_FONT, relief="flat")
    style.map("Treeview", background=[("selected", ACCENT)], foreground=[("selected", SURFACE)])


class WrappingLabel(ttk.Label):
    """A label whose text wraps to the width that it is given."""

    def __init__(self, parent: tk.Misc, text: str = "", style: str = "TLabel") -> None:
        super().__init__(parent, text=text, style=style, width=1, wraplength=em(parent, 18))
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width))
