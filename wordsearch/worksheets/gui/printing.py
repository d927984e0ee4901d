"""Printing the open puzzle's pages, exporting them to a file, and copying them."""

import tkinter as tk
from collections.abc import Callable

from wordsearch.common.errors import InputError
from wordsearch.common.file_kinds import LibraryError, has_full_extra
from wordsearch.common.progress import Progress, stage
from wordsearch.common.text_files import file_name
from wordsearch.solving import describe
from wordsearch.solving.account import with_account
from wordsearch.state import browser
from wordsearch.state.app_state import AppState
from wordsearch.state.document import UNTITLED, Document
from wordsearch.state.session import Session
from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.widgets.clipboard import copy_text
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.worksheets.gui.print_dialog import Order, PrintDialog
from wordsearch.worksheets.gui.set_editing import SetEditing
from wordsearch.worksheets.make_form import SavedForms, fitted
from wordsearch.worksheets.printing import tables
from wordsearch.worksheets.printing.content import UndrawableError
from wordsearch.worksheets.printing.sheets import Printout, write_sheet

_PRINT, _OTHER = "Print", "Another kind…"
_PDF, _WORD, _WEB_PAGE = ("PDF", ".pdf"), ("Word", ".docx"), ("Web page", ".html")
_SAVING = {"Save as PDF": _PDF, "Save as Word": _WORD, "Save as a web page": _WEB_PAGE}
_DATA_TYPES = [("Spreadsheet", ".csv"), ("JSON", ".json")]
_RINGED_TYPES = [("Your picture, ringed", ".jpg"), ("Your picture, ringed, as PNG", ".png")]
_FOR_SOLVERS: dict[Pages, str] = {"key": "The answers", "puzzle": "The puzzle", "both": "Both"}
_FOR_TEACHERS: dict[Pages, str] = {
    "both": "Puzzles and keys",
    "puzzle": "Only the puzzles",
    "key": "Only the keys",
}

Job = Callable[[Progress], Printout]


class Printing:
    def __init__(
        self,
        window: tk.Misc,
        state: AppState,
        tasks: TaskQueue,
        dialogs: FileDialogs,
        sets: SetEditing,
    ) -> None:
        self._window, self._state, self._tasks, self._dialogs = window, state, tasks, dialogs
        self._finish_typing = sets.finish_typing
        self._saved = SavedForms(state.preferences)

    async def print_pages(self) -> None:
        await self._hand_out("What do you want to print?", [_PRINT, *_saving_buttons()])

    async def export(self) -> None:
        await self._hand_out("What do you want to export?", [*_saving_buttons(), _OTHER])

    async def _hand_out(self, heading: str, buttons: list[str]) -> None:
        await self._finish_typing()
        session = self._state.session
        if not (session and (order := await self._ask(session, heading, buttons))):
            return
        if order.button == _PRINT:
            await self._print(session, order)
        else:
            await self._save(session, order)

    async def _print(self, session: Session, order: Order) -> None:
        """Open the pages in a program that prints them: as a PDF, or else as a web page."""
        job, sources = self._job(session, order), self._sources(session)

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

    async def _save(self, session: Session, order: Order) -> None:
        document, job, sources = session.document, self._job(session, order), self._sources(session)
        name = f"{document.stem}{' answers' if order.sheet == 'key' else ''}"
        name += "" if order.only is None else f" {order.only + 1}"
        types = _other_types(document, order) if order.button == _OTHER else [_SAVING[order.button]]
        if not (path := self._dialogs.ask_save_path("Export", name, types)):
            return

        def write(progress: Progress) -> None:
            write_sheet(job(stage(progress, 0, 0.3)), path, sources, stage(progress, 0.3, 1))

        try:
            await self._tasks.work("Making the pages…", write, is_output=True)
        except InputError as error:
            await self._tasks.tell(f"Cannot save {file_name(path)}", error.sentence)
        else:
            session.answers.announce(f"Saved {file_name(path)}.")

    async def copy(self) -> None:
        """Put the puzzle's grid and list on the clipboard."""
        await self._finish_typing()
        if session := self._state.session:
            document = session.document
            job = self._job(
                session, Order("", "puzzle", document.content.sheet, self._style(document))
            )
            try:
                (page,) = await self._tasks.work("Copying…", lambda progress: job(progress).pages)
            except InputError as error:
                await self._tasks.tell("Cannot copy", error.sentence)
                return
            copy_text(self._window, tables.as_tabbed_text(page), tables.as_tables(page))
            session.answers.announce("Copied the grid and the list. Paste them into a document.")

    async def _ask(self, session: Session, heading: str, buttons: list[str]) -> Order | None:
        """In play, only the puzzle is offered. A set keeps the look that is chosen for it."""
        answers, document = session.answers, session.document
        warning = describe.warning(answers.solution.verdict) if answers.solution else ""
        if warning:
            answers.check()
        made, style = document.class_set, self._style(document)
        pages = _FOR_TEACHERS if made or document.puzzle.clues else _FOR_SOLVERS
        pages = pages if answers.can_show_answers else {"puzzle": pages["puzzle"]}
        sheets = session.names if made else ()
        dialog = PrintDialog(self._window, heading, warning, pages, sheets, style, buttons)
        await self._tasks.until_closed(dialog)
        if not (order := dialog.order):
            return None
        order = order._replace(style=fitted(order.style, bool(document.puzzle.clues)))
        if made:
            document.record(document.content._replace(class_set=made._replace(style=order.style)))
        else:
            self._saved.keep_choices(order.style, self._saved.copies)
        return order

    def _style(self, document: Document) -> SheetStyle:
        usual = self._saved.style._replace(listing="clues")
        style = document.class_set.style if document.class_set else usual
        return fitted(style, bool(document.puzzle.clues))

    def _sources(self, session: Session) -> list[str]:
        return [*session.document.origin.sources, self._state.request_for(session).dictionary]

    def _job(self, session: Session, order: Order) -> Job:
        """What a worker does to get the puzzle as it is now, which may still have to be solved."""
        document, request = session.document, self._state.request_for(session)
        known = None if self._state.unsolved else session.answers.solution
        name = "" if document.name == UNTITLED else document.stem
        content, puzzles = document.content, max(1, len(session.book.found))
        printout = Printout(
            (), order.sheet, order.style, name, content.picture, puzzles, content.doubts
        )

        def job(progress: Progress) -> Printout:
            if content.class_set:
                made = content.class_set._replace(style=order.style)
                return printout.of_set(content.puzzle, made, order.only)
            solution = known or with_account(
                request.solve(progress), content.picture, document.play.done
            )
            return printout._replace(copies=[solution])

        return job


def _saving_buttons() -> list[str]:
    return [text for text, kind in _SAVING.items() if (kind != _WEB_PAGE) == has_full_extra()]


def _other_types(document: Document, order: Order) -> list[tuple[str, str]]:
    """The other kinds of file that can hold what is asked for."""
    has_several = document.class_set and document.class_set.grids[1:] and order.only is None
    if has_several or order.sheet == "both":
        return [_WEB_PAGE]
    pages = [_WEB_PAGE, ("Drawing", ".svg")]
    if order.sheet == "key" and document.picture:
        return _RINGED_TYPES + pages + _DATA_TYPES
    picture = [("Picture of the page", ".png")] if has_full_extra() else []
    return picture + pages + (_DATA_TYPES if order.sheet == "key" else [])
