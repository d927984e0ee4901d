"""The user's own page, with the answers ringed on it."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import quoted, shortened, single_line
from wordsearch.gui.name_places import Page, Rectangle, nearest_in, place_names
from wordsearch.photos.ringed_picture import Ring, box_round, ring_round, with_rings
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.solving.outline import round_block
from wordsearch.state import edits
from wordsearch.state.editing import Offers
from wordsearch.state.mode import Mode
from wordsearch.state.playing import Playing
from wordsearch.values.picture import Box, Picture, Spot
from wordsearch.widgets.inputs import ARROW_KEYS, bind_keys, bind_zoom
from wordsearch.widgets.picture_canvas import PictureCanvas
from wordsearch.widgets.styles import BOLD_FONT
from wordsearch.widgets.theme import em, text_lines, text_width

if TYPE_CHECKING:
    from PIL.Image import Image

    from wordsearch.gui.puzzle_view import PuzzleView

_MAX_RINGS, _MAX_NAMES = 600, 20  # as many as can be told apart
# A name's ink and its plate, which are plain to read on any page.
_SURE_COLOURS, _DOUBTFUL_COLOURS = ("#ffffff", "#00702a"), ("#3d2600", "#ffc947")
_CLICK = 4  # pixels that the pointer may move before a click is a drag


class PictureView(PictureCanvas):
    """The picture's pane. The wheel zooms, and a drag moves it or, in play, marks a word."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view.stage)
        self._view = view
        self.rings: list[Ring] = []
        self._pressed: Spot = (0, 0)
        self._has_moved = False
        self._marker: Playing | None = None
        self.configure(takefocus=True)
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", self._release)
        self.bind("<Key>", view.letters.on_key)
        self.bind("<<TraverseIn>>", lambda _: self._step(0, 0))  # which shows the focus
        bind_zoom(self, str(self), self._turn_wheel)
        bind_keys(self, {key: partial(self._step, *way) for key, way in ARROW_KEYS.items()})

    @property
    def _picture(self) -> Picture | None:
        return self._view.app.document.reading.picture

    def refresh(self) -> None:
        if picture := self._picture:
            mode = self._view.app.mode
            self.rings = [*_on_list(mode, picture), *_on_grid(mode, picture)]
            self.redraw.start() if picture.image is self.image else self.show(picture.image)

    def offers(self) -> Offers:
        if self.shows_all:
            return {"Fit the grid": self.fit_to_grid}
        return {"Whole page": partial(self.zoom, 0)}

    def show(self, image: "Image", box: Box | None = None) -> None:
        super().show(image, box)
        self._view.app.document.on_change()  # the footer offers the other of the two views

    def fit_to_grid(self) -> None:
        if picture := self._picture:
            self.show(picture.image, picture.box_round(picture.places, margin=0.9))

    def painted(self, part: "Image", box: Sequence[float]) -> "Image":
        picture = self._picture
        return with_rings(picture, self.rings, part, box) if picture else part

    def decorate(self) -> None:
        """Name each word that is left, as near to it as the name covers nothing that matters."""
        mode, picture = self._view.app.mode, self._picture
        if not (picture and picture.places and 0 < len(named := _named(mode)) <= _MAX_NAMES):
            return
        names = [shortened(word, 20) + "?" * (word in mode.doubtful) for word, _ in named]
        sizes = [
            (text_width(self, n, BOLD_FONT) + em(self, 0.7), text_lines(self) + 2) for n in names
        ]
        lines = [self._centres(match.points) for _, match in named]
        page = self._page(picture)
        places = place_names(page, list(zip(lines, sizes, strict=True)))
        for (word, _), name, place in zip(named, names, places, strict=True):
            if not place:
                continue
            ink, paper = _DOUBTFUL_COLOURS if word in mode.doubtful else _SURE_COLOURS
            left, top, right, bottom = plate = [round(edge) for edge in place.plate]
            (x, y), (to_x, to_y) = place.end, nearest_in(place.plate, place.end)
            share = page.pitch / 2 / dist((x, y), (to_x, to_y))  # the line starts at the ring
            start = x + (to_x - x) * share, y + (to_y - y) * share
            self.tag_raise(self.create_line(*start, to_x, to_y, fill=paper, width=2), "picture")
            self.boxes.draw(plate, bottom - top, ((0, paper),), "")
            middle = (left + right) / 2, (top + bottom) / 2
            self.create_text(middle, text=name, font=BOLD_FONT, fill=ink, tags="name")

    def _page(self, picture: Picture) -> Page:
        def on_screen(spots: Sequence[Spot]) -> Rectangle:
            xs, ys = zip(*self.on_screen(spots), strict=True)
            return min(xs), min(ys), max(xs), max(ys)

        mode, first = self._view.app.mode, next(iter(picture.places.values()))
        matches = [*(match for _, match in mode.open_places), *mode.account.unlisted]
        cells = [
            *(match.points for match in matches),
            *([cell] for cell in mode.document.reading.doubts),
        ]
        entries = [as_printed.box for as_printed in picture.printed.values()]
        grid = picture.box_round(picture.places, margin=0.4)
        return Page(
            (self.winfo_width(), self.winfo_height()),
            dist(*self.on_screen([first.centre, first.at(1, 0)])),
            on_screen([grid[:2], grid[2:]]),
            list(map(self._centres, cells)),
            [on_screen([box[:2], box[2:]]) for box in entries if box],
        )

    def _centres(self, cells: Sequence[Point]) -> list[Spot]:
        picture = self._picture
        return self.on_screen(picture.spots((cell, 0, 0) for cell in cells)) if picture else []

    def _step(self, across: int, down: int) -> None:
        """Move the cursor or, in play, the picture."""
        letters, step = self._view.letters, em(self, 3)
        if self._view.app.mode.hides:
            return self.pan(-across * step, -down * step)
        letters.move_cursor(letters.cursor.x + across, letters.cursor.y + down)
        letters.cursor_moved_by_hand()
        for x, y in self._centres([letters.cursor]):
            right, bottom = self.winfo_width() - step, self.winfo_height() - step
            self.pan(max(step, min(x, right)) - x, max(step, min(y, bottom)) - y)
        return None

    def _turn_wheel(self, steps: int) -> None:
        x = self.winfo_pointerx() - self.winfo_rootx()
        y = self.winfo_pointery() - self.winfo_rooty()
        is_inside = 0 <= x < self.winfo_width() and 0 <= y < self.winfo_height()
        self.zoom(steps, (x, y) if is_inside else None)
        self._view.app.document.on_change()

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
        elif not self._view.app.mode.hides:
            self._click_print(self._picture, self.in_picture(event.x, event.y))

    def _click_print(self, picture: Picture, spot: Spot) -> None:
        """Correct the entry at a spot, or add the line that is there."""
        mode, words = self._view.app.mode, self._view.panel.words
        mode.review = None
        if entry := picture.entry_at(spot):
            words.correct(entry)
        elif line := picture.line_at(spot):
            text, before = single_line(line[0]), mode.document.puzzle.entries
            mode.document.apply(lambda now: edits.add_printed(now, text, line[1]))
            if mode.document.puzzle.entries == before:
                mode.announce(f"{quoted(text)} is in the list already.")
            else:
                mode.wanted_word = text
                words.focus_list()
        elif picture.is_by_list(spot):
            words.ask_for_entry()
        else:
            words.clear()


def _named(mode: Mode) -> list[tuple[str, Match]]:
    """The words that are left, where they are the few that the user is after."""
    return mode.open_places if (mode.done or mode.asks_for_words) and not mode.hides else []


def _on_list(mode: Mode, picture: Picture) -> Iterator[Ring]:
    selected = {result.word for result in mode.selection.results}
    kinds = {"lit": selected, "doubtful": mode.doubtful, "found": dict(_named(mode))}
    for entry, as_printed in picture.printed.items():
        if as_printed.box:
            yield box_round(as_printed.box, next((k for k in kinds if entry in kinds[k]), "entry"))


def _on_grid(mode: Mode, picture: Picture) -> list[Ring]:
    highlight = mode.highlight
    lit = [highlight.match] if highlight.match else []
    lit_cells = highlight.roles.keys() - {cell for match in lit for cell in match.points}
    cursor = mode.typist.cursor if mode.typist else mode.selection.cell
    left, sure = mode.open_places[:_MAX_RINGS], "left" if _named(mode) else "found"
    kinds = [
        ("unlisted", [] if mode.hides else list(mode.account.unlisted)),
        ("doubtful", [Match.through([cell]) for cell in mode.document.reading.doubts]),
        ("doubtful", [place for word, place in left if word in mode.doubtful]),
        (sure, [place for word, place in left if word not in mode.doubtful]),
        ("lit", list(mode.pointed)),
        ("near" if highlight.miss else "lit", lit),
        ("lit", [Match.through([cell]) for cell in lit_cells]),
        ("cursor", [Match.through([cursor])] if cursor else []),
    ]
    rings = [ring_round(picture, match, kind) for kind, matches in kinds for match in matches]
    edge = picture.spots(round_block(*highlight.part))
    return [*rings, Ring("hint", [edge + edge[:1]])] if edge else rings
