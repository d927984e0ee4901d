"""The user's own picture, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from wordsearch.gui.side_panel import FileActions
from wordsearch.photos.ringed_picture import (
    DONE_COLOUR,
    FOUND_COLOUR,
    HALO_COLOUR,
    NEAR_COLOUR,
    RING_RADIUS,
)
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import outline, round_block
from wordsearch.state.app_state import PHOTO_LAYOUTS, AppState
from wordsearch.state.session import Session
from wordsearch.widgets.flowing import FlowRow
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.picture_canvas import CHOSEN_COLOUR, PictureCanvas
from wordsearch.widgets.theme import em

_MAX_RINGS = 600  # as many as can be told apart
_LIT, _DOUBTFUL = "#ff2d95", "#ffd000"  # both plain to see on paper and on ink


class PictureBar(FlowRow):
    """Chooses between the picture and the grid, and offers what can be done with the picture."""

    def __init__(self, parent: tk.Misc, state: AppState, actions: FileActions) -> None:
        super().__init__(parent, is_centred=True)
        self._chosen = tk.StringVar(self)
        self._layouts = [
            ttk.Radiobutton(
                self,
                text=layout,
                value=layout,
                variable=self._chosen,
                command=partial(state.set_photo_layout, layout),
            )
            for layout in PHOTO_LAYOUTS
        ]
        links: dict[str, Action] = {
            "Save picture…": actions.save_picture,
            "Wrong grid?": actions.point_out_grid,
            "Turn left": partial(actions.turn_picture, -1),
            "Turn right": partial(actions.turn_picture, 1),
        }
        self._save, *self._rereading = (
            ttk.Button(self, text=text, style="Link.TButton", command=action)
            for text, action in links.items()
        )

    def refresh(self, session: Session, layout: str) -> None:
        self._chosen.set(layout)
        saving = [self._save] if session.answers.can_show_answers else []
        self.show([*self._layouts, *([] if layout == "Grid" else [*saving, *self._rereading])])


class PictureView(PictureCanvas):
    """The picture with its rings. In play, a word can be dragged on it as on the grid."""

    _session: Session

    def __init__(self, parent: tk.Misc, on_click: Callable[[Point], object]) -> None:
        super().__init__(parent)
        self._on_click = on_click
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", lambda _: self._release())

    def refresh(self, session: Session) -> None:
        self._session = session
        if picture := session.document.picture:
            self.show(picture.image, picture.box_round(picture.places, margin=0.9))
        else:
            self.clear()

    def _cell_under(self, event: "tk.Event[tk.Canvas]") -> Point | None:
        picture = self._session.document.picture
        return picture and picture.cell_at(self.in_picture(event.x, event.y))

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        if cell := self._cell_under(event):
            (self._session.marker.press if self._session.is_played else self._on_click)(cell)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._session.is_played and (cell := self._cell_under(event)):
            self._session.marker.move(cell)

    def _release(self) -> None:
        if self._session.is_played:
            self._session.marker.release()

    def decorate(self) -> None:
        session, thin = self._session, max(2, em(self, 0.11))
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
        if len(edge := self.on_screen(picture.spots(round_block(*highlight.part)))) > 2:
            self.create_polygon(edge, fill="", outline=NEAR_COLOUR, width=2 * thin, tags="hint")
        if highlight.match:
            ring(highlight.match, NEAR_COLOUR if highlight.miss else _LIT, 2 * thin, "lit")
        for point in highlight.roles.keys() - set(
            highlight.match.points if highlight.match else ()
        ):
            circle(point, _LIT, thin, "lit")
        if cursor := session.typist.cursor if session.typist else session.answers.selection.cell:
            circle(cursor, CHOSEN_COLOUR, 2 * thin, "cursor")
