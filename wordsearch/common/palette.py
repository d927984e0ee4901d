"""The colours of letters and of the window round them. Text has a contrast of at least 4.5:1."""

from collections.abc import Mapping
from colorsys import hls_to_rgb
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """What a cell's colours say about it."""

    FOUND = auto()
    UNUSED = auto()
    PLAIN = auto()
    EMPTY = auto()
    FILLED = auto()
    SELECTED = auto()
    FIRST = auto()
    NEAR = auto()
    ODD = auto()
    DOUBTFUL = auto()
    HINTED = auto()
    TILE = auto()
    BLOCKED = auto()


class Colours(NamedTuple):
    """The colours and weight of one letter."""

    foreground: str
    background: str
    bold: bool = True


Palette = Mapping[Role, Colours]

STANDARD: Palette = {
    Role.FOUND: Colours("#005a1e", "#b0e0e6"),
    Role.UNUSED: Colours("#c80000", "#ffffff", bold=False),
    Role.PLAIN: Colours("#1c2430", "#ffffff", bold=False),
    Role.EMPTY: Colours("#1c2430", "#f3f5f7", bold=False),
    Role.FILLED: Colours("#55209a", "#e6d8fb"),
    Role.SELECTED: Colours("#ffffff", "#1b7a3d"),
    Role.FIRST: Colours("#ffe95c", "#07301a"),
    Role.NEAR: Colours("#3d2600", "#ffbf33"),
    Role.ODD: Colours("#ffffff", "#8a3b00"),
    Role.DOUBTFUL: Colours("#3d2600", "#fff0a8"),
    Role.HINTED: Colours("#1c2430", "#ffe3b8", bold=False),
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

# Every contrast here is at least 7:1.
DARK: Palette = {
    Role.FOUND: Colours("#b6ffc8", "#0b4a2a"),
    Role.UNUSED: Colours("#ff9a9a", "#000000", bold=False),
    Role.PLAIN: Colours("#ffffff", "#000000", bold=False),
    Role.EMPTY: Colours("#ffffff", "#15181d", bold=False),
    Role.FILLED: Colours("#f0e2ff", "#4a2580"),
    Role.SELECTED: Colours("#000000", "#6ff09a"),
    Role.FIRST: Colours("#000000", "#ffffff"),
    Role.NEAR: Colours("#000000", "#ffbf33"),
    Role.ODD: Colours("#ffffff", "#8a3b00"),
    Role.DOUBTFUL: Colours("#000000", "#fff0a8"),
    Role.HINTED: Colours("#ffffff", "#5a3c00", bold=False),
    Role.TILE: Colours("#ffffff", "#000000"),
    Role.BLOCKED: Colours("#000000", "#aab3bf"),
}

_HUE_STEP = 0.382  # of the colour wheel; the golden angle keeps any run of hues far apart


def word_colours(number: int, palette: Palette) -> Colours:
    """The colours of one word among those that a player has found."""
    lightness = (0.15 if palette is DARK else 0.72) + 0.05 * (number % 3)  # for hues that come near
    channels = hls_to_rgb((0.33 + number * _HUE_STEP) % 1, lightness, 0.85)
    background = "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
    return Colours(palette[Role.PLAIN].foreground, background)


class Scheme(NamedTuple):
    """All the colours of the window."""

    letters: Palette = STANDARD
    ring: str = "#17753a"
    grid_lines: str = "#dde2e8"
    background: str = "#f3f5f7"
    surface: str = "#ffffff"
    """The background of fields, lists and buttons."""
    hover: str = "#e4e9ee"
    border: str = "#c5ccd4"
    text: str = "#1c2430"
    muted: str = "#55606e"
    accent: str = "#14602f"
    accent_hover: str = "#1b7a3d"
    warning: str = "#b00020"
    notice: str = "#fff4d6"
    focus: str = "#1a66d9"


SCHEMES = {
    "standard": Scheme(),
    "colour-blind": Scheme(COLOUR_BLIND, ring="#e69f00"),
    "dark": Scheme(
        DARK,
        ring="#6ff09a",
        grid_lines="#454c57",
        background="#15181d",
        surface="#000000",
        hover="#333a45",
        border="#aab3bf",
        text="#ffffff",
        muted="#c6cdd8",
        accent="#6ff09a",
        accent_hover="#b6ffc8",
        warning="#ffabab",
        notice="#403200",
        focus="#5cc8ff",
    ),
}


class Sticker(NamedTuple):
    """Small print in an upper corner: the left if it has its own colours, and else the right."""

    text: str
    colours: Colours | None = None


class Look(NamedTuple):
    """Everything that one cell shows."""

    text: str
    colours: Colours
    badge: str = ""
    stickers: tuple[Sticker, ...] = ()
