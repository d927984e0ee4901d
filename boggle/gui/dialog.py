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
from boggle.solving.report import tile_face
from boggle.state.boggle_state import BoggleState, SolveRequest
from boggle.state.game import Stage
from wordsearch.common.about import NAME
from wordsearch.state.store import KEEP_WITHIN, Item, Preferences
from wordsearch.values.doubts import in_reading_order, letter_question
from wordsearch.widgets.card import Card
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.menus import add_menu_bar
from wordsearch.widgets.pasting import accept_drops
from wordsearch.widgets.screen import Screen
from wordsearch.widgets.tasks import BackgroundSolver, TaskQueue
from wordsearch.widgets.theme import scheme_of
from wordsearch.widgets.window_size import WindowSize

_USUAL_SIZE = (56, 36)  # in lines of text
_SIDE_SHARES = {"play": 0.44, "lists": 0.64, "scores": 0.52}  # of the width, for a timer or a table
_ROUND_A_TILE = 0.8  # cells that the card shows on each side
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
        WindowSize(self, preferences, "boggle_window", _USUAL_SIZE)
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
        """Give the card the focus or, if it has that, go on to the next doubtful tile."""
        if self.card.has_focus:
            self.game_state.editor.next_doubt()
        self.card.take_focus()

    def _add_parts(self) -> None:
        state, actions, task = self.game_state, self.actions, self.tasks.action
        self.screen = screen = Screen(self)
        screen.pack(fill="both", expand=True)
        buttons = {"Open…": task(actions.open), "Roll": task(actions.roll), "Clear": self.clear}
        self.toolbar = Toolbar(
            screen.bar,
            state,
            buttons,
            self.show_settings,
            lambda at: self.tasks.add(actions.another(at)),
        )
        self._title = ttk.Label(screen.bar, text="Boggle", style="Bold.TLabel")
        self.pane = BoardPane(
            screen,
            state,
            lambda tile: self.results.choose_tile(tile),
            lambda word: self.playing.play(word),
        )
        self.board = self.pane.board
        self.results = Results(screen.side, state, self.board, self.pane.show_footer)
        self.playing = PlayPanel(screen.side, state.game, lambda: self._keep_soon.start())
        self.lists = ListsPanel(screen.side, state.game)
        self.scores = ScorePanel(screen.side, state, self.board, task(actions.next_round))
        self.card = Card(screen.side, state.editor.next_doubt, self._type_on_card)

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
        self.pane.show_footer(self.results.offers if stage == "board" else {})
        self._panel(stage).refresh()
        self._refresh_card()
        play = "Start the round" if self.game_state.game.awaits_dice else "Play a round"
        rounds = {"Score a round": self.score, play: self.tasks.action(self.actions.play)}
        self.toolbar.rounds.offer(rounds, advised=play)
        self._keep_soon.start()
        self._solver.solve()
        wanted = self.game_state.needs_other_letters and self.game_state.dictionary.name
        if wanted != self._rolling_for:  # only once, so that Cancel holds
            self._rolling_for = wanted
            self.tasks.add(self.actions.roll_for_dictionary())

    def _refresh_card(self) -> None:
        state, had_focus = self.game_state, self.card.has_focus
        editor, picture = state.editor, state.picture
        self.results.make_room(bool(editor.doubts))
        if state.game.stage != "board" or not (tile := editor.doubt):
            self.card.show(None, (0, 0))
            return self.board.surface.focus_set() if had_focus else None
        likely = [*map(tile_face, (editor.cell(tile), *editor.doubts[tile]))]
        question = letter_question(tile, likely, lambda face: editor.put(tile, face.upper()))
        is_pictured = picture and tile in picture.places
        part = (
            picture.image.crop(picture.box_round([tile], _ROUND_A_TILE))
            if picture and is_pictured
            else None
        )
        tiles = in_reading_order(editor.doubts)
        return self.card.show(question, (tiles.index(tile) + 1, len(tiles)), part)

    def _type_on_card(self, key: str) -> bool:
        tile = self.game_state.editor.doubt
        if is_used := bool(tile and len(key) == 1 and key.isalpha()):
            self.game_state.editor.move_to(tile)
            self.game_state.editor.press(key)
        return is_used

    def _lay_out(self, stage: Stage) -> None:
        screen, panel = self.screen, self._panel(stage)
        for part in (*screen.side.pack_slaves(), *screen.bar.pack_slaves()):
            part.pack_forget()
        self.board.show_word("", [])
        screen.side_share = _SIDE_SHARES.get(stage, 0)
        screen.restyle()
        panel.pack(fill="both", expand=True)
        (self.toolbar if stage == "board" else self._title).pack(fill="x", expand=True)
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
