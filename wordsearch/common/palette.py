"""The colours of letters and of the window round them. Text has a contrast of at least 4.5:1.

Green is an answer, amber is a doubt, and all else is grey.
"""

from collections.abc import Mapping
from colorsys import hls_to_rgb
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """What a cell's colours say about it."""

    FOUND = auto()
    UNUSED = auto()
    PLAIN = auto()
    DONE = auto()
    FILLED = auto()
    POINTED = auto()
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
    Role.DONE: Colours("#005a1e", "#e2f2f5"),
    Role.FILLED: Colours("#55209a", "#e6d8fb"),
    Role.POINTED: Colours("#005a1e", "#a5e6bd"),
    Role.SELECTED: Colours("#07301a", "#7cd6a0"),
    Role.FIRST: Colours("#ffffff", "#14602f"),
    Role.NEAR: Colours("#3d2600", "#ffe2a3"),
    Role.ODD: Colours("#3d2600", "#f5a623"),
    Role.DOUBTFUL: Colours("#5c3a00", "#ffe9ad"),
    Role.HINTED: Colours("#1c2430", "#e7f6ec", bold=False),
    Role.TILE: Colours("#1c2430", "#eceff3"),
    Role.BLOCKED: Colours("#ffffff", "#667180"),
}

# Told apart by lightness and along the blue-yellow axis, never by red against green.
COLOUR_BLIND: Palette = {
    **STANDARD,
    Role.FOUND: Colours("#002a52", "#8fc4f5"),
    Role.UNUSED: Colours("#4d4d4d", "#ffffff", bold=False),
    Role.DONE: Colours("#002a52", "#e0edfa"),
    Role.POINTED: Colours("#000000", "#fbf5a8"),
    Role.SELECTED: Colours("#000000", "#f7ec5e"),
    Role.FIRST: Colours("#f7ec5e", "#000000"),
    Role.HINTED: Colours("#1c2430", "#e4ecf7", bold=False),
}

DARK: Palette = {
    Role.FOUND: Colours("#b4f5c8", "#27505c"),
    Role.UNUSED: Colours("#f09494", "#23272e", bold=False),
    Role.PLAIN: Colours("#e4e8ee", "#23272e", bold=False),
    Role.DONE: Colours("#b4f5c8", "#27363e"),
    Role.FILLED: Colours("#f0e2ff", "#533a80"),
    Role.POINTED: Colours("#e2ffeb", "#2b6645"),
    Role.SELECTED: Colours("#ffffff", "#2c7d4e"),
    Role.FIRST: Colours("#07301a", "#8fe3ae"),
    Role.NEAR: Colours("#ffeec2", "#6b5018"),
    Role.ODD: Colours("#2b1a00", "#f5b544"),
    Role.DOUBTFUL: Colours("#ffe29a", "#54411a"),
    Role.HINTED: Colours("#e4e8ee", "#2a3d34", bold=False),
    Role.TILE: Colours("#e4e8ee", "#363c46"),
    Role.BLOCKED: Colours("#e4e8ee", "#14171b"),
}

# Every contrast here is at least 7:1.
HIGH_CONTRAST: Palette = {
    Role.FOUND: Colours("#b6ffc8", "#0b4a2a"),
    Role.UNUSED: Colours("#ff9a9a", "#000000", bold=False),
    Role.PLAIN: Colours("#ffffff", "#000000", bold=False),
    Role.DONE: Colours("#b6ffc8", "#072415"),
    Role.FILLED: Colours("#f0e2ff", "#4a2580"),
    Role.POINTED: Colours("#000000", "#b6ffc8"),
    Role.SELECTED: Colours("#000000", "#6ff09a"),
    Role.FIRST: Colours("#000000", "#ffffff"),
    Role.NEAR: Colours("#000000", "#ffbf33"),
    Role.ODD: Colours("#ffffff", "#8a3b00"),
    Role.DOUBTFUL: Colours("#000000", "#fff0a8"),
    Role.HINTED: Colours("#ffffff", "#2e3540", bold=False),
    Role.TILE: Colours("#ffffff", "#333a45"),
    Role.BLOCKED: Colours("#000000", "#aab3bf"),
}

_HUE_STEP = 0.382  # of the colour wheel; the golden angle keeps any run of hues far apart


def word_colours(number: int, palette: Palette) -> Colours:
    """The colours of one word among those that a player has found."""
    is_dark = palette is DARK or palette is HIGH_CONTRAST
    lightness = (0.22 if is_dark else 0.8) + 0.025 * (number % 3)  # for hues that come near
    channels = hls_to_rgb((0.33 + number * _HUE_STEP) % 1, lightness, 0.5 if is_dark else 0.65)
    background = "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
    return Colours(palette[Role.PLAIN].foreground, background)


class Scheme(NamedTuple):
    """All the colours of the window."""

    letters: Palette = STANDARD
    is_dark: bool = False
    background: str = "#f5f6f8"
    surface: str = "#ffffff"
    """The background of panels, fields and buttons."""
    hover: str = "#eaedf1"
    line: str = "#e2e6eb"
    """The edge of a panel. That of a control is its `border`."""
    border: str = "#ccd2da"
    text: str = "#1c2430"
    muted: str = "#5b6675"
    disabled: str = "#9aa2ad"
    accent: str = "#14602f"
    accent_hover: str = "#1b7a3d"
    chosen: str = "#dcefe2"
    """The background of a selected row or text."""
    warning: str = "#b00020"
    notice: str = "#fff4d6"
    focus: str = "#2a8a4d"


SCHEMES = {
    "light": Scheme(),
    "colour-blind": Scheme(COLOUR_BLIND, chosen="#dde9f7", focus="#1a66d9"),
    "soft-dark": Scheme(
        DARK,
        is_dark=True,
        background="#191c21",
        surface="#23272e",
        hover="#31363f",
        line="#31363f",
        border="#4a515d",
        text="#e4e8ee",
        muted="#a7b0bd",
        disabled="#6b7380",
        accent="#7cd6a0",
        accent_hover="#a5e6bd",
        chosen="#2a4236",
        warning="#ff9f9f",
        notice="#3f361e",
        focus="#7cd6a0",
    ),
    "dark": Scheme(
        HIGH_CONTRAST,
        is_dark=True,
        background="#15181d",
        surface="#000000",
        hover="#333a45",
        line="#aab3bf",
        border="#aab3bf",
        text="#ffffff",
        muted="#c6cdd8",
        disabled="#8a929d",
        accent="#6ff09a",
        accent_hover="#b6ffc8",
        chosen="#0a3d23",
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
    role: Role
    badge: str = ""
    stickers: tuple[Sticker, ...] = ()
