"""Printing the open document's pages, exporting them to a file, and copying them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordsearch.common.file_kinds import LibraryError, has_full_extra
from wordsearch.common.plain_text import first_few, quoted
from wordsearch.common.text_files import file_name
from wordsearch.common.work import Progress, stage
from wordsearch.gui.changing import finish_typing
from wordsearch.solving.account import with_account
from wordsearch.state import browser, edits, keeping
from wordsearch.state.document import UNTITLED
from wordsearch.values.reading import Reading
from wordsearch.values.sheet_style import Pages, SheetStyle
from wordsearch.widgets.clipboard import copy_text
from wordsearch.worksheets.gui.print_dialog import Offer, Order, PrintDialog
from wordsearch.worksheets.make_form import fitted, remember_choices, usual_style
from wordsearch.worksheets.printing import tables
from wordsearch.worksheets.printing.content import Sheet, UndrawableError
from wordsearch.worksheets.printing.layout import sides_of
from wordsearch.worksheets.printing.marks import Drawing
from wordsearch.worksheets.printing.sheets import Printout, range_of, warning_for, write_sheet

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_PRINT, _OTHER = "Print", "Another kind…"
_PDF, _WORD, _WEB_PAGE = ("PDF", ".pdf"), ("Word", ".docx"), ("Web page", ".html")
_SAVING = {"Save as PDF": _PDF, "Save as Word": _WORD, "Save as a web page": _WEB_PAGE}
_DATA_TYPES = [("Spreadsheet", ".csv"), ("JSON", ".json")]
_RINGED_TYPES = [("Your picture, ringed", ".jpg"), ("Your picture, ringed, as PNG", ".png")]
_FOR_SOLVERS: dict[Pages, str] = {"key": "The answers", "puzzle": "The puzzle", "both": "Both"}
_FOR_TEACHERS: dict[Pages, str] = {
    "both": "Sheets and keys",
    "puzzle": "Only the sheets",
    "key": "Only the keys",
}


async def print_pages(app: "App") -> None:
    await _hand_out(app, "Print", [_PRINT, *_saving_buttons()])


async def export(app: "App") -> None:
    await _hand_out(app, "Export", [*_saving_buttons(), _OTHER])


async def copy(app: "App") -> None:
    """Put the puzzle's grid and list on the clipboard."""
    await finish_typing(app)
    job = _job(app, Order("", "puzzle", [app.document.reading.sheet], _style(app)))
    (page,) = await app.tasks.work("Copying…", lambda p: job(p).pages, failure="Cannot copy")
    copy_text(app.window, tables.as_tabbed_text(page), tables.as_tables(page))
    app.mode.announce("Copied the grid and the list. Paste them into a document.")


async def _hand_out(app: "App", heading: str, buttons: list[str]) -> None:
    """Ask what is wanted. In play, only the puzzle is offered. A set keeps the chosen look."""
    if app.mode.is_new:  # which trims it
        app.view.toggle_editing()
    await finish_typing(app)
    mode, document = app.mode, app.document
    made, has_clues = document.reading.class_set, bool(document.puzzle.clues)
    printout, style, language = _printout(app), _style(app), document.reading.language

    def faults(progress: Progress) -> str:
        sheets = printout(Order("", "key", (), style), stage(progress, 0, 0.3)).sheets
        return warning_for(sheets, language, stage(progress, 0.3, 1))

    def draw(order: Order, progress: Progress) -> list[Drawing]:
        order = order._replace(style=fitted(order.style, has_clues))
        return sides_of(printout(order, stage(progress, 0, 0.2)).pages, stage(progress, 0.2, 1))

    warning = await app.tasks.work("Checking…", faults, failure="Cannot print")
    if warning and mode.solution:
        mode.check()
    clues = document.puzzle.clue_of
    unclued = [quoted(entry) for entry in document.puzzle.entries if entry not in clues]
    if style.shows_clues and unclued:
        warning = f"{warning} Printed as it is, with no clue: {first_few(unclued, 3)}.".strip()
    pages = _FOR_TEACHERS if made or has_clues else _FOR_SOLVERS
    pages = pages if mode.can_show_answers else {"puzzle": pages["puzzle"]}
    sheets = len(made.grids) if made else 0
    dialog = PrintDialog(app.window, Offer(heading, warning, pages, sheets, style, buttons, draw))
    await app.tasks.until_closed(dialog)
    if dialog.order:
        order = dialog.order._replace(style=fitted(dialog.order.style, has_clues))
        document.apply(lambda now: edits.set_style(now, order.style))
        if not made:
            remember_choices(app.preferences, order.style)
        await (_print if order.button == _PRINT else _save)(app, order)


async def _print(app: "App", order: Order) -> None:
    """Open the pages in a program that prints them: as a PDF, or else as a web page."""
    job, sources = _job(app, order), _sources(app)

    def write(progress: Progress) -> str:
        printout = job(progress)
        try:
            write_sheet(printout, path := browser.page_path(".pdf"), sources, progress)
        except (LibraryError, UndrawableError):
            write_sheet(printout, path := browser.page_path(".html"), sources, progress)
        return path

    path = await app.tasks.work("Making the pages…", write, is_output=True, failure="Cannot print")
    if await app.tasks.work("Opening…", lambda _: browser.show_page(path), is_output=True):
        return app.mode.announce("The pages have opened in another program, which prints them.")
    return await app.tasks.tell("Nothing could open the pages", "Print this file.", path)


async def _save(app: "App", order: Order) -> None:
    keys = " key" if app.document.reading.class_set else " answers"
    name = app.document.stem + (keys if order.wanted == "key" else "")
    name = f"{name} {range_of(order.only)}".rstrip()
    is_other = order.button == _OTHER
    types = _other_types(app.document.reading, order) if is_other else [_SAVING[order.button]]
    if not (path := app.dialogs.ask_save_path("Export", name, types)):
        return
    job, sources = _job(app, order), _sources(app)

    def write(progress: Progress) -> None:
        write_sheet(job(stage(progress, 0, 0.3)), path, sources, stage(progress, 0.3, 1))

    failure = f"Cannot save {file_name(path)}"
    await app.tasks.work("Making the pages…", write, is_output=True, failure=failure)
    app.mode.announce(f"Saved {file_name(path)}.")


def _style(app: "App") -> SheetStyle:
    made, puzzle = app.document.reading.class_set, app.document.puzzle
    return fitted(made.style, bool(puzzle.clues)) if made else usual_style(app.preferences, puzzle)


def _sources(app: "App") -> list[str]:
    return [*app.document.origin.sources, app.dictionary.name]


def _printout(app: "App") -> Callable[[Order, Progress], Printout]:
    """What a worker does to get some pages of the document as it is now."""
    document, request, reading = app.document, app.request_now(), app.document.reading
    known, done = None if app.unsolved else app.mode.solution, document.play.done
    name = "" if document.name == UNTITLED else document.stem
    picture, puzzles = reading.picture, max(1, len(document.book.found))

    def printout(order: Order, progress: Progress) -> Printout:
        own = Printout((), order.wanted, order.style, name, picture, puzzles, reading.doubts)
        if made := reading.class_set:
            return own.of_set(reading.puzzle, made._replace(style=order.style), order.only)
        solution = known or with_account(request.solve(progress), picture, done)
        return own._replace(sheets=[Sheet(solution)])

    return printout


def _job(app: "App", order: Order) -> Callable[[Progress], Printout]:
    """What a worker does to get pages that will leave the app, whose document is first kept."""
    keeping.keep_printed(app.store, app.mode)
    printout = _printout(app)

    def job(progress: Progress) -> Printout:
        app.store.flush()  # so that no page exists before its key is safe
        return printout(order, progress)

    return job


def _saving_buttons() -> list[str]:
    return [text for text, kind in _SAVING.items() if (kind != _WEB_PAGE) == has_full_extra()]


def _other_types(reading: Reading, order: Order) -> list[tuple[str, str]]:
    """The other kinds of file that can hold what is asked for."""
    has_several = reading.class_set and reading.class_set.grids[1:] and len(order.only) != 1
    if has_several or order.wanted == "both":
        return [_WEB_PAGE]
    pages = [_WEB_PAGE, ("Drawing", ".svg")]
    if order.wanted == "key" and reading.picture:
        return _RINGED_TYPES + pages + _DATA_TYPES
    picture = [("Picture of the page", ".png")] if has_full_extra() else []
    return picture + pages + (_DATA_TYPES if order.wanted == "key" else [])
