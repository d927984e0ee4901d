"""The words of a solved board: sorted, filtered, checked and explained."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial
from tkinter import ttk

from boggle.board import Board
from boggle.gui.board_view import BoardView
from boggle.meanings import meaning_of
from boggle.solution import FoundWord
from boggle.solving.best_paths import words_through
from boggle.solving.judging import Referee
from boggle.state import settings
from boggle.state.boggle_state import BoggleState
from boggle.state.listing import ListedWords, Query, best_of
from wordsearch.common.plain_text import count, shortened
from wordsearch.point import Point
from wordsearch.widgets.boxes import TextField, TickBox, focus_for_typing
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.fitting import WrappingLabel
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.screen import Headline
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, text_lines
from wordsearch.widgets.virtual_list import Row, VirtualList

_LONGEST = 150  # characters, at the normal text size


class Results(ttk.Frame):
    """The panel that lists a board's words, and checks any that is typed."""

    def __init__(
        self,
        parent: tk.Misc,
        state: BoggleState,
        board: BoardView,
        show_offers: Callable[[Mapping[str, Action]], object],
    ) -> None:
        super().__init__(parent)
        self._state, self._board, gap = state, board, em(parent, 0.4)
        self._show_offers = show_offers
        self._shown: tuple[Referee | None, Board, Query] | None = None
        self._tile: Point | None = None
        self._pool: Sequence[FoundWord] = ()
        """All the words, or those through the chosen tile."""
        self._listing = ListedWords()
        self._pause = Delay(self, 60, self._relist)
        self.headline = Headline(self)
        self.search_box = TextField(self, lambda _: self._pause.restart(), "Check a word")
        self.search_box.pack(fill="x")
        self._room_for_message = ttk.Frame(self)
        self._room_for_message.pack(fill="x", pady=gap // 2)
        self._room_for_message.columnconfigure(0, weight=1)
        self.message = WrappingLabel(self._room_for_message)
        self.message.grid(sticky="ew")
        self.restyle()
        self.table = VirtualList(self, {"Word": 3, "Points": 1}, self._on_select)
        choose = partial(state.choose, settings.EVERYDAY_ONLY)
        self._everyday = TickBox(self, "Everyday words only", choose)
        self.meaning = Meaning(self)
        self.meaning.configure(padding=(0, gap))
        self.table.pack(fill="both", expand=True)
        self._job = JobBar(self, on_cancel=self.show_all)
        bind_keys(self.search_box, {"Down": self.table.enter, "Return": self.focus_search})

    def restyle(self) -> None:
        """Keep room for a verdict, so that the list stays where it is."""
        self._room_for_message.rowconfigure(0, minsize=text_lines(self, 2) + em(self, 0.2))

    @property
    def offers(self) -> dict[str, Action]:
        state = self._state
        offers = (
            (self._tile, "Show all words", self.show_all),
            (state.solve_error, "Solve again", state.solve_again),
            (
                state.hides and self._pool and not state.game.awaits_dice,
                "Show the words",
                state.reveal,
            ),
        )
        return {caption: action for is_offered, caption, action in offers if is_offered}

    def make_room(self, is_needed: bool) -> None:
        """Put away what stands under the list, while a card needs that room."""
        for part in (self._everyday, self.meaning):
            part.pack_forget() if is_needed else part.pack(
                side="bottom", fill="x", before=self.table
            )

    def begin(self) -> None:
        self._shown = None
        self.search_box.show("")
        self._board.surface.focus_set()

    def refresh(self) -> None:
        state, before = self._state, self._shown
        referee, board = state.game.referee, state.editor.board
        if before and before[1] != board:  # the word in the box was a question about the old board
            self.search_box.show("")
        self._shown = (referee, board, self._query._replace(text=""))
        self._everyday.show(self._query.is_everyday_only)
        if referee:
            self._everyday.configure(state="normal" if referee.is_english else "disabled")
            solution = referee.solution
            best = (
                f", best {best_of(solution.words).word}"
                if solution.words and not state.hides
                else ""
            )
            total = count(len(solution.words), "word"), f"{count(solution.score, 'point')}{best}"
        else:
            empty = state.editor.empty_tiles
            waiting = "Not solved" if state.solve_error else "Solving…"
            total = f"{count(empty, 'tile')} to fill in" if empty else waiting, ""
        self.headline.show(*total)
        if not referee or self._shown != before:
            self.show_all()

    def show_all(self) -> None:
        referee = self._state.game.referee
        self._narrow(None, referee.solution.words if referee else ())

    def reset(self) -> None:
        self.search_box.show("")
        self.show_all()

    def choose_tile(self, point: Point) -> None:
        """List the words that can use a tile, or all again if it was chosen already."""
        referee = self._state.game.referee
        if not referee or self._state.hides or point == self._tile:
            return self.show_all()
        self.search_box.show("")
        self._pause.cancel()
        find = partial(words_through, referee.solution, point)
        return self._job.start("Looking…", find, partial(self._narrow, point))

    def focus_search(self) -> None:
        focus_for_typing(self.search_box)

    def announce(self, text: str) -> None:
        self.message.configure(text=text, style="Muted.TLabel")

    @property
    def _query(self) -> Query:
        order, get = self._state.order, self._state.preferences.get
        return Query(
            self.search_box.get(), get(order), get(settings.EVERYDAY_ONLY), self._state.hides
        )

    def _narrow(self, tile: Point | None, words: Sequence[FoundWord]) -> None:
        self._tile, self._pool = tile, words
        self._show_offers(self.offers)
        self._job.stop()
        self._list(ListedWords())
        self._relist()

    def _relist(self) -> None:
        if referee := self._state.game.referee:
            query, pool = self._query, self._pool
            self._job.start("Sorting…", lambda _: query.answer(referee, pool), self._list)

    def _list(self, listing: ListedWords) -> None:
        self._listing, words = listing, listing.words
        referee = self._state.game.referee
        everyday = referee.everyday if referee and words else frozenset()
        self.table.show(len(words), lambda at: _row(words[at], everyday))
        style = "Muted" if not listing.verdicts else "Good" if listing.are_all_good else "Warning"
        self.message.configure(text=listing.verdicts or self._advice(), style=f"{style}.TLabel")
        is_typed = bool(words) and words[0].word in listing.typed
        # Whoever opens a picture, or a phone game's board, wants its best word.
        wants_best = self._state.has_own_rules or self._state.picture
        self.table.select(
            [0] if is_typed or (wants_best and words and words[0] == best_of(words)) else []
        )

    def _advice(self) -> str:
        state, referee = self._state, self._state.game.referee
        if not referee:
            typing = "Type the letters, or roll. Enter on an empty row ends the board."
            return state.solve_error or (typing if state.editor.empty_tiles else "")
        if self._tile:
            return f"{count(len(self._pool), 'word')} can use the tile in {self._tile.in_words}."
        said = " ".join([state.dictionary.notice, *referee.solution.notes]).strip()
        usual = "The words are hidden." if state.hides else "Select a word, or click a tile."
        return said or usual

    def _on_select(self) -> None:
        selected = [self._listing.words[at] for at in self.table.selected]
        word, path = (selected[0].word, selected[0].path) if selected else ("", [])
        self._board.show_word(word, path, self._tile)
        self.meaning.show(word or self._listing.word_off_board, self._state.game.referee)


def _row(found: FoundWord, everyday: Set[str]) -> Row:
    """A word that few people know is grey."""
    is_rare = everyday and found.word not in everyday
    return Row((found.word, f"{found.score:,}"), "muted" if is_rare else "")


class Meaning(WrappingLabel):
    """A label that looks up the selected word's meaning."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._lookup = JobBar(ttk.Frame(parent))  # never shown: only the first takes a moment

    def show(self, word: str, referee: Referee | None) -> None:
        """Show a word's meaning. Only English words have one."""

        def done(meaning: str | None) -> None:
            first, *others = (meaning or f"The app has no definition of {word}.").splitlines()
            has_room = len(meaning or "") * text_lines(self) <= _LONGEST * em(self)
            lines = [shortened(first, _LONGEST), *(others if has_room else ())]
            self.configure(text="\n".join(lines), style="TLabel" if meaning else "Muted.TLabel")

        self._lookup.stop()
        self.configure(text="")
        if word and referee and referee.is_english:
            self._lookup.start("", lambda _: meaning_of(word), done)
