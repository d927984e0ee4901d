"""The board: tiles to type on or drag across, and a word's path over them."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence

from boggle.board import BLOCKED
from boggle.rules import RULES
from boggle.solving.report import tile_face
from boggle.state.boggle_state import BoggleState
from boggle.state.editor import Tracer
from wordsearch.common.palette import STANDARD, Colours, Look, Palette, Role, Sticker
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.widgets.capsules import Capsule
from wordsearch.widgets.grid_layout import GridStyle
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.label_grid import TypingGrid
from wordsearch.widgets.menus import ContextMenu, Item

_STYLE = GridStyle(
    has_tiles=True,
    capsule_radius=0.07,
    letter_share=0.48,
    most_unnumbered=10,
    smallest=1.4,
    scrolling=1.4,
    largest=9,
)
_BONUS_NAMES = {
    "DL": "&Double Letter",
    "TL": "&Triple Letter",
    "DW": "Double &Word",
    "TW": "T&riple Word",
    "": "&No Bonus",
}
# Ruzzle's four. Its green is pale here, to stand out on a path.
_BONUS_COLOURS = {
    "DL": Colours("#10300f", "#a8e6a1"),
    "TL": Colours("#ffffff", "#1565c0"),
    "DW": Colours("#3d2600", "#ffc233"),
    "TW": Colours("#ffffff", "#c62828"),
}
_MAX_WITH_VALUES = 100  # tiles; more would be too small to show them


class Tile(Letter):
    """A letter of a Boggle board, which may have its bonus and its value in small print."""

    stickers: tuple[Sticker, ...] = ()

    def look(self, palette: Palette = STANDARD) -> Look:
        return super().look(palette)._replace(stickers=self.stickers)


class BoardView(TypingGrid):
    """The Boggle board's grid of Labels, which is typed on and traced over."""

    def __init__(
        self,
        parent: tk.Misc,
        state: BoggleState,
        on_choose: Callable[[Point], object],
        on_trace: Callable[[str], object],
    ) -> None:
        super().__init__(parent, self._choose, _STYLE)
        self._state, self._on_tile, self._on_trace = state, on_choose, on_trace
        self._order: dict[Point, int] = {}
        self._wildcards: Mapping[Point, str] = {}
        self._chosen: Point | None = None
        self._tracer: Tracer | None = None
        self.surface.bind("<B1-Motion>", self._on_drag)
        self.surface.bind("<ButtonRelease-1>", lambda _: self._on_release())
        bind_keys(self.surface, {"Return": self._enter, "KP_Enter": self._enter})
        items = [self._bonus_item(label, name) for name, label in _BONUS_NAMES.items()]
        self.menu = ContextMenu(self.surface, items, self._offer_bonuses)

    def refresh(self) -> None:
        editor, is_editable = self._state.editor, self._state.game.stage == "board"
        if editor.size != (self.across.total, self.down.total):
            self.reset_view()
        self._rules, self._bonuses = RULES[self._state.rules_name], dict(editor.board.bonuses)
        self._printed = dict(editor.board.values if self._rules.takes_printed_values else ())
        self.show(*editor.size, self._letter_at)
        self.follow(editor if is_editable else None)
        self.keeps_cursor = bool(is_editable and (editor.empty_tiles or editor.last_typed))
        self.surface.configure(takefocus=is_editable)

    def show_word(self, word: str, path: Sequence[Point], chosen: Point | None = None) -> None:
        referee = self._state.game.referee
        self._order = {point: step for step, point in enumerate(path, 1)}
        self._wildcards = referee.solution.board.wildcards(word, path) if referee and word else {}
        self._chosen = chosen
        self.see(path)

    def capsules(self, columns: range, rows: range) -> list[Capsule]:
        """A word's path shows in the gaps between its tiles."""
        colour = self.pool.scheme.letters[Role.FIRST].background
        return [Capsule([*self._order], colour, is_on_top=True)] if self._order else []

    def on_click(self, event: "tk.Event[tk.Canvas]") -> None:
        game = self._state.game
        if game.stage == "board":
            super().on_click(event)
        elif game.stage == "play" and not game.is_paused:
            self._tracer = Tracer()
            self._on_drag(event)

    def cursor_moved_by_hand(self) -> None:
        super().cursor_moved_by_hand()
        self.keeps_cursor = self._state.game.stage == "board"

    def _choose(self, position: Point) -> None:
        if self._state.game.stage == "board":
            self._on_tile(position)

    def _enter(self) -> None:
        """End the row that is being typed or, if none is, choose the cursor's tile."""
        if self._state.game.stage == "board" and self._state.editor.end_row(is_certain=False):
            self.follow(self._state.editor)
        else:
            self._choose(self.cursor)

    def _on_drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._tracer and (referee := self._state.game.referee):
            self._tracer.pass_over(referee.solution.board, self.place_under(event))
            self.show_word("", list(self._tracer.path))

    def _on_release(self) -> None:
        tracer, self._tracer, game = self._tracer, None, self._state.game
        if tracer and game.referee and game.stage == "play":
            self.show_word("", [])
            if len(tracer.path) > 1:
                self._on_trace(tracer.word(game.referee.solution.board))

    def _offer_bonuses(self, event: "tk.Event[tk.Canvas]") -> bool:
        return self._state.game.stage == "board" and self.point_at(event)

    def _bonus_item(self, label: str, name: str) -> Item:
        editor = self._state.editor
        return Item(
            label,
            lambda: editor.set_bonus(self.cursor, name),
            is_ticked=lambda: dict(editor.board.bonuses).get(self.cursor, "") == name,
        )

    def _letter_at(self, point: Point) -> Tile:
        letter = self._face_at(point)
        if letter.role is not Role.BLOCKED and self._rules.values:
            bonus = self._bonuses.get(point)
            letter.stickers = (Sticker(bonus, _BONUS_COLOURS[bonus]),) if bonus else ()
            has_room = self.across.total * self.down.total <= _MAX_WITH_VALUES
            if letter.char and has_room and not self._order:  # a path's numbers stand alone
                value = self._printed.get(point) or self._rules.value_of(
                    self._state.editor.played_as(point)
                )
                letter.stickers += (Sticker(str(value)),)
        return letter

    def _face_at(self, point: Point) -> Tile:
        editor = self._state.editor
        tile = editor.played_as(point)
        if tile == BLOCKED or self._state.game.is_paused:
            return Tile("").show_as(Role.BLOCKED)
        if point in editor.doubts and point not in self._order:
            return Tile(tile_face(tile)).show_as(Role.DOUBTFUL, "?")
        letter = Tile(self._wildcards.get(point) or tile_face(tile))
        if step := self._order.get(point):
            role = Role.FIRST if step == 1 else Role.SELECTED
            badge = f"{step} ?" if point in editor.doubts else str(step)
            return letter.show_as(Role.FILLED if point in self._wildcards else role, badge)
        return letter.show_as(Role.FOUND if point == self._chosen else Role.TILE)
