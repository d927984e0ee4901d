"""The File menu's work: opening, saving and exporting, with every question that they ask."""

import os
from collections.abc import Sequence
from contextlib import suppress

from wordsearch.common.errors import InputError
from wordsearch.common.text_files import STANDARD_INPUT, read_text
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.files import ask_files, ask_save_path
from wordsearch.common.widgets.inputs import Action, clipboard_text
from wordsearch.gui.workspace import Draft, Workspace
from wordsearch.puzzle import Puzzle
from wordsearch.reading.reader import read_pair, read_puzzle
from wordsearch.solution import Solution
from wordsearch.state.session import Session, has_other_layout, name_of

_PUZZLE_TYPES = [("Word puzzle", ".txt")]
_SHEET_TYPES = [
    ("Printable page", ".html"),
    ("Picture", ".svg"),
    ("Spreadsheet", ".csv"),
    ("JSON", ".json"),
]
_MAX_EDITABLE = 5_000_000  # characters; Tk stalls on more


class FileActions:
    def __init__(self, workspace: Workspace, on_saved: Action) -> None:
        self._workspace, self._on_saved = workspace, on_saved

    def choose_and_open(self) -> None:
        title = "Select Word Puzzle (with its word list, if that is a second file)"
        if paths := ask_files(self._workspace, title):
            self.open(paths)

    def open(self, paths: Sequence[str], is_sample: bool = False) -> None:
        if len(paths) > 2:
            message = "Choose one puzzle, or one grid together with its word list."
            Dialog(self._workspace, "That is too many files", message)
        elif paths:
            self.after_saving(lambda: self._open(paths, is_sample))

    def new(self) -> None:
        self.after_saving(lambda: self._workspace.start_draft(Draft(), ""))

    def paste(self) -> None:
        text = clipboard_text(self._workspace)
        if text.strip():
            self.after_saving(lambda: self._workspace.start_draft(Draft(), text))
        else:
            message = "Copy a puzzle's letters and words from a page or a document, then paste."
            Dialog(self._workspace, "There is no text to paste", message)

    def after_saving(self, then: Action) -> None:
        """Go on, once any unsaved edits are saved or given up."""
        workspace = self._workspace
        if workspace.has_unread_text or (workspace.shown and workspace.has_unsaved_edits):
            buttons = {"Save": lambda: self.save(then), "Don't save": then, "Cancel": None}
            message = "Your edits will be lost if you don't."
            Dialog(workspace, f"Save the changes to {workspace.name}?", message, buttons)
        else:
            then()

    def save(self, then: Action | None = None, ask_name: bool = False) -> None:
        workspace, session = self._workspace, self._workspace.shown
        if workspace.has_unread_text or workspace.draft:
            workspace.read_editor(lambda: self.save(then, ask_name), self._cannot_save)
        elif not session:
            return
        elif ask_name or not session.path or session.is_sample:
            if path := ask_save_path(
                workspace, "Save puzzle", self._name_for_copy(), _PUZZLE_TYPES
            ):
                self._write(session, path, then)
        elif has_other_layout(path := session.path):
            Dialog(
                workspace,
                f"Replace {session.name}?",
                "Saving writes just the grid, a # line and the words. That file is laid out "
                "differently, and its layout and anything else in it would be lost.",
                {
                    "Save a copy…": lambda: self.save(then, ask_name=True),
                    "Replace": lambda: self._write(session, path, then),
                    "Cancel": None,
                },
            )
        else:
            self._write(session, path, then)

    def export(self) -> None:
        name = f"{self._stem()} answers"
        if path := ask_save_path(self._workspace, "Save answer sheet", name, _SHEET_TYPES):
            saved = f"Saved the answer sheet as {name_of(path)}."
            self._write_sheet(path, lambda: self._workspace.view.details.show(saved, {}))

    def print_sheet(self) -> None:
        import pathlib
        import tempfile
        import webbrowser

        path = pathlib.Path(tempfile.mkdtemp(prefix="word-puzzle-"), "answers.html")

        def open_in_browser() -> None:
            if not webbrowser.open(path.as_uri()):
                message = "Open this file in a browser to print it."
                Dialog(self._workspace, "No browser was found", message, copyable=str(path))

        self._write_sheet(str(path), open_in_browser)

    def _stem(self) -> str:
        return os.path.splitext(self._workspace.name or "")[0]

    def _name_for_copy(self) -> str:
        session = self._workspace.shown
        return f"{self._stem()} copy.txt" if session and session.path else "puzzle.txt"

    def _open(self, paths: Sequence[str], is_sample: bool) -> None:
        grid_path = paths[0]

        def read() -> Puzzle:
            nonlocal grid_path
            if len(paths) == 1:
                return read_puzzle(grid_path)
            grid_path, puzzle = read_pair(paths)
            return puzzle

        def done(solution: Solution) -> None:
            path = None if grid_path == STANDARD_INPUT else grid_path
            self._workspace.open(Session(solution, path, is_saved=True, is_sample=is_sample))

        label = f"Opening {name_of(paths[0])}…"
        self._workspace.solve(label, read, done, lambda error: self._cannot_open(error, paths))

    def _cannot_open(self, error: InputError, paths: Sequence[str]) -> None:
        workspace, path = self._workspace, error.source or paths[0]
        buttons: dict[str, Action | None] = {}
        with suppress(InputError):  # a file that is not text cannot be edited
            text = "\n".join(read_text(path).splitlines())
            words = next((read_text(other) for other in paths if other != path), None)
            draft = Draft(path, words)
            if path in paths and len(text) <= _MAX_EDITABLE:
                buttons["Fix it in the editor"] = lambda: workspace.start_draft(draft, text, error)
            if workspace.shown and error.cause.startswith("no grid") and words is None:
                buttons["Use it as the word list"] = lambda: workspace.add_bank(path)
        Dialog(workspace, f"Cannot open {name_of(path)}", error.sentence, buttons | {"Close": None})

    def _write(self, session: Session, path: str, then: Action | None) -> None:
        try:
            session.save(path)
        except InputError as error:
            self._cannot_save(error)
        else:
            self._on_saved()
            if then:
                then()

    def _write_sheet(self, path: str, then: Action) -> None:
        from wordsearch.writing.answer_sheet import write_sheet

        if session := self._workspace.shown:
            solution, title = session.solution, session.name
            self._workspace.jobs.start(
                "Making the answer sheet…",
                lambda _: write_sheet(solution, path, title),
                lambda _: then(),
                self._cannot_save,
            )

    def _cannot_save(self, error: InputError) -> None:
        name = name_of(error.source) if error.source else "yet"
        Dialog(self._workspace, f"Cannot save {name}", error.sentence)
