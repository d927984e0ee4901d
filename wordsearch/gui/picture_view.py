"""The user's own page, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import dist
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.phrases import shortened
from wordsearch.gui.side_panel import FileActions
from wordsearch.photos.ringed_picture import Ring, box_round, ring_round, with_rings
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import round_block
from wordsearch.state.app_state import PHOTO_LAYOUTS, AppState
from wordsearch.state.session import Session
from wordsearch.values.picture import Picture, Spot
from wordsearch.widgets.boxes import ChangingButton
from wordsearch.widgets.flowing import FlowRow
from wordsearch.widgets.inputs import LINES_PER_NOTCH, bind_keys, bind_wheel
from wordsearch.widgets.picture_canvas import PictureCanvas
from wordsearch.widgets.theme import BOLD_FONT, em

if TYPE_CHECKING:
    from PIL.Image import Image

_MAX_RINGS, _MAX_NAMES = 600, 20  # as many as can be told apart
_NAME_COLOURS = "white", "#00702a"  # plain to read on any page
_CLICK = 4  # pixels that the pointer may move before a click is a drag
_ARROWS = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}


class PictureView(PictureCanvas):
    """The wheel zooms it, and a drag moves it or, in play, marks a word as on the grid."""

    _session: Session

    def __init__(
        self, parent: tk.Misc, on_cell: Callable[[Point], object], on_entry: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.rings: list[Ring] = []
        self.on_fit: Callable[[], object] = lambda: None
        """Called whenever it may have gone to or from showing the whole page."""
        self._on_cell, self._on_entry = on_cell, on_entry
        self._pressed: Spot = (0, 0)
        self._is_marking = self._has_moved = False
        self.configure(takefocus=True)
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", self._release)
        bind_wheel(self, str(self), lambda _, down: self._turn_wheel(down))
        step = em(self, 3)
        bind_keys(
            self, {key: partial(self.pan, x * step, y * step) for key, (x, y) in _ARROWS.items()}
        )

    def refresh(self, session: Session) -> None:
        self._session = session
        if not (picture := session.document.picture):
            return self.clear()
        self.rings = [*_on_list(session, picture), *_on_grid(session, picture)]
        return self.redraw.start() if picture.image is self.image else self.show(picture.image)

    def fit_to_grid(self) -> None:
        if picture := self._session.document.picture:
            self.show(picture.image, picture.box_round(picture.places, margin=0.9))

    def painted(self, part: "Image", box: Sequence[float]) -> "Image":
        picture = self._session.document.picture
        return with_rings(picture, self.rings, part, box) if picture else part

    def decorate(self) -> None:
        """Name each word that is left, just beyond whichever of its ends has the more room."""
        self.on_fit()
        picture, named = self._session.document.picture, _named(self._session)
        taken = [spot for _, match in named for spot in self._centres(match.points)]
        for word, match in named if picture and len(named) <= _MAX_NAMES else ():
            if len(line := self._centres(match.points)) < 2:
                continue
            text = self.create_text(0, 0, text=shortened(word, 20), font=BOLD_FONT, tags="name")
            _, _, across, down = self.bbox(text)
            spots = (self._beyond(line[a], line[b], (across, down)) for a, b in ((0, 1), (-1, -2)))
            x, y = max(spots, key=lambda spot: min(dist(spot, other) for other in taken))
            taken += [(x - across, y), (x, y), (x + across, y)]
            self.coords(text, x, y)
            self.itemconfigure(text, fill=_NAME_COLOURS[0])
            plate = (x - across - 2, y - down, x + across + 2, y + down)
            self.tag_lower(self.create_rectangle(plate, fill=_NAME_COLOURS[1], width=0), text)

    def _centres(self, cells: Sequence[Point]) -> list[Spot]:
        picture = self._session.document.picture
        return self.on_screen(picture.spots((cell, 0, 0) for cell in cells)) if picture else []

    def _beyond(self, end: Spot, before: Spot, half: tuple[int, int]) -> Spot:
        """The middle of a name of some size, past the end of a line and within the canvas."""
        step, room = dist(end, before) or 1, (self.winfo_width(), self.winfo_height())
        x, y = (end[at] + (end[at] - before[at]) * (0.6 + half[at] / step) for at in (0, 1))
        if not (0 <= end[0] <= room[0] and 0 <= end[1] <= room[1]):
            return x, y
        return max(half[0], min(x, room[0] - half[0])), max(half[1], min(y, room[1] - half[1]))

    def _turn_wheel(self, lines_down: int) -> None:
        x, y = (
            self.winfo_pointerx() - self.winfo_rootx(),
            self.winfo_pointery() - self.winfo_rooty(),
        )
        is_inside = 0 <= x < self.winfo_width() and 0 <= y < self.winfo_height()
        if lines_down:
            self.zoom(-lines_down / LINES_PER_NOTCH, (x, y) if is_inside else None)

    def _cell_under(self, event: "tk.Event[tk.Canvas]") -> Point | None:
        picture = self._session.document.picture
        return picture and picture.cell_at(self.in_picture(event.x, event.y))

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.focus_set()
        self._pressed, self._has_moved, cell = (event.x, event.y), False, self._cell_under(event)
        self._is_marking = self._session.is_played and cell is not None
        if self._is_marking and cell:
            self._session.marker.press(cell)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._is_marking:
            if cell := self._cell_under(event):
                self._session.marker.move(cell)
        elif self._has_moved or dist(self._pressed, (event.x, event.y)) > _CLICK:
            self.pan(event.x - self._pressed[0], event.y - self._pressed[1])
            self._pressed, self._has_moved = (event.x, event.y), True

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        picture = self._session.document.picture
        if self._is_marking:
            self._session.marker.release()
        elif self._has_moved or not picture:
            return
        elif cell := self._cell_under(event):
            self._on_cell(cell)
        elif entry := picture.entry_at(self.in_picture(event.x, event.y)):
            self._on_entry(entry)


class PictureBar(FlowRow):
    """Chooses between the picture and the grid, and offers what can be done with the picture."""

    def __init__(
        self, parent: tk.Misc, view: PictureView, state: AppState, actions: FileActions
    ) -> None:
        super().__init__(parent, is_centred=True)
        self._view, self._chosen = view, tk.StringVar(self)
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
        self._fit = ChangingButton(self, style="Link.TButton")
        self._wrong = ttk.Button(self, text="Wrong?", command=actions.correct_picture)
        self._is_played = False
        view.on_fit = self._offer_fit

    def refresh(self, layout: str, is_played: bool) -> None:
        self._is_played = is_played
        self._chosen.set(layout)
        self._offer_fit()

    def _offer_fit(self) -> None:
        if self._view.shows_all:
            self._fit.show("Fit the grid", self._view.fit_to_grid)
        else:
            self._fit.show("Whole page", partial(self._view.zoom, 0))
        layouts = [b for b in self._layouts if not (self._is_played and b["text"] == "Both")]
        self.show([*layouts, *[self._fit] * (self._chosen.get() != "Grid"), self._wrong])


def _named(session: Session) -> list[tuple[str, Match]]:
    """The words that are left, where they are the few that the user is after."""
    answers = session.answers
    is_wanted = (answers.done or session.asks_for_words) and not answers.hides
    return answers.open_places if is_wanted else []


def _on_list(session: Session, picture: Picture) -> Iterator[Ring]:
    answers = session.answers
    selected = {result.word for result in answers.selection.results}
    left = {word for word, _ in _named(session)}
    for entry, as_printed in picture.printed.items():
        kinds = {"lit": selected, "doubtful": answers.doubtful, "found": left}
        if as_printed.box and (picture.pen or entry in selected):
            yield box_round(as_printed.box, next((k for k in kinds if entry in kinds[k]), "entry"))


def _on_grid(session: Session, picture: Picture) -> list[Ring]:
    answers, highlight = session.answers, session.answers.highlight
    lit = [highlight.match] if highlight.match else []
    lit_cells = highlight.roles.keys() - {cell for match in lit for cell in match.points}
    cursor = session.typist.cursor if session.typist else answers.selection.cell
    kinds = [
        ("done", answers.ringed_quietly[:_MAX_RINGS]),
        ("unlisted", list(answers.account.unlisted)),
        ("doubtful", [Match.through([cell]) for cell in session.document.doubts]),
        ("left" if _named(session) else "found", answers.ringed[:_MAX_RINGS]),
        ("near" if highlight.miss else "lit", lit),
        ("lit", [Match.through([cell]) for cell in lit_cells]),
        ("cursor", [Match.through([cursor])] if cursor else []),
    ]
    rings = [ring_round(picture, match, kind) for kind, matches in kinds for match in matches]
    edge = picture.spots(round_block(*highlight.part))
    return [*rings, Ring("hint", [edge + edge[:1]])] if edge else rings
