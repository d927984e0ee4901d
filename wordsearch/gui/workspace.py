"""The open puzzle on screen: its view, its editor, and every edit between them."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.progress import Progress
from wordsearch.common.widgets import theme
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.files import ask_file
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.gui import editor
from wordsearch.gui.solution_view import SolutionView, ViewActions
from wordsearch.puzzle import Puzzle
from wordsearch.reading import saved_format
from wordsearch.reading.reader import add_bank, parse_puzzle
from wordsearch.solution import Solution
from wordsearch.solving.solver import DEFAULT_DICTIONARY, solve
from wordsearch.state.session import Session, name_of

_PLACEHOLDER = (
    "The solved puzzle will appear here.\n\nFor example:\n\nCATS\nOXEN\nWREN\n#\ncat\ncow"
)


class Draft(NamedTuple):
    """Text in the editor that has not yet been a puzzle."""

    path: str | None = None
    words: str | None = None
    """The text of a second file that holds its bank."""


class Workspace(ttk.Frame):
    def __init__(
        self, window: tk.Tk, on_change: Action, save: Action, show_answers: Action
    ) -> None:
        super().__init__(window)
        self.session: Session | None = None
        self.draft: Draft | None = None
        self.is_editing = False
        self.jobs = JobBar(window)
        self._window, self._on_change, self._save = window, on_change, save
        self._editor: editor.Editor | None = None
        self._editor_words: str | None = None
        actions = ViewActions(
            self._correct, self._solve_again, self.choose_bank, self.toggle_editor, show_answers
        )
        self.view = SolutionView(self, actions)
        self._placeholder = ttk.Label(
            self, text=_PLACEHOLDER, style="Muted.TLabel", anchor="center"
        )

    @property
    def editor(self) -> editor.Editor:
        if self._editor is None:
            self._editor = editor.Editor(self, self.read_editor, self._save, self.toggle_editor)
        return self._editor

    @property
    def shown(self) -> Session | None:
        """The session on screen. A draft hides it, and gives it back if abandoned."""
        return None if self.draft else self.session

    @property
    def name(self) -> str | None:
        document = self.draft or self.session
        return name_of(document.path) if document else None

    @property
    def has_unread_text(self) -> bool:
        return self.is_editing and self.editor.has_unread_text

    @property
    def has_unsaved_edits(self) -> bool:
        return self.has_unread_text or bool(self.session and self.session.has_unsaved_edits)

    def solve(
        self,
        label: str,
        make_puzzle: Callable[[], Puzzle],
        done: Callable[[Solution], object],
        failed: Callable[[InputError], object],
    ) -> None:
        """Read and solve in the background."""
        notice = self.view.dictionary_notice
        dictionary, min_length = notice.dictionary.value, notice.min_length.value

        def work(progress: Progress) -> Solution:
            puzzle = make_puzzle()
            return solve(puzzle, dictionary=dictionary, min_length=min_length, progress=progress)

        self.jobs.start(label, work, done, failed)

    def open(self, session: Session) -> None:
        """Replace everything on screen."""
        self.session, self.draft, self.is_editing = session, None, False
        self._show(is_new=True)
        self.view.words.table.tree.focus_set()

    def start_draft(self, draft: Draft, text: str, fault: InputError | None = None) -> None:
        self.jobs.stop()
        self.draft, self.is_editing, self._editor_words = draft, True, draft.words
        self.editor.load(text)
        self._arrange()
        theme.resize(
            self._window, max(self._window.winfo_width(), theme.em(self, 50)), theme.em(self, 32)
        )
        self.editor.box.focus_set()
        if fault:
            self.editor.show_fault(fault, go_there=True)
        elif text:
            self.editor.show_read("")
            self.read_editor()

    def toggle_editor(self) -> None:
        if self.has_unread_text:
            self.read_editor(self._close_editor, self._offer_to_discard)
        elif self.is_editing:
            self._close_editor()
        elif self.session:
            self.is_editing, self._editor_words = True, None
            self.editor.load(saved_format.to_text(self.session.puzzle, "\n"))
            self._arrange()
            self._widen(editor.WIDTH)
            self.editor.box.focus_set()

    def read_editor(
        self, then: Action | None = None, otherwise: Callable[[InputError], object] | None = None
    ) -> None:
        """Solve the editor's text, or show what is wrong with it."""
        self.editor.pause.cancel()
        text, words = self.editor.text, self._editor_words
        if not self.is_editing:
            return

        def done(solution: Solution) -> None:
            self.editor.show_read(text)
            is_new = self.draft is not None
            if self.draft:
                self.session, self.draft = Session(solution, self.draft.path, is_saved=False), None
            elif self.session:
                self.session.record(solution)
            self._show(is_new)
            if then:
                then()

        def failed(error: InputError) -> None:
            self.editor.show_fault(error)
            self._on_change()
            if otherwise:
                otherwise(error)

        self.solve("Solving…", lambda: parse_puzzle(text, words), done, failed)

    def travel(self, backwards: bool) -> None:
        """Undo or redo."""
        if self.is_editing:
            self.editor.travel(backwards)
        elif self.session:
            self.jobs.stop()
            self.session.undo() if backwards else self.session.redo()
            self._show(is_new=False)

    def choose_bank(self) -> None:
        if self.shown and (path := ask_file(self, "Choose the word list")):
            self.add_bank(path)

    def add_bank(self, path: str) -> None:
        if session := self.shown:
            self._change(lambda: add_bank(session.puzzle, path))

    def _correct(self, puzzle: Puzzle, word: str) -> None:
        self._change(lambda: puzzle, word)

    def _change(self, make_puzzle: Callable[[], Puzzle], select: str = "") -> None:
        def done(solution: Solution) -> None:
            if self.session:
                self.session.record(solution)
            if self.is_editing:
                self._editor_words = None
                self.editor.load(saved_format.to_text(solution.puzzle, "\n"), keep_history=True)
            self._show(is_new=False)
            self.view.words.select_word(select)

        if self.has_unread_text:  # the change would be written over it
            message = "The editor holds text that is not in the grid yet. Mend or undo that first."
            Dialog(self, "Finish your edit first", message)
        else:
            self.solve("Solving…", make_puzzle, done, self._refuse)

    def _solve_again(self) -> None:
        def done(solution: Solution) -> None:
            session.record(solution)
            self._show(is_new=False)

        def failed(error: InputError) -> None:
            self.view.dictionary_notice.dictionary.show(DEFAULT_DICTIONARY)
            self._refuse(error)

        if self.shown:
            session = self.shown
            self.solve("Solving…", lambda: session.puzzle, done, failed)

    def _refuse(self, error: InputError) -> None:
        Dialog(self, "That cannot be used", f"{error}.")

    def _offer_to_discard(self, error: InputError) -> None:
        buttons = {"Keep editing": None, "Discard the text": self._close_editor}
        Dialog(self, "The text is not a puzzle yet", error.sentence, buttons)

    def _close_editor(self) -> None:
        self.jobs.stop()
        self.is_editing, had_draft, self.draft = False, self.draft, None
        self._arrange()
        if had_draft:
            self._fit_window()
        else:
            self._widen(-editor.WIDTH)
        self.view.words.table.tree.focus_set()

    def _show(self, is_new: bool) -> None:
        if self.session:
            self.view.show(self.session.solution, is_new)
        self._arrange()
        if is_new:
            self._fit_window()

    def _fit_window(self) -> None:
        if self.session:
            width, height = self.view.preferred_size()
            if self.is_editing:  # never shrink around someone who is typing
                width += theme.em(self, editor.WIDTH)
                height = max(height, self._window.winfo_height())
            theme.resize(self._window, width, height)

    def _widen(self, lines: int) -> None:
        width = max(self._window.winfo_width() + theme.em(self, lines), theme.em(self, 50))
        theme.resize(self._window, width, self._window.winfo_height())

    def _arrange(self) -> None:
        main, other = (
            (self.view, self._placeholder) if self.shown else (self._placeholder, self.view)
        )
        other.pack_forget()
        main.pack(side="right", fill="both", expand=True)
        if self.is_editing:
            self.editor.pack(side="left", fill="y", before=main)
        elif self._editor:
            self._editor.pack_forget()
        self._on_change()
