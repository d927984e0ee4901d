"""The user's own picture, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordsearch.common.picture import Cell
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.picture_canvas import PictureCanvas
from wordsearch.common.widgets.theme import em
from wordsearch.state.session import Session
from wordsearch.writing.ringed_picture import FOUND_COLOUR, NEAR_COLOUR

_LIT, _CURSOR, _DOUBTFUL = "#ff2d95", "#1a66d9", "#ffd000"  # all plain to see on paper and on ink


class PictureView(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, on_click: Callable[[Cell], object], point_out: Action, save: Action
    ) -> None:
        gap = em(parent, 0.5)
        super().__init__(parent, padding=(gap, gap, 0, 0))
        row = ttk.Frame(self)
        row.pack(side="bottom")
        for text, action in (("Save picture…", save), ("Wrong grid?", point_out)):
            ttk.Button(row, text=text, style="Link.TButton", command=action).pack(side="left")
        self.canvas = _Ringed(self, on_click)
        self.canvas.pack(fill="both", expand=True)

    def refresh(self, session: Session) -> None:
        if picture := session.document.picture:
            self.canvas.session = session
            self.canvas.show(picture.image, picture.box_round(picture.places, margin=0.9))


class _Ringed(PictureCanvas):
    session: Session

    def __init__(self, parent: tk.Misc, on_click: Callable[[Cell], object]) -> None:
        super().__init__(parent)

        def click(event: "tk.Event[tk.Canvas]") -> None:
            picture = self.session.document.picture
            if cell := picture and picture.cell_at(self.in_picture(event.x, event.y)):
                on_click(cell)

        self.bind("<Button-1>", click)

    def decorate(self) -> None:
        session, thin = self.session, max(2, em(self, 0.11))
        if not (picture := session.document.picture):
            return

        def ring(cells: list[Cell], colour: str, width: int, tag: str) -> None:
            if spots := self.on_screen(picture.ring(cells)):
                self.create_polygon(spots, outline=colour, fill="", width=width, tags=tag)

        for match in session.answers.shown_matches():
            ring([*match.points], FOUND_COLOUR, thin, "found")
        for cell in session.document.doubts:
            ring([cell], _DOUBTFUL, thin, "doubtful")
        spotlight = session.answers.spotlight
        ring([*spotlight.focus], NEAR_COLOUR if spotlight.miss else _LIT, 2 * thin, "lit")
        for point in spotlight.roles.keys() - set(spotlight.focus):
            ring([point], _LIT, thin, "lit")
        if cursor := session.typist.cursor if session.typist else session.answers.selection.cell:
            ring([cursor], _CURSOR, 2 * thin, "cursor")
