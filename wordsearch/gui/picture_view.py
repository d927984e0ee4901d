"""The user's own picture, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from wordsearch.common.point import Point
from wordsearch.common.widgets.flowing import FlowRow
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.picture_canvas import CHOSEN_COLOUR, PictureCanvas
from wordsearch.common.widgets.theme import em
from wordsearch.solution import Match
from wordsearch.state.session import Session
from wordsearch.writing.outline import outline
from wordsearch.writing.ringed_picture import (
    DONE_COLOUR,
    FOUND_COLOUR,
    HALO_COLOUR,
    NEAR_COLOUR,
    RING_RADIUS,
)

_MAX_RINGS = 600  # as many as can be told apart
_LIT, _DOUBTFUL = "#ff2d95", "#ffd000"  # both plain to see on paper and on ink


class PictureView(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        on_click: Callable[[Point], object],
        point_out: Action,
        save: Action,
        turn: Callable[[int], object],
    ) -> None:
        gap = em(parent, 0.5)
        super().__init__(parent, padding=(gap, gap, 0, 0))
        self._links = FlowRow(self, is_centred=True)
        self._links.pack(side="bottom", fill="x", pady=(0, em(self, 0.2)))
        links: dict[str, Action] = {
            "Save picture…": save,
            "Wrong grid?": point_out,
            "Turn left": lambda: turn(-1),
            "Turn right": lambda: turn(1),
        }
        self._save, *self._rereading = (
            ttk.Button(self._links, text=text, style="Link.TButton", command=action)
            for text, action in links.items()
        )
        self.canvas = _Ringed(self, on_click)
        self.canvas.pack(fill="both", expand=True)

    def refresh(self, session: Session) -> None:
        if picture := session.document.picture:
            self.canvas.session = session
            saving = [self._save] if session.answers.can_show_answers else []
            self._links.show([*saving, *self._rereading])
            self.canvas.show(picture.image, picture.box_round(picture.places, margin=0.9))


class _Ringed(PictureCanvas):
    session: Session

    def __init__(self, parent: tk.Misc, on_click: Callable[[Point], object]) -> None:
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

        def ring(match: Match, colour: str, width: int, tag: str) -> None:
            for line in outline(match, RING_RADIUS):
                if len(spots := self.on_screen(picture.spots(line))) > 1:
                    self.create_line(spots, fill=colour, width=width, tags=tag)

        def circle(cell: Point, colour: str, width: int, tag: str) -> None:
            ring(Match.through([cell]), colour, width, tag)

        answers = session.answers
        for match in answers.ringed_quietly[:_MAX_RINGS]:
            ring(match, DONE_COLOUR, 1, "done")
        for match in answers.ringed[:_MAX_RINGS]:
            if answers.done:  # so that it stands out from the pen
                ring(match, HALO_COLOUR, 4 * thin, "halo")
            ring(match, FOUND_COLOUR, 2 * thin if answers.done else thin, "found")
        for cell in session.document.doubts:
            circle(cell, _DOUBTFUL, thin, "doubtful")
        highlight = session.answers.highlight
        if highlight.match:
            ring(highlight.match, NEAR_COLOUR if highlight.miss else _LIT, 2 * thin, "lit")
        for point in highlight.roles.keys() - set(
            highlight.match.points if highlight.match else ()
        ):
            circle(point, _LIT, thin, "lit")
        if cursor := session.typist.cursor if session.typist else session.answers.selection.cell:
            circle(cursor, CHOSEN_COLOUR, 2 * thin, "cursor")
