"""Saving the puzzle and its answer sheets, with every question that this asks."""

import os
import re
from enum import Enum, auto

from wordsearch.common import browser
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import (
    file_name,
    is_same_file,
    refuse_misleading_name,
    refuse_to_replace,
)
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.tasks import TaskQueue
from wordsearch.solving.done import with_done
from wordsearch.state.app_state import AppState
from wordsearch.state.document import UNTITLED, Document, Obstacle, Origin, write_puzzle
from wordsearch.writing import describe
from wordsearch.writing.sheets import Sheet, write_sheet

_PUZZLE_TYPES = [("Word puzzle", ".txt")]
_SHEET_TYPES = [
    ("Printable page", ".html"),
    ("Drawing", ".svg"),
    ("Spreadsheet", ".csv"),
    ("JSON", ".json"),
]
_PICTURE_TYPES = [("Your picture, ringed", ".jpg"), ("Your picture, ringed, as PNG", ".png")]
_TO_PRINT: dict[str, Sheet | None] = {
    "The answers": "key",
    "The puzzle": "puzzle",
    "Both": "both",
    "Cancel": None,
}
_WHAT_IS_LOST = {
    Obstacle.CHANGED_OUTSIDE: "That file has been changed outside this window since it was opened "
    "here, and those changes would be lost.",
    Obstacle.OTHER_LAYOUT: "Saving writes just the title, the grid and the words. That file is "
    "laid out differently, and its layout and anything else in it would be lost.",
}


class _Answer(Enum):
    SAVE = auto()
    SAVE_A_COPY = auto()
    GIVE_UP = auto()


class Saving:
    def __init__(self, state: AppState, tasks: TaskQueue, dialogs: FileDialogs) -> None:
        self._state, self._tasks, self._dialogs = state, tasks, dialogs

    async def may_close(self) -> bool:
        """Whether the open puzzle can go, once any unsaved edits are saved or given up."""
        while session := self._state.session:
            session.finish_typing()
            if not session.document.is_unsaved:
                break
            message = "Your edits will be lost if you don't."
            if session.document.picture:
                message += " They go into a text file, not the picture."
            answer = await self._tasks.ask(
                f"Save the changes to {shortened(session.document.name)}?",
                message,
                {"Save": _Answer.SAVE, "Don't save": _Answer.GIVE_UP, "Cancel": None},
            )
            if answer is not _Answer.SAVE or not await self.save():
                return answer is _Answer.GIVE_UP
        return True

    async def save(self, ask_name: bool = False) -> bool:
        """Save the open puzzle, and say whether that happened."""
        if not (session := self._state.session):
            return False
        session.finish_typing()
        document = session.document
        if not (path := await self._path_for(document, ask_name)):
            return False
        content, before = document.content, document.origin

        def write(_: Progress) -> Origin:
            sources = [*before.sources, self._state.dictionary.name]
            if before.path and path == before.path and before.obstacle() is not Obstacle.NOT_TEXT:
                sources.remove(path)  # its own text file, which is what Save is for
            else:
                refuse_to_replace(path, sources)
                refuse_misleading_name(path)
            return write_puzzle(content.puzzle, path, sources)

        try:
            origin = await self._tasks.work("Saving…", write, can_cancel=False)
        except InputError as error:
            await self._tasks.tell(f"Cannot save {file_name(path)}", error.sentence)
            return False
        document.mark_saved(content, origin)
        self._state.note_recent(session)
        session.answers.announce(f"Saved as {origin.name}.")
        return True

    async def export(self, is_picture: bool = False) -> None:
        if session := self._state.session:
            pictures = _PICTURE_TYPES if session.document.picture else []
            types = pictures if is_picture else _SHEET_TYPES + pictures
            name = f"{_stem(session.document)} answers"
            path = self._dialogs.ask_save_path("Save answer sheet", name, types)
            if path and await self._write_sheet(path):
                session.answers.announce(f"Saved the answer sheet as {file_name(path)}.")

    async def print_pages(self) -> None:
        """Open a page to print in the browser. In play, it is the puzzle alone."""
        if not (session := self._state.session):
            return
        answers, path = session.answers, browser.page_path()
        warning = describe.warning(answers.solution.verdict) if answers.solution else ""
        if warning:
            answers.check()
        sheet: Sheet | None = "puzzle"
        if answers.can_show_answers or warning:
            choices = (
                _TO_PRINT if answers.can_show_answers else {"The puzzle": sheet, "Cancel": None}
            )
            message = f"{warning} The page opens in your browser, which can print it.".strip()
            sheet = await self._tasks.ask("What do you want to print?", message, choices)
        if not sheet or not await self._write_sheet(path, sheet):
            return
        if await self._tasks.work(
            "Opening the browser…", lambda _: browser.show_page(path), is_output=True
        ):
            answers.announce("The page has opened in your browser, which can print it.")
        else:
            message = "Open this file in a browser to print it."
            await self._tasks.tell("No browser was found", message, copyable=path)

    async def _path_for(self, document: Document, ask_name: bool) -> str | None:
        """Where to save. Its own file is replaced unasked only if that loses nothing."""
        origin = document.origin
        obstacle = await self._tasks.work("Saving…", lambda _: origin.obstacle(), False)
        is_text_file = origin.path and obstacle is not Obstacle.NOT_TEXT
        while True:
            if ask_name or not is_text_file:
                name = f"{_stem(document)}{' copy' if is_text_file else ''}.txt"
                path = self._dialogs.ask_save_path("Save puzzle", name, _PUZZLE_TYPES)
                if not (is_text_file and origin.path and is_same_file(path, origin.path)):
                    return path
            if not obstacle:
                return origin.path
            answer = await self._tasks.ask(
                f"Replace {origin.name}?",
                _WHAT_IS_LOST[obstacle],
                {"Save a copy…": _Answer.SAVE_A_COPY, "Replace": _Answer.SAVE, "Cancel": None},
            )
            if answer is not _Answer.SAVE_A_COPY:
                return origin.path if answer else None
            ask_name = True

    async def _write_sheet(self, path: str, sheet: Sheet = "key") -> bool:
        """Write the sheet of the puzzle as it is now, which may still have to be solved."""
        state = self._state
        if not (session := state.session):
            return False
        session.finish_typing()
        document, request = session.document, state.request_for(session)
        known = None if state.unsolved else session.answers.solution
        name, picture = _stem(document), document.picture
        puzzles, doubts = max(1, len(session.book.found)), document.doubts
        sources = [*document.origin.sources, request.dictionary]

        def write(progress: Progress) -> None:
            solution = known or with_done(request.solve(progress), picture, document.play.done)
            write_sheet(solution, path, sources, name, picture, sheet, puzzles, doubts)

        try:
            await self._tasks.work("Making the sheet…", write, is_output=True)
        except InputError as error:
            await self._tasks.tell(f"Cannot save {file_name(path)}", error.sentence)
            return False
        return True


def _stem(document: Document) -> str:
    """The start of a file name, without what Windows forbids in one."""
    is_file = document.name == document.origin.name
    stem = os.path.splitext(document.name)[0] if is_file else document.name
    return re.sub(r'[<>:"/\\|?*]', "", stem)[:80].strip() or UNTITLED
