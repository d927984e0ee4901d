"""The open puzzle: its grid of Labels beside its words."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count, shortened
from wordsearch.gui import side_panel
from wordsearch.gui.edit_items import Change, letter_items, line_items
from wordsearch.gui.edit_tools import EditBar, EditStatus
from wordsearch.gui.grid_view import GridView
from wordsearch.gui.picture_view import PictureBar, PictureView
from wordsearch.gui.side_panel import FileActions, SidePanel
from wordsearch.gui.strips import (
    DictionaryNotice,
    DoubtStrip,
    PuzzleChooser,
    VariantStrip,
)
from wordsearch.state.app_state import AppState
from wordsearch.state.editing import Editor
from wordsearch.state.session import Session
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.menus import SEPARATOR, ContextMenu
from wordsearch.widgets.notice import Notice
from wordsearch.widgets.theme import em, text_lines

_LEAST_GRID = 28  # lines of text, each way
_STRIP_HEIGHT, _REVIEW_HEIGHT = 2.5, 7  # lines of text; the second shows part of a picture
_ROOMY_HEIGHT = 25  # lines of text; with fewer, the list and its details cannot share the panel
_LEAST_HALF = 20  # lines of text; a narrower page is too small to read
_GRID_SHARE = 50  # per cent of the width that it shares with a picture
_LEAST_PANEL = 19.5  # lines of normal text, which its top row of buttons needs
_MOST_FOR_PANEL = 0.41  # of the window's width


class PuzzleView(ttk.Frame):
    """Lays out the grid, the picture, the strips and the side panel."""

    def __init__(
        self, parent: tk.Misc, state: AppState, dialogs: FileDialogs, actions: FileActions
    ) -> None:
        super().__init__(parent)
        self._state = state
        self._session: Session | None = None
        self._soon = Delay(self, 0, self._catch_up)
        self.chooser = PuzzleChooser(
            self, actions.choose_puzzle, actions.add_grids, self._soon.start
        )
        self.edit_bar = EditBar(self, self.command)
        self._title = ttk.Label(self, style="Heading.TLabel", anchor="center", width=1)
        self.letters = GridView(self, lambda point: self.panel.words.select_through(point))
        self.picture = PictureView(self, self.letters.click, lambda e: self.panel.words.correct(e))
        self._picture_bar = PictureBar(self, self.picture, state, actions)
        self.dictionary_notice = DictionaryNotice(self, state, dialogs, actions.add_bank)
        self._boggle = Notice(self)
        offer = {"Open in Boggle": actions.open_in_boggle}
        self._boggle.show("This looks like a Boggle board.", offer, *offer)
        self._under_grid = ttk.Frame(self, padding=(em(self, 0.7), em(self, 0.3)))
        self._status = EditStatus(self)
        self._question = Notice(self)
        self.doubts = DoubtStrip(self, self.next_doubt, self._focus_review, actions.add_bank)
        self._notes = Notice(self)
        self._variant = VariantStrip(self)
        self.panel = SidePanel(self, state, actions, self.toggle_editing)
        self._lay_out()
        self._bind_grid_menu()

    def refresh(self, session: Session) -> None:
        """Show a session: its grid at once, and the rest when the waiting keys are handled."""
        is_new, self._session = session is not self._session, session
        if is_new:
            self.letters.reset_view()
            self.panel.words.scroll_to_top()
        self.letters.refresh(session, self._state.shows_rings)
        self.edit_bar.refresh(session)
        self._soon.start()
        if is_new:
            self._catch_up()
            self._take_focus(session)

    def preferred_size(self, session: Session) -> tuple[int, int]:
        """The size of window that shows the whole grid, with what stands round it."""
        document, least = session.document, text_lines(self, _LEAST_GRID)
        width, height = self.letters.layout.preferred_size()
        has_chooser = session.is_in_book or document.class_set
        strips = [document.puzzle.notes, document.doubts, has_chooser, session.shows_picture]
        lines = _STRIP_HEIGHT * len(list(filter(None, strips)))
        if session.editor.is_active:
            lines += 2 * _STRIP_HEIGHT
        elif document.puzzle.title:
            lines += _STRIP_HEIGHT
        if not (document.puzzle.entries or session.awaits_words):
            lines += 2 * _STRIP_HEIGHT
        grids = 2 if session.shows_picture else 1
        least_height = least + em(self, _REVIEW_HEIGHT) if session.shows_picture else least
        return (
            max(width, least) * grids + text_lines(self, side_panel.WIDTH),
            max(height + text_lines(self, lines), least_height),
        )

    def command(self, edit: Change) -> Action:
        """The action that makes an edit at the cursor, and hands the keys back to the grid."""

        def run() -> None:
            if self._session and self._session.editor.is_active:
                try:
                    edit(self._session.editor)
                except InputError as error:
                    Dialog(self, "That cannot be done", error.sentence)
                self.letters.surface.focus_set()

        return run

    def toggle_editing(self) -> None:
        if session := self._session:
            session.editor.move_to(self.letters.cursor)
            session.toggle_editing()
            self._take_focus(session)

    def next_doubt(self) -> None:
        if self._session:
            self._session.review.step()
            self._focus_review()

    def zoom(self, steps: int) -> None:
        """Zoom the picture if it has the focus or stands alone, and otherwise the grid."""
        is_picture = self.focus_get() is self.picture or not self.letters.winfo_ismapped()
        (self.picture if is_picture else self.letters).zoom(steps)

    def _focus_review(self) -> None:
        self._catch_up()  # since only a grid that shows can take the keys
        if self._session and self._session.review.is_active:
            self.letters.surface.focus_set()
        else:
            self.panel.words.focus_list()

    def escape(self) -> None:
        if self._session:
            self._session.review.stop()
            self.panel.words.clear()

    def restyle(self) -> None:
        """Fit the side panel to the text size, but never so wide as to crowd out the grid."""
        most = max(em(self, _LEAST_PANEL), round(self.winfo_width() * _MOST_FOR_PANEL))
        self.panel.configure(width=min(text_lines(self, side_panel.WIDTH), most))
        self._soon.start()

    def _lay_out(self) -> None:
        self.grid_propagate(False)  # or Tk waits for a resize, since no part asks for a height
        gap = em(self, 0.5)
        self.chooser.grid(row=0, column=0, columnspan=3, sticky="ew")
        self.edit_bar.grid(row=0, column=0, columnspan=3, sticky="ew", padx=gap, pady=(gap, 0))
        self._title.grid(row=1, column=0, columnspan=2, sticky="ew", pady=(em(self, 0.6), 0))
        self.picture.grid(row=2, column=0, sticky="nsew", padx=(gap, 0), pady=(gap, 0))
        self.letters.grid(row=2, column=1, sticky="nsew")
        strips = [self._picture_bar, self._under_grid, self._boggle, self.dictionary_notice]
        strips += [self._variant, self._question, self.doubts, self._status, self._notes]
        for row, strip in enumerate(strips, 3):
            strip.grid(row=row, column=0, columnspan=2, sticky="ew")
        self._picture_bar.grid(pady=gap // 2)
        self.panel.grid(row=1, column=2, rowspan=2 + len(strips), sticky="nsew")
        self.rowconfigure(2, weight=1)
        self.bind("<Configure>", lambda _: self.restyle())

    def _photo_layout(self, session: Session) -> str:
        """The user's choice or, until there is one, both if the whole grid still fits."""
        if not session.shows_picture:
            return "Grid"
        if session.answers.hides:  # one of them, as large as can be
            return (
                "Picture"
                if self._state.photo_layout == "Picture" and not session.typist
                else "Grid"
            )
        room = (self.winfo_width() - self.panel.winfo_reqwidth()) * _GRID_SHARE / 100
        is_roomy = max(self.letters.layout.least_width(), text_lines(self, _LEAST_HALF)) <= room
        chosen = self._state.photo_layout or ("Both" if is_roomy else "Picture")
        if chosen == "Picture" and session.typist:  # keys go to the grid
            return "Both" if is_roomy else "Grid"
        return chosen

    def _share_width(self, layout: str) -> None:
        shares = (
            100 - _GRID_SHARE if layout != "Grid" else 0,
            _GRID_SHARE if layout != "Picture" else 0,
        )
        for column, share in enumerate(shares):
            self.columnconfigure(column, weight=share, uniform="grids" if share else "")

    def _place_details(self) -> bool:
        """Put the details under the list or, if that is short, under the grid. Say which."""
        is_cramped = self.winfo_height() < text_lines(self, _ROOMY_HEIGHT)
        if is_cramped:
            self.panel.details.pack(in_=self._under_grid, side="top", fill="x", pady=0)
        else:
            self.panel.take_details()
        return is_cramped

    def _bind_grid_menu(self) -> None:
        def is_editing() -> bool:
            return bool(self._session and self._session.editor.is_active)

        items = (letter_items(self.command, is_editing), line_items(self.command, is_editing))
        entries = [*items[0], SEPARATOR, *items[1]]
        letters = self.letters
        ContextMenu(
            letters.surface, entries, lambda click: is_editing() and letters.point_at(click)
        )
        bind_keys(self.letters.surface, {"Insert": self.command(Editor.insert_letter)})

    def _take_focus(self, session: Session) -> None:
        if session.editor.is_active:
            self.letters.surface.focus_set()
        elif session.awaits_words:
            self.panel.words.focus_box()
        else:
            self.panel.words.focus_list()

    def _catch_up(self) -> None:
        if not (session := self._session):
            return
        puzzle, is_editing = session.document.puzzle, session.editor.is_active
        notes = session.answers.notes
        self._title.configure(text=shortened(puzzle.title, 60))
        self._status.refresh(session.editor)
        self.chooser.refresh(session)
        self.picture.refresh(session)
        self._share_width(layout := self._photo_layout(session))
        self._picture_bar.refresh(layout, session.answers.hides)
        if has_no_list := not (puzzle.entries or session.awaits_words):
            self.dictionary_notice.refresh()
        if call := session.document.close_call:
            yes, no = (partial(session.document.answer_close_call, says) for says in (True, False))
            self._question.show(call.in_words, {"Yes": yes, "No": no})
        if notes:
            message = "What was skipped or guessed while reading this puzzle."
            show_all = partial(Dialog, self, "Notes", message, copyable="\n\n".join(notes))
            self._notes.show(shortened(notes[0], 100), {count(len(notes), "note"): show_all})
        self.panel.refresh(session)
        for part, is_shown in {
            self.chooser: (session.is_in_book or session.document.class_set) and not is_editing,
            self.picture: layout != "Grid",
            self.letters: layout != "Picture",
            self._picture_bar: session.shows_picture,
            self._under_grid: self._place_details() and not self.panel.details.is_idle,
            self._boggle: session.looks_like_boggle,
            self.dictionary_notice: has_no_list and not session.looks_like_boggle,
            self._variant: self._variant.refresh(session) and not is_editing,
            self._question: session.document.close_call,
            self.doubts: self.doubts.refresh(session),
            self.edit_bar: is_editing,
            self._status: is_editing,
            self._title: puzzle.title and not is_editing,
            self._notes: notes and not is_editing and not session.document.close_call,
        }.items():
            part.grid() if is_shown else part.grid_remove()
