"""The menu items for text size and colours, which apply to both games."""

import tkinter as tk
from typing import TypeVar

from wordsearch.common.state.preferences import Preferences, Setting
from wordsearch.common.widgets.menus import Entry, Item, Submenu, switch
from wordsearch.common.widgets.theme import PALETTE, TEXT_SIZE, TEXT_SIZES, apply_theme

T = TypeVar("T")

_PALETTES = {"&Colour-blind Palette": "colour-blind", "High-contrast &Dark Palette": "dark"}


def appearance_items(window: tk.Misc, preferences: Preferences) -> list[Entry]:
    def item(label: str, setting: Setting[T], value: T) -> Item:
        def choose(is_on: bool) -> None:
            preferences.set(setting, value if is_on or setting is TEXT_SIZE else setting.default)
            apply_theme(window, preferences)

        return switch(label, lambda: preferences.get(setting) == value, choose)

    names = ("&Normal", "&Large", "La&rger", "&Double")
    sizes = [item(name, TEXT_SIZE, size) for name, size in zip(names, TEXT_SIZES, strict=True)]
    palettes = [item(label, PALETTE, name) for label, name in _PALETTES.items()]
    return [Submenu("&Text Size", sizes), *palettes]
