"""A Label grid that can be typed on."""

import tkinter as tk
from collections.abc import Callable

from wordsearch.common.point import Point
from wordsearch.common.state.typist import Typist
from wordsearch.common.widgets.grid_layout import GridStyle
from wordsearch.common.widgets.inputs import is_typed
from wordsearch.common.widgets.label_grid import LabelGrid


class TypingGrid(LabelGrid):
    """Passes keys to its `typist`. Without one, they change nothing."""

    def __init__(
        self, parent: tk.Misc, on_choose: Callable[[Point], object], style: GridStyle
    ) -> None:
        super().__init__(parent, on_choose, style)
        self._typist: Typist | None = None
        self.surface.bind("<Key>", self._on_key)

    def follow(self, typist: Typist | None) -> None:
        """Show a typist's cursor, wherever it has gone."""
        is_new, self._typist = typist is not self._typist, typist
        self.keeps_cursor = typist is not None
        if typist and (is_new or typist.cursor != self.cursor):
            self.move_cursor(*typist.cursor)

    def cursor_moved_by_hand(self) -> None:
        if self._typist:
            self._typist.move_to(self.cursor)

    def _on_key(self, event: "tk.Event[tk.Canvas]") -> None:
        typist = self._typist
        if not typist:
            return
        if event.keysym == "BackSpace":
            typist.erase_back()
        elif event.keysym in ("Delete", "KP_Delete"):
            typist.erase()
        elif is_typed(event) and not all(map(typist.press, event.char)):  # a key may give several
            self.bell()
        self.follow(self._typist)
