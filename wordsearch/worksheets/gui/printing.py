"""Printing the open puzzle's pages, saving them as a file, and copying them."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from wordsearch.common.errors import InputError
from wordsearch.common.file_kinds import LibraryError, has_full_extra
from wordsearch.common.progress import Progress, stage
from wordsearch.common.text_files import file_name
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.solving.solver import solve
from wordsearch.state import browser
from wordsearch.state.app_state import AppState
from wordsearch.state.document import UNTITLED
from wordsearch.state.session import Session
from wordsearch.widgets.clipboard import copy_text
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.worksheets.gui.print_dialog import PrintDialog
from wordsearch.worksheets.make_form import SavedForm, SheetChoices
from wordsearch.worksheets.making.maker import class_set, spec_like
from wordsearch.worksheets.printing import tables
from wordsearch.worksheets.printing.content import UndrawableError
from wordsearch.worksheets.printing.sheets import ONE_PAGE, Printout, write_sheet
from wordsearch.worksheets.printing.style import Sheet

_FULL_TYPES = [("PDF", ".pdf"), ("Word file", ".docx"), ("Picture of the page", ".png")]
_WEB_TYPES = [("Web page", ".html"), ("Drawing", ".svg")]
_DATA_TYPES = [("Spreadsheet", ".csv"), ("JSON", ".json")]
_RINGED_TYPES = [("Your picture, ringed", ".jpg"), ("Your picture, ringed, as PNG", ".png")]
_FOR_SOLVERS: dict[str, Sheet] = {"The answers": "key", "The puzzle": "puzzle", "Both": "both"}
_FOR_TEACHERS: dict[str, Sheet] = dict(reversed(_FOR_SOLVERS.items()))

Job = Callable[[Progress], Printout]


class Printing:
    def __init__(self, window: tk.Misc, state: AppState, tasks: TaskQueue, dialogs: FileDialogs):
        self._window, self._state, self._tasks, self._dialogs = window, state, tasks, dialogs
        self._saved_form = SavedForm(state.preferences)

    async def print_pages(self) -> None:
        message = "The pages open in another program, which can print them."
        await self._hand_out("What do you want to print?", message, is_saving=False)

    async def save_worksheet(self) -> None:
        message = "Next you choose the kind of file, such as PDF or Word."
        await self._hand_out("Which pages do you want to save?", message, is_saving=True)

    async def _hand_out(self, heading: str, message: str, is_saving: bool) -> None:
        if session := self._state.session:
            asked = await self._ask(session, heading, message, is_saving)
            if asked.sheet:
                deliver = self._save_pages if asked.is_saving else self._print
                await deliver(session, asked.sheet, asked.choices)

    async def _print(self, session: Session, sheet: Sheet, choices: SheetChoices) -> None:
        """Open the pages in a program that prints them: as a PDF, or else as a web page."""
        job, sources = self._job(session, sheet, choices), self._sources(session)

        def write(progress: Progress) -> str:
            printout = job(progress)
            try:
                write_sheet(printout, path := browser.page_path(".pdf"), sources, progress)
            except (LibraryError, UndrawableError):
                write_sheet(printout, path := browser.page_path(".html"), sources, progress)
            return path

        try:
            path = await self._tasks.work("Making the pages…", write, is_output=True)
        except InputError as error:
            await self._tasks.tell("Cannot print", error.sentence)
            return
        if await self._tasks.work("Opening…", lambda _: browser.show_page(path), is_output=True):
            session.answers.announce("The pages have opened in another program, which prints them.")
        else:
            await self._tasks.tell("Nothing could open the pages", "Print this file.", path)

    async def _save_pages(self, session: Session, sheet: Sheet, choices: SheetChoices) -> None:
        is_many = sheet == "both" or choices.copies > 1
        types = [kind for kind in _page_types() if not (is_many and kind[1] in ONE_PAGE)]
        path = self._dialogs.ask_save_path("Save worksheet", session.document.stem, types)
        job, puzzle = self._job(session, sheet, choices), session.document.puzzle
        if await self._save(session, path, lambda progress: job(progress)._replace(picture=None)):
            session.document.mark_in_worksheet(puzzle)

    async def save_answers(self, is_picture: bool = False) -> None:
        if session := self._state.session:
            ringed = _RINGED_TYPES if session.document.picture else []
            pages = [kind for kind in _page_types() if kind[1] not in dict(ringed).values()]
            types = ringed if is_picture else pages + _DATA_TYPES + ringed
            name = f"{session.document.stem} answers"
            path = self._dialogs.ask_save_path("Save answer sheet", name, types)
            choices = self._saved_form.choices._replace(copies=1)
            await self._save(session, path, self._job(session, "key", choices))

    async def copy(self) -> None:
        """Put the puzzle's grid and list on the clipboard."""
        if session := self._state.session:
            job = self._job(session, "puzzle", self._saved_form.choices._replace(copies=1))
            try:
                (page,) = await self._tasks.work("Copying…", lambda progress: job(progress).pages)
            except InputError as error:
                await self._tasks.tell("Cannot copy", error.sentence)
                return
            copy_text(self._window, tables.as_tabbed_text(page), tables.as_tables(page))
            session.answers.announce("Copied the grid and the list. Paste them into a document.")

    async def _ask(
        self, session: Session, heading: str, message: str, is_saving: bool
    ) -> PrintDialog:
        """In play, only the puzzle is offered."""
        session.finish_typing()
        answers, document, kept = session.answers, session.document, self._saved_form.choices
        warning = describe.warning(answers.solution.verdict) if answers.solution else ""
        if warning:
            answers.check()
        is_worksheet = is_saving or bool(document.spec or document.puzzle.clues)
        sheets = _FOR_TEACHERS if is_worksheet else _FOR_SOLVERS
        sheets = sheets if answers.can_show_answers else {"The puzzle": "puzzle"}
        # Last week's class set is no reason to print thirty of a puzzle that was only opened.
        choices = SheetChoices(kept.style_for(document.puzzle), kept.copies if is_worksheet else 1)
        message = f"{warning} {message}".strip()
        dialog = PrintDialog(
            self._window, heading, message, sheets, choices, is_worksheet, is_saving
        )
        await self._tasks.until_closed(dialog)
        if dialog.choices != choices:
            self._saved_form.keep_choices(kept.with_changes(choices, dialog.choices))
        return dialog

    async def _save(self, session: Session, path: str, job: Job) -> bool:
        """Write a file, and say whether that happened."""

        def write(sources: list[str], progress: Progress) -> None:
            write_sheet(job(stage(progress, 0, 0.7)), path, sources, stage(progress, 0.7, 1))

        if not path:
            return False
        try:
            work = partial(write, self._sources(session))
            await self._tasks.work("Making the pages…", work, is_output=True)
        except InputError as error:
            await self._tasks.tell(f"Cannot save {file_name(path)}", error.sentence)
            return False
        session.answers.announce(f"Saved {file_name(path)}.")
        return True

    def _sources(self, session: Session) -> list[str]:
        return [*session.document.origin.sources, self._state.request_for(session).dictionary]

    def _job(self, session: Session, sheet: Sheet, choices: SheetChoices) -> Job:
        """What a worker does to get the puzzle as it is now, which may still have to be solved."""
        session.finish_typing()
        document, request = session.document, self._state.request_for(session)
        known = None if self._state.unsolved else session.answers.solution
        name = "" if document.name == UNTITLED else document.stem
        style, puzzles = choices.style_for(document.puzzle), max(1, len(session.book.found))
        printout = Printout([], sheet, style, name, document.picture, puzzles, document.doubts)

        def job(progress: Progress) -> Printout:
            first = known or with_account(
                request.solve(progress), printout.picture, document.play.done
            )
            if choices.copies == 1:
                return printout._replace(copies=[first])
            made = class_set(
                first.puzzle, document.spec or spec_like(first), choices.copies, progress
            )
            return printout._replace(copies=[first, *map(solve, made[1:])])

        return job


def _page_types() -> list[tuple[str, str]]:
    return _FULL_TYPES + _WEB_TYPES if has_full_extra() else _WEB_TYPES
