"""The user's own picture, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.gui.side_panel import FileActions
from wordsearch.photos.ringed_picture import Ring, ring_round, with_rings
from wordsearch.picture import Box, Picture
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import round_block
from wordsearch.state.app_state import PHOTO_LAYOUTS, AppState
from wordsearch.state.session import Session
from wordsearch.widgets.flowing import FlowRow
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.picture_canvas import PictureCanvas

if TYPE_CHECKING:
    from PIL.Image import Image

_MAX_RINGS = 600  # as many as can be told apart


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
        self.rings: list[Ring] = []
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", lambda _: self._release())

    def refresh(self, session: Session) -> None:
        self._session = session
        if picture := session.document.picture:
            self.rings = _rings(session, picture)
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

    def painted(self, part: "Image", box: Box) -> "Image":
        picture = self._session.document.picture
        return with_rings(picture, self.rings, part, box) if picture else part


def _rings(session: Session, picture: Picture) -> list[Ring]:
    answers, highlight = session.answers, session.answers.highlight
    lit = [highlight.match] if highlight.match else []
    lit_cells = highlight.roles.keys() - {cell for match in lit for cell in match.points}
    cursor = session.typist.cursor if session.typist else answers.selection.cell
    kinds = [
        ("done", answers.ringed_quietly[:_MAX_RINGS]),
        ("left" if answers.done else "found", answers.ringed[:_MAX_RINGS]),
        ("doubtful", [Match.through([cell]) for cell in session.document.doubts]),
        ("near" if highlight.miss else "lit", lit),
        ("lit", [Match.through([cell]) for cell in lit_cells]),
        ("cursor", [Match.through([cursor])] if cursor else []),
    ]
    rings = [ring_round(picture, match, kind) for kind, matches in kinds for match in matches]
    edge = picture.spots(round_block(*highlight.part))
    return [*rings, Ring("hint", [edge + edge[:1]])] if edge else rings
