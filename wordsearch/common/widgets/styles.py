"""How each kind of widget is coloured and padded."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from wordsearch.common.palette import Scheme

TITLE_FONT, HEADING_FONT, BOLD_FONT = "AppTitle", "AppHeading", "AppBold"
LINK_FONT, STRUCK_FONT = "AppLink", "AppStruck"
ROW_HEIGHT = 1.4  # of a list, in lines of text


def style_widgets(root: tk.Misc, scheme: Scheme, unit: int, line: int) -> None:
    """`unit` is the height of a normal line, and `line` that of one at the chosen size."""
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
