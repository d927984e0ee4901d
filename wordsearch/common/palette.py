"""The colours of letters. Every pair has a contrast of at least 4.5:1."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """What a cell's colours say about it."""

    FOUND = auto()
    UNUSED = auto()
    PLAIN = auto()
    EMPTY = auto()
    SELECTED = auto()
    FIRST = auto()
    NEAR = auto()
    ODD = auto()
    DOUBTFUL = auto()
    TILE = auto()
    BLOCKED = auto()


class Colours(NamedTuple):
    foreground: str
    background: str
    bold: bool = True


Palette = Mapping[Role, Colours]

STANDARD: Palette = {
    Role.FOUND: Colours("#005a1e", "#b0e0e6"),
    Role.UNUSED: Colours("#c80000", "#ffffff", bold=False),
    Role.PLAIN: Colours("#1c2430", "#ffffff", bold=False),
    Role.EMPTY: Colours("#1c2430", "#f3f5f7", bold=False),
    Role.SELECTED: Colours("#ffffff", "#1b7a3d"),
    Role.FIRST: Colours("#ffe95c", "#07301a"),
    Role.NEAR: Colours("#3d2600", "#ffbf33"),
    Role.ODD: Colours("#ffffff", "#8a3b00"),
    Role.DOUBTFUL: Colours("#3d2600", "#fff0a8"),
    Role.TILE: Colours("#1c2430", "#fffaf0"),
    Role.BLOCKED: Colours("#ffffff", "#55606e"),
}

# Told apart by lightness and along the blue-yellow axis, never by red against green.
COLOUR_BLIND: Palette = {
    **STANDARD,
    Role.FOUND: Colours("#ffffff", "#0067a5"),
    Role.UNUSED: Colours("#4d4d4d", "#ffffff", bold=False),
    Role.SELECTED: Colours("#000000", "#f7ec5e"),
    Role.FIRST: Colours("#f7ec5e", "#000000"),
}

PALETTES = {"standard": STANDARD, "colour-blind": COLOUR_BLIND}


class Look(NamedTuple):
    """Everything that one cell shows."""

    text: str
    colours: Colours
    badge: str = ""
