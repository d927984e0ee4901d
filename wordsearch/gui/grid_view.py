"""The open puzzle's letters."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordsearch.common.palette import Role, word_colours
from wordsearch.point import Point
from wordsearch.solution import Match
from wordsearch.state.editing import Review
from wordsearch.state.playing import Playing
from wordsearch.widgets.capsules import Capsule
from wordsearch.widgets.grid_layout import GridStyle
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.label_grid import TypingGrid

if TYPE_CHECKING:
    from wordsearch.gui.app import App


class GridView(TypingGrid):
    """The word search's grid of Labels. It takes each `Letter` from the app's mode."""

    def __init__(self, parent: tk.Misc, app: "App") -> None:
        super().__init__(parent, self._choose, GridStyle())
        self._app = app
        self._seen: Sequence[Point] = ()
        bind_keys(self.surface, {"Return": self._enter, "KP_Enter": self._enter})
        self.surface.bind("<B1-Motion>", self._on_drag)
        self.surface.bind(
            "<ButtonRelease-1>", lambda _: self.marker.release() if self.marker else None
        )

    @property
    def marker(self) -> Playing | None:
        """The mode, if pointing at the grid marks words."""
        mode = self._app.mode
        return mode if isinstance(mode, Playing) and mode.solution and not mode.editor else None

    def refresh(self) -> None:
        mode, grid = self._app.mode, self._app.document.puzzle.grid
        self.show(grid.width, grid.height, mode.letter_at)
        self.follow(mode.typist)
        self.keeps_cursor = mode.typist is not None
        focus = mode.highlight.focus
        if focus is not self._seen and focus and not (mode.typist and self.has_focus):
            self.see(focus)
        self._seen = focus

    def capsules(self, columns: range, rows: range) -> Iterator[Capsule]:
        mode, palette = self._app.mode, self.pool.scheme.letters

        def is_near(match: Match) -> bool:
            (x, y), reach = match.start, match.length
            is_across = columns.start - reach < x < columns.stop + reach
            return match.wraps or (is_across and rows.start - reach < y < rows.stop + reach)

        near = [(word, match) for word, match in mode.places if is_near(match)]
        for word, match in sorted(near, key=lambda place: place[0] not in mode.done):
            colours = palette[Role.DONE if word in mode.done else Role.FOUND]
            if isinstance(mode, Playing):
                colours = word_colours(mode.numbers[word], palette)
            is_on_top = mode.hides or word in mode.done  # unlike colours would mix into mud
            yield from (Capsule(path, colours.background, is_on_top) for path in match.strokes)
        pointed = [path for match in mode.pointed for path in match.strokes]
        lit = Role.NEAR if mode.highlight.miss else Role.SELECTED
        for role, paths in ((Role.POINTED, pointed), (lit, mode.highlight.paths)):
            yield from (Capsule(path, palette[role].background, True) for path in paths)

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        if not (marker := self.marker):
            super().on_click(event)
        elif self.point_at(event):
            marker.press(self.cursor)

    def on_key(self, event: "tk.Event[tk.Canvas]") -> None:
        self.follow(self._app.mode.typist)  # the last key may have ended a review
        super().on_key(event)

    def click(self, position: Point) -> None:
        """Act as if this cell had been clicked, but leave the focus where it is."""
        self.move_cursor(*position)
        self.cursor_moved_by_hand()
        self._choose(position)

    def cursor_moved_by_hand(self) -> None:
        mode = self._app.mode
        mode.review_at(self.cursor)
        if mode.editor:
            mode.editor.move_to(self.cursor)
        elif self.marker:
            self.marker.move(self.cursor)
        self.follow(mode.typist)  # at once, since the next key may be waiting

    def _on_drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.marker and self.marker.stroke:
            cell = self.cell_under(event)
            self.marker.move(cell) if cell else self.scroll_towards(event)

    def _choose(self, position: Point) -> None:
        mode = self._app.mode
        if marker := self.marker:
            marker.press(position)
            marker.release()
        elif not mode.editor:
            self._app.view.panel.words.select_through(position)

    def _enter(self) -> None:
        typist = self._app.mode.typist
        if isinstance(typist, Review) and typist.cursor in self._app.document.reading.doubts:
            typist.put(typist.cursor, typist.cell(typist.cursor))
        elif typist and not isinstance(typist, Review):
            typist.next_row()
            self.follow(typist)
        else:
            self._choose(self.cursor)
