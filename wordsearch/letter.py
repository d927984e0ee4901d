"""One cell as the user sees it."""

from typing import TYPE_CHECKING, Self

from wordsearch.common.palette import STANDARD, Look, Palette, Role, word_colours

if TYPE_CHECKING:
    import tkinter


class Letter:
    """A cell's character and whether a found word uses it."""

    __slots__ = ("badge", "char", "found", "role", "word_number")

    def __init__(self, char: str, found: bool = False) -> None:
        self.char = char
        self.found = found
        self.role: Role | None = None
        self.badge = ""
        self.word_number: int | None = None
        """In play, the number of the found word through this cell, which picks its colour."""

    def mark_found(self) -> None:
        self.found = True

    def show_as(self, role: Role | None, badge: str = "") -> Self:
        """Take other colours than green and red, and perhaps a small mark in the corner."""
        self.role, self.badge = role, badge
        return self

    def look(self, palette: Palette = STANDARD) -> Look:
        role = self.role or (Role.FOUND if self.found else Role.UNUSED)
        colours = palette[role]
        if role is Role.FOUND and self.word_number is not None:
            colours = word_colours(self.word_number, palette)
        return Look(self.char, colours, role, self.badge)

    def make_label(
        self,
        parent: "tkinter.Misc",
        palette: Palette = STANDARD,
        fonts: tuple[str, str] = ("Helvetica 14", "Helvetica 14 bold"),
    ) -> "tkinter.Label":
        """This letter's Label: bold green on powder blue if found, otherwise red on white."""
        import tkinter  # not at the top, since solving must work without it

        label = tkinter.Label(parent)
        self.colour_label(label, palette, fonts)
        return label

    def colour_label(
        self, label: "tkinter.Label", palette: Palette, fonts: tuple[str, str]
    ) -> None:
        """Make a Label show this letter. `fonts` are a plain one and a bold one."""
        text, (foreground, background, bold), *_ = self.look(palette)
        label.configure(text=text, fg=foreground, bg=background, font=fonts[bold])
