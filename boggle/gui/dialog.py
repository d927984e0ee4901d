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
from boggle.state.desk import Desk, Problem
from boggle.state.game import Stage
from wordsearch.common.about import NAME
from wordsearch.common.state.preferences import Preferences
from wordsearch.common.state.user_folder import KEEP_WITHIN
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.drops import accept_drops
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.inputs import bind_keys
from wordsearch.common.widgets.menus import add_menu_bar
from wordsearch.common.widgets.not_kept import NotKeptStrip
from wordsearch.common.widgets.solver import Solver
from wordsearch.common.widgets.theme import em, scheme_of
from wordsearch.common.widgets.window_size import WindowSize

_LEAST_SIZE, _USUAL_SIZE = (48, 26), (54, 35)  # in lines of text
_PANEL_SHARE = 0.46  # of the width
_DRAWN_WITHIN = 80  # milliseconds that the board gets to itself, before it is solved


class BoggleDialog(tk.Toplevel):
    def __init__(self, parent: tk.Misc, preferences: Preferences) -> None:
        super().__init__(parent, background=scheme_of(parent).background)
        self.title(f"Boggle - {NAME}")
        self.desk = desk = Desk(preferences)
        self._stage: Stage | None = None
        self._dialogs, self.errands = FileDialogs(self, preferences), Errands(self)
        self.actions = Actions(self, desk, self.errands, self._dialogs)
        self._add_parts()
        self._solver = Solver(self, desk, Problem.solve, _DRAWN_WITHIN)
        self._keep_soon = Delay(self, KEEP_WITHIN, self._keep)
        self._not_kept = NotKeptStrip(self)
        add_menu_bar(self, menus(self))
        bind_keys(self, {"Escape": self._escape})
        accept_drops(self, lambda paths: self.errands.add(self.actions.open(paths[0])))
        WindowSize(self, preferences, "boggle_window", _LEAST_SIZE, _USUAL_SIZE)
        desk.changed.connect(self._refresh)
        preferences.hints_changed.connect(desk.changed.emit)
        self._refresh()

    def destroy(self) -> None:
        self.desk.preferences.hints_changed.disconnect(self.desk.changed.emit)
        self.desk.keep()
        super().destroy()

    def clear(self) -> None:
        self.desk.clear()
        self.board.surface.focus_set()

    def score(self) -> None:
        """One step nearer to the scores."""
        desk = self.desk
        if desk.game.stage == "play":
            desk.game.finish_playing()
        elif desk.game.stage == "lists":
            self.lists.score()
        elif desk.editor.empty_tiles:
            self.errands.add(self.errands.tell("The board comes first", "Fill in all its tiles."))
        else:
            desk.enter_lists()

    def switch_game(self) -> None:
        self._stage = None  # so that its panel begins afresh
        self.desk.switch_game()

    def show_settings(self) -> None:
        SettingsDialog(self, self.desk, self._dialogs)

    def copy_words(self) -> None:
        self.actions.copy_words()
        self.results.announce("Copied the board and all its words.")

    def next_doubt(self) -> None:
        self.board.surface.focus_set()
        self.desk.editor.next_doubt()

    def _add_parts(self) -> None:
        desk, actions, errand, gap = self.desk, self.actions, self.errands.action, em(self, 0.7)
        body = ttk.Frame(self, padding=gap)
        body.pack(fill="both", expand=True)
        buttons = {
            "Play a round": errand(actions.play),
            "Score a round": self.score,
            "Roll": errand(actions.roll),
            "Clear": self.clear,
            "Open…": errand(actions.open),
        }
        self.toolbar = Toolbar(
            body, buttons, self.show_settings, lambda at: self.errands.add(actions.another(at))
        )
        self._room = room = ttk.Frame(body)
        room.pack(side="bottom", fill="both", expand=True)
        self.pane = BoardPane(
            room,
            desk,
            lambda tile: self.results.choose_tile(tile),
            lambda word: self.playing.play(word),
        )
        self.board = self.pane.board
        self.results = Results(room, desk, self.board)
        self.playing = PlayPanel(room, desk.game, lambda: self._keep_soon.start())
        self.lists = ListsPanel(room, desk.game)
        self.scores = ScorePanel(room, desk, self.board, errand(actions.next_round))

    def _panel(self, stage: Stage) -> Results | PlayPanel | ListsPanel | ScorePanel:
        panels: dict[Stage, Results | PlayPanel | ListsPanel | ScorePanel] = {
            "board": self.results,
            "play": self.playing,
            "lists": self.lists,
            "scores": self.scores,
        }
        return panels[stage]

    def _refresh(self) -> None:
        stage = self.desk.game.stage
        if stage != self._stage:
            self._stage = stage
            self._lay_out(stage)
        self.toolbar.refresh(self.desk)
        self.pane.refresh()
        self._panel(stage).refresh()
        self._keep_soon.start()
        self._solver.catch_up()

    def _lay_out(self, stage: Stage) -> None:
        for part in self._room.place_slaves():
            part.place_forget()
        self.toolbar.pack_forget()
        self.board.show_word("", [])
        panel, gap = self._panel(stage), em(self, 0.7)
        if stage == "lists":
            panel.place(relwidth=1, relheight=1)
        else:
            self.pane.place(relwidth=1 - _PANEL_SHARE, width=-gap, relheight=1)
            panel.place(relx=1, anchor="ne", relwidth=_PANEL_SHARE, relheight=1)
        if stage == "board":
            self.toolbar.pack(before=self._room, fill="x", pady=(0, gap))
        panel.begin()

    def _keep(self) -> None:
        if not self.desk.keep():
            self._not_kept.show_once("The scores will be gone once this window is closed.")

    def _escape(self) -> None:
        if self.errands.cancel() or self._solver.bar.cancel():
            return
        if self.desk.game.stage == "board":
            self.results.reset()
        self.desk.game.toggle_pause()
