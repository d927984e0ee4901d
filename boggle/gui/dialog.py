"""The Boggle window. It shows what the game's stage needs, and keeps its board solved."""

import tkinter as tk
from tkinter import ttk

from boggle.gui.actions import Actions
from boggle.gui.board_pane import BoardPane, Toolbar
from boggle.gui.lists_panel import ListsPanel
from boggle.gui.menu_bar import menus
from boggle.gui.play_panel import PlayPanel
from boggle.gui.results import Results
from boggle.gui.score_panel import ScorePanel
from boggle.gui.settings import SettingsDialog
from boggle.state.boggle_state import BoggleState, SolveRequest
from boggle.state.game import Stage
from wordsearch.common.about import NAME
from wordsearch.state.store import KEEP_WITHIN, Item, Preferences
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.menus import add_menu_bar
from wordsearch.widgets.pasting import accept_drops
from wordsearch.widgets.tasks import BackgroundSolver, TaskQueue
from wordsearch.widgets.theme import em, scheme_of
from wordsearch.widgets.window_size import WindowSize

_LEAST_SIZE, _USUAL_SIZE = (48, 26), (54, 35)  # in lines of text
_PANEL_SHARE, _LISTS_SHARE = 0.46, 0.66  # of the width
_DRAWN_WITHIN = 80  # milliseconds that the board gets to itself, before it is solved


class BoggleDialog(tk.Toplevel):
    """The Boggle window."""

    def __init__(self, parent: tk.Misc, preferences: Preferences, game: Item | None) -> None:
        super().__init__(parent, background=scheme_of(parent).background)
        self.title(f"Boggle - {NAME}")
        self.game_state = state = BoggleState(preferences, game)
        self._stage: Stage | None = None
        self._rolling_for: str | bool = False
        self._dialogs, self.tasks = FileDialogs(self, preferences), TaskQueue(self)
        self.actions = Actions(self, state, self.tasks, self._dialogs)
        self._add_parts()
        self._solver = BackgroundSolver(self, state, SolveRequest.solve, _DRAWN_WITHIN)
        self._keep_soon = Delay(self, KEEP_WITHIN, state.keep)
        add_menu_bar(self, menus(self))
        bind_keys(self, {"Escape": self._escape})
        accept_drops(self, lambda paths: self.open(paths[0]))
        WindowSize(self, preferences, "boggle_window", _LEAST_SIZE, _USUAL_SIZE)
        state.changed.connect(self._refresh)
        self._refresh()

    def destroy(self) -> None:
        self.game_state.keep()
        super().destroy()

    def open(self, source: str | bytes) -> None:
        """Read a board from a file's path, or from the content of a picture file."""
        self.tasks.add(self.actions.open(source))

    def clear(self) -> None:
        self.game_state.clear()
        self.board.surface.focus_set()

    def score(self) -> None:
        """Go on to the next stage on the way to the scores."""
        state = self.game_state
        if state.game.stage == "play":
            state.game.finish_playing()
        elif state.game.stage == "lists":
            self.lists.score()
        elif state.editor.empty_tiles:
            self.tasks.add(self.tasks.tell("The board comes first", "Fill in all its tiles."))
        else:
            state.enter_lists()

    def show_settings(self) -> None:
        SettingsDialog(self, self.game_state, self._dialogs)

    def copy_words(self) -> None:
        self.actions.copy_words()
        self.results.announce("Copied the board and all its words.")

    def next_doubt(self) -> None:
        self.board.surface.focus_set()
        self.game_state.editor.next_doubt()

    def _add_parts(self) -> None:
        state, actions, task, gap = self.game_state, self.actions, self.tasks.action, em(self, 0.7)
        body = ttk.Frame(self, padding=gap)
        body.pack(fill="both", expand=True)
        buttons = {
            "Play a round": task(actions.play),
            "Score a round": self.score,
            "Roll": task(actions.roll),
            "Clear": self.clear,
            "Open…": task(actions.open),
        }
        self.toolbar = Toolbar(
            body, state, buttons, self.show_settings, lambda at: self.tasks.add(actions.another(at))
        )
        self._room = room = ttk.Frame(body)
        room.pack(side="bottom", fill="both", expand=True)
        self.pane = BoardPane(
            room,
            state,
            lambda tile: self.results.choose_tile(tile),
            lambda word: self.playing.play(word),
        )
        self.board = self.pane.board
        self.results = Results(room, state, self.board)
        self.playing = PlayPanel(room, state.game, lambda: self._keep_soon.start())
        self.lists = ListsPanel(room, state.game)
        self.scores = ScorePanel(room, state, self.board, task(actions.next_round))

    def _panel(self, stage: Stage) -> Results | PlayPanel | ListsPanel | ScorePanel:
        panels: dict[Stage, Results | PlayPanel | ListsPanel | ScorePanel] = {
            "board": self.results,
            "play": self.playing,
            "lists": self.lists,
            "scores": self.scores,
        }
        return panels[stage]

    def _refresh(self) -> None:
        stage = self.game_state.game.stage
        if stage != self._stage:
            self._stage = stage
            self._lay_out(stage)
        self.toolbar.refresh()
        self.pane.refresh()
        self._panel(stage).refresh()
        self._keep_soon.start()
        self._solver.solve()
        wanted = self.game_state.needs_other_letters and self.game_state.dictionary.name
        if wanted != self._rolling_for:  # only once, so that Cancel holds
            self._rolling_for = wanted
            self.tasks.add(self.actions.roll_for_dictionary())

    def _lay_out(self, stage: Stage) -> None:
        for part in self._room.place_slaves():
            part.place_forget()
        self.toolbar.pack_forget()
        self.board.show_word("", [])
        panel, gap = self._panel(stage), em(self, 0.7)
        share = _LISTS_SHARE if stage == "lists" else _PANEL_SHARE
        self.pane.place(relwidth=1 - share, width=-gap, relheight=1)
        panel.place(relx=1, anchor="ne", relwidth=share, relheight=1)
        if stage == "board":
            self.toolbar.pack(before=self._room, fill="x", pady=(0, gap))
        panel.begin()

    def _escape(self) -> None:
        if self.tasks.cancel() or self._solver.bar.cancel():
            return
        if self.game_state.game.stage == "board":
            self.results.reset()
        self.game_state.game.toggle_pause()


def show_dialog(
    parent: tk.Misc, preferences: Preferences, picture: bytes, game: Item | None, is_chosen: bool
) -> None:
    """Bring up the one Boggle window, perhaps with the board in a picture file's content.

    If it is open already it goes on with its own game, unless the user has chosen another.
    """
    dialog = next((one for one in parent.winfo_children() if isinstance(one, BoggleDialog)), None)
    if dialog and game and is_chosen and game.key != dialog.game_state.slot.key:
        dialog.destroy()
    if not (dialog and dialog.winfo_exists()):
        dialog = BoggleDialog(parent, preferences, game)
    dialog.deiconify()
    dialog.lift()
    if picture:
        dialog.open(picture)
