"""The user's own page, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import shortened
from wordsearch.gui import changing
from wordsearch.photos.ringed_picture import Ring, box_round, ring_round, with_rings
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import round_block
from wordsearch.state.mode import Mode
from wordsearch.state.playing import Playing
from wordsearch.state.store import Setting
from wordsearch.values.picture import Picture, Spot
from wordsearch.widgets.boxes import ChangingButton, FlowRow
from wordsearch.widgets.inputs import LINES_PER_NOTCH, bind_keys, bind_wheel
from wordsearch.widgets.picture_canvas import PictureCanvas
from wordsearch.widgets.theme import BOLD_FONT, em

if TYPE_CHECKING:
    from PIL.Image import Image

    from wordsearch.gui.puzzle_view import PuzzleView

_LAYOUTS = ("Picture", "Grid", "Both")
PHOTO_LAYOUT = Setting("photo_layout", "", lambda layout: layout in _LAYOUTS)
_MAX_RINGS, _MAX_NAMES = 600, 20  # as many as can be told apart
_NAME_COLOURS = "white", "#00702a"  # plain to read on any page
_CLICK = 4  # pixels that the pointer may move before a click is a drag
_ARROWS = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}


class PictureView(PictureCanvas):
    """The picture's pane. The wheel zooms, and a drag moves it or, in play, marks a word."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view)
        self._view = view
        self.grid(row=2, column=0, sticky="nsew", padx=(em(self, 0.5), 0), pady=(em(self, 0.5), 0))
        self.rings: list[Ring] = []
        self._pressed: Spot = (0, 0)
        self._has_moved = False
        self._marker: Playing | None = None
        self.configure(takefocus=True)
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", self._release)
        bind_wheel(self, str(self), lambda _, down: self._turn_wheel(down))
        step = em(self, 3)
        bind_keys(
            self, {key: partial(self.pan, x * step, y * step) for key, (x, y) in _ARROWS.items()}
        )

    @property
    def _picture(self) -> Picture | None:
        return self._view.app.document.reading.picture

    def refresh(self) -> bool:
        """Say whether it is to be shown."""
        if picture := self._picture:
            mode = self._view.app.mode
            self.rings = [*_on_list(mode, picture), *_on_grid(mode, picture)]
            self.redraw.start() if picture.image is self.image else self.show(picture.image)
        return self._view.photo_layout != "Grid"

    def fit_to_grid(self) -> None:
        if picture := self._picture:
            self.show(picture.image, picture.box_round(picture.places, margin=0.9))

    def painted(self, part: "Image", box: Sequence[float]) -> "Image":
        picture = self._picture
        return with_rings(picture, self.rings, part, box) if picture else part

    def decorate(self) -> None:
        """Name each word that is left, just beyond whichever of its ends has the more room."""
        self._view.pane(PictureBar).refresh()  # it may have gone to or from the whole page
        picture, named = self._picture, _named(self._view.app.mode)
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
        picture = self._picture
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
        picture = self._picture
        return picture and picture.cell_at(self.in_picture(event.x, event.y))

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.focus_set()
        self._pressed, self._has_moved, cell = (event.x, event.y), False, self._cell_under(event)
        self._marker = self._view.letters.marker if cell else None
        if self._marker and cell:
            self._marker.press(cell)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._marker:
            if cell := self._cell_under(event):
                self._marker.move(cell)
        elif self._has_moved or dist(self._pressed, (event.x, event.y)) > _CLICK:
            self.pan(event.x - self._pressed[0], event.y - self._pressed[1])
            self._pressed, self._has_moved = (event.x, event.y), True

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        marker, self._marker = self._marker, None
        if marker:
            marker.release()
        elif self._has_moved or not self._picture:
            return
        elif cell := self._cell_under(event):
            self._view.letters.click(cell)
        elif entry := self._picture.entry_at(self.in_picture(event.x, event.y)):
            self._view.panel.words.correct(entry)


class PictureBar(FlowRow):
    """Chooses between the picture and the grid, and offers what can be done with the picture."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view, is_centred=True)
        self._view, self._chosen = view, tk.StringVar(self)
        self.grid(row=3, column=0, columnspan=2, sticky="ew", pady=em(self, 0.25))
        self._layouts = []
        for name in _LAYOUTS:
            choose = partial(view.app.choose, PHOTO_LAYOUT, name)
            self._layouts.append(ttk.Radiobutton(self, text=name, value=name, command=choose))
            self._layouts[-1].configure(variable=self._chosen)
        self._fit = ChangingButton(self, style="Link.TButton")
        correct = view.app.task(changing.correct_picture)
        self._wrong = ttk.Button(self, text="Wrong?", command=correct)

    def refresh(self) -> None:
        self._chosen.set(layout := self._view.photo_layout)
        if (picture := self._view.pane(PictureView)).shows_all:
            self._fit.show("Fit the grid", picture.fit_to_grid)
        else:
            self._fit.show("Whole page", partial(picture.zoom, 0))
        layouts = self._layouts[:-1] if self._view.app.mode.hides else self._layouts
        self.show([*layouts, *[self._fit] * (layout != "Grid"), self._wrong])


def _named(mode: Mode) -> list[tuple[str, Match]]:
    """The words that are left, where they are the few that the user is after."""
    return mode.open_places if (mode.done or mode.asks_for_words) and not mode.hides else []


def _on_list(mode: Mode, picture: Picture) -> Iterator[Ring]:
    selected = {result.word for result in mode.selection.results}
    kinds = {"lit": selected, "doubtful": mode.doubtful, "found": dict(_named(mode))}
    for entry, as_printed in picture.printed.items():
        if as_printed.box and (picture.pen or entry in selected):
            yield box_round(as_printed.box, next((k for k in kinds if entry in kinds[k]), "entry"))


def _on_grid(mode: Mode, picture: Picture) -> list[Ring]:
    highlight = mode.highlight
    lit = [highlight.match] if highlight.match else []
    lit_cells = highlight.roles.keys() - {cell for match in lit for cell in match.points}
    cursor = mode.typist.cursor if mode.typist else mode.selection.cell
    kinds = [
        ("done", mode.done_places[:_MAX_RINGS]),
        ("unlisted", list(mode.account.unlisted)),
        ("doubtful", [Match.through([cell]) for cell in mode.document.reading.doubts]),
        ("left" if _named(mode) else "found", [at for _, at in mode.open_places[:_MAX_RINGS]]),
        ("near" if highlight.miss else "lit", lit),
        ("lit", [Match.through([cell]) for cell in lit_cells]),
        ("cursor", [Match.through([cursor])] if cursor else []),
    ]
    rings = [ring_round(picture, match, kind) for kind, matches in kinds for match in matches]
    edge = picture.spots(round_block(*highlight.part))
    return [*rings, Ring("hint", [edge + edge[:1]])] if edge else rings
