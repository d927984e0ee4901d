"""The fonts that pages are set in, each with its notice. The small edition has none of them."""

from pathlib import Path

USUAL, FOR_EARLY_READERS = "LiberationSans", "Andika"
FAMILIES = {
    USUAL: ("Arial", "Liberation Sans", "Helvetica"),
    FOR_EARLY_READERS: ("Andika", "Comic Sans MS", "Chalkboard SE"),  # all with a one-storey a
}
"""The installed fonts that can stand in for each, the best first."""
WIDTHS = {USUAL: 1.0, FOR_EARLY_READERS: 1.1}
"""How wide a line in each font can be, against the same line in Arial."""


def font_file(font: str, is_bold: bool) -> Path:
    return Path(__file__).with_name(f"{font}-{'Bold' if is_bold else 'Regular'}.ttf")
