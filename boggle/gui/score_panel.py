"""A round's scores: the totals, and every word with its verdict."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from boggle.gui.board_view import BoardView
from boggle.gui.results import Meaning
from boggle.solving import judging
from boggle.solving.judging import Scored, best_missed
from boggle.state.boggle_state import BoggleState
from boggle.state.game import Game, Player
from wordsearch.widgets.fitting import FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.theme import em
from wordsearch.widgets.virtual_list import Row, VirtualList

_PLAYERS_IN_VIEW = 4


class Totals(ttk.Frame):
    """Each player's points, shown above their words."""

    def __init__(self, parent: tk.Misc, game: Game) -> None:
        super().__init__(parent)
        self._game = game
        self.table = VirtualList(
            self, {"Player": 10, "This round": 6, "Total": 4}, lambda: None, has_headings=True
        )
        columns = {"Player": 6, "Rounds": 8, "Total": 4, "Best word": 9}
        self.final = VirtualList(self, columns, lambda: None, has_headings=True)

    def refresh(self) -> None:
        game = self._game
        rows = [Row((p.name, f"{p.points or 0:,}", f"{p.total:,}")) for p in game.ranking]
        table, other = (self.final, self.table) if game.is_over else (self.table, self.final)
        rows = [_final_row(player) for player in game.ranking] if game.is_over else rows
        other.pack_forget()
        table.pack(fill="x")
        table.ask_for_rows(max(1, min(len(rows), _PLAYERS_IN_VIEW)))
        table.canvas.configure(takefocus=len(rows) > _PLAYERS_IN_VIEW)
        table.update_rows(len(rows), rows.__getitem__, ())


def _final_row(player: Player) -> Row:
    rounds = " + ".join(f"{points:,}" for points in (*player.earlier, player.points or 0))
    points, word = player.best
    return Row((player.name, rounds, f"{player.total:,}", f"{word} ({points:,})" if word else ""))


class ScorePanel(ttk.Frame):
    """The panel with each player's words and points for a round."""

    def __init__(
        self, parent: tk.Misc, state: BoggleState, board: BoardView, next_round: Action
    ) -> None:
        super().__init__(parent)
        self._state, self._game, self._board, gap = state, state.game, board, em(parent, 0.4)
        self._rows: list[tuple[int | None, Scored]] = []
        """Each word with its player, or with None if nobody found it."""
        self._names: list[str] = []
        """The players' names when the rows were made, since one may leave before a repaint."""
        self._heading = WrappingLabel(self, style="Heading.TLabel")
        self._heading.pack(fill="x", pady=(0, gap))
        self.totals = Totals(self, state.game)
        self.totals.pack(fill="x", pady=(0, gap))
        columns = {"Player": 6, "Word": 8, "Verdict": 9}
        self.table = VirtualList(self, columns, self._explain, has_headings=True)
        self.meaning = Meaning(self)
        self._buttons = FlowRow(self)
        self._buttons.pack(side="bottom", fill="x")
        self._ways_on = [
            ttk.Button(self._buttons, text="Board", command=partial(self._game.go_to, "board")),
            ttk.Button(
                self._buttons, text="Edit lists", command=partial(self._game.go_to, "lists")
            ),
            ttk.Button(
                self._buttons, text="Next round", style="Accent.TButton", command=next_round
            ),
        ]
        self._overrule = ttk.Button(self._buttons, command=self._overrule_selected)
        self.meaning.pack(side="bottom", fill="x", pady=gap)
        self.table.pack(fill="both", expand=True)
        keys = ("Return", "space", "Double-Button-1")
        bind_keys(self.table.canvas, dict.fromkeys(keys, self._overrule_selected))

    def begin(self) -> None:
        self.table.show(0, lambda _: Row(()))
        self.table.canvas.focus_set()

    def refresh(self) -> None:
        game, referee = self._game, self._game.referee
        self._names = [player.name for player in game.players]
        self._rows = [
            (at, scored) for at, score in enumerate(game.scores) for scored in score.words
        ]
        self.totals.refresh()
        has_lists = any(scored.word for _, scored in self._rows)
        missed = best_missed(referee, game.scores) if referee and has_lists else []
        self._rows += [(None, Scored(found.word, "scores", found.score)) for found in missed]
        heading = judging.winner(game.scores, game.round) if referee else self._state.solve_error
        if referee and game.is_over:
            heading = judging.game_winner({player.name: player.total for player in game.ranking})
        self._heading.configure(text=heading or "Scoring…")
        self._ways_on[-1].configure(text="New game" if game.is_over else "Next round")
        selected = [at for at in self.table.selected if at < len(self._rows)]
        self.table.update_rows(len(self._rows), self._row_at, selected)
        self._explain()

    def _row_at(self, at: int) -> Row:
        player, scored = self._rows[at]
        name = "Nobody" if player is None else self._names[player]
        values = (name, scored.word or "(own count)", judging.briefly(scored))
        if scored.verdict == "shared" and not scored.score:
            return Row(values, "struck")
        return Row(values, "" if player is not None and scored.score else "muted")

    def _explain(self) -> None:
        referee = self._game.referee
        player, scored = self._rows[self.table.selected[0]] if self.table.selected else (None, None)
        found = referee.found(scored.word) if referee and scored else None
        self._board.show_word(*((found.word, found.path) if found else ("", [])))
        self.meaning.show(scored.word if scored else "", referee)
        if scored:
            self._overrule.configure(text="Strike it out" if scored.score else "Count it")
        else:
            self.meaning.configure(
                text="Select a word to see it, or to overrule.", style="Muted.TLabel"
            )
        self._buttons.show(
            [
                *self._ways_on,
                *([self._overrule] if player is not None and scored and scored.word else []),
            ]
        )

    def _overrule_selected(self) -> None:
        for player, scored in (self._rows[at] for at in self.table.selected):
            if player is not None and scored.word:
                self._game.overrule(player, scored)
