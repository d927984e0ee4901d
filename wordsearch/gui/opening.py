"""Every way to get a puzzle on screen, with the questions that each asks.

A file is read first, and only then is the user asked about unsaved edits. So a file that fails
costs nothing, and keys typed while it loads are safe.
"""

import io
import os
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from wordsearch.common.bundled import bundled
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import file_name
from wordsearch.gui.box_dialog import point_out
from wordsearch.gui.check_window import CheckWindow
from wordsearch.gui.open_failures import OpenFailureDialogs
from wordsearch.gui.saving import Saving
from wordsearch.reading.checking import Checked
from wordsearch.reading.reader import warm_up
from wordsearch.state import loading
from wordsearch.state.app_state import AppState
from wordsearch.state.autosave import Autosaver
from wordsearch.state.document import Document, Draft, Origin
from wordsearch.state.kept_sets import KeptSet
from wordsearch.state.preferences import Setting
from wordsearch.state.records import restore
from wordsearch.state.saved_work import AutosavedFile, last_place
from wordsearch.state.session import Session
from wordsearch.values.picture import Picture
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.pasting import pasted
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.worksheets.gui.kept_dialog import KeptSetsDialog
from wordsearch.worksheets.gui.make_dialog import MakeDialog
from wordsearch.worksheets.make_form import SavedForms

if TYPE_CHECKING:
    from PIL.Image import Image

_WAS_ALWAYS_PLAYED = Setting("hints_only", False)  # for a last puzzle whose record does not say


class Opening:
    """The tasks that put a puzzle on screen."""

    def __init__(
        self,
        window: tk.Tk,
        state: AppState,
        autosaver: Autosaver,
        tasks: TaskQueue,
        dialogs: FileDialogs,
        saving: Saving,
        show_and_solve: Callable[[Session], object],
        show_boggle: Callable[[bytes], object],
    ) -> None:
        self._show_and_solve, self._show_boggle = show_and_solve, show_boggle
        self._window, self._state, self._autosaver = window, state, autosaver
        self._tasks, self._dialogs, self._saving = tasks, dialogs, saving
        self.hides_next = False
        """Whether the next puzzle is to open in play."""
        self._on_failure = OpenFailureDialogs(
            window, state, autosaver, tasks, self._show, self.make, self._to_boggle
        )

    async def choose(self) -> None:
        warm_up()
        title = "Select Word Puzzle (with its word list, if that is a second file)"
        await self.open(self._dialogs.ask_files(title))

    async def choose_folder(self) -> None:
        if folder := self._dialogs.ask_folder("Choose a folder of puzzles to check"):
            await self.open([folder])

    async def make(self, words: Draft | None = None) -> None:
        """Ask what a new puzzle should be like, perhaps starting from a file of words."""
        dialog = MakeDialog(self._window, SavedForms(self._state.preferences), words and words.text)
        await self._tasks.until_closed(dialog)
        if session := dialog.session:
            session.document.add_sources(words.origin.sources if words else ())
            self._autosaver.keep_set(session.document)
            self.hides_next = False
            await self._show(session)

    async def open_kept(self, kept: KeptSet | None = None) -> None:
        """Open a class set from the user's folder. With none named, ask which."""
        if not kept:
            await self._tasks.until_closed(dialog := KeptSetsDialog(self._window))
            kept = dialog.chosen
        if kept:
            await self._load("the set", partial(loading.from_kept_set, kept.path))

    async def open(self, paths: Sequence[str], number: int | None = None) -> None:
        """Open a puzzle's one or two files. More files, or a folder, are checked as a batch."""
        if not paths:
            return
        wanted = number or last_place(self._state.preferences, paths)

        def read(progress: Progress) -> Session | None:
            is_batch = len(paths) > 2 or any(map(os.path.isdir, paths))
            return None if is_batch else loading.from_files(paths, wanted, progress)

        try:
            session = await self._tasks.work(f"Opening {file_name(paths[0])}…", read)
        except InputError as error:
            await self._on_failure.offer_for_files(error, paths)
            return
        if session:
            await self._show(session)
        else:
            CheckWindow(self._window, paths, lambda row: self._tasks.add(self._open_checked(row)))

    async def try_sample(self) -> None:
        """Open the sample photo or, where pictures cannot be read, a sample text."""
        await self.open_sample("orchard_pen.jpg" if find_spec("cv2") else "coding_puzzle.txt")

    async def open_sample(self, name: str) -> None:
        await self._load("the sample", partial(loading.from_sample, bundled("puzzles", name)))

    async def another(self, number: int) -> None:
        """Open another puzzle of the open file, or show another sheet of the open set."""
        session = self._state.session
        if not (session and 1 <= number <= session.total):
            return
        document, is_played = session.document, session.answers.hides
        if made := document.class_set:
            self._autosaver.keep_play(session)
            document.show_sheet(made, number - 1)
            document.play.is_on = is_played
            self._autosaver.recall(session)
            return

        def load(progress: Progress) -> Session:
            other = loading.another(session, number, progress)
            other.document.play.is_on = is_played
            return other

        await self._load(f"puzzle {number}", load)

    async def new(self) -> None:
        self.hides_next = False
        await self._show(Session.blank())

    async def paste(self) -> None:
        source = await pasted(self._window, self._tasks)
        if not source:
            message = "Copy a screenshot of a puzzle, or its letters and words, then paste."
            await self._tasks.tell("There is nothing to paste", message)
        elif isinstance(source, list):
            await self.open(source)
        else:
            try:
                session = await self._tasks.work("Reading…", partial(loading.from_paste, source))
            except InputError as error:
                await self._on_failure.offer_for_paste(
                    error, source if isinstance(source, str) else ""
                )
            else:
                await self._show(session)

    async def correct_picture(self) -> None:
        """Ask what was read wrongly of the open picture, and read that again."""
        document = self._state.session and self._state.session.document
        if not (document and (picture := document.picture)):
            return
        ways = {
            "Point out the grid": partial(self._point_out_grid, document, picture),
            "Point out the list": partial(self._point_out_list, document, picture),
            "Turn left": partial(self._turn, document, picture, -1),
            "Turn right": partial(self._turn, document, picture, 1),
            "Cancel": None,
        }
        advice = "To correct one letter or entry, click it. Add Word List takes the rest of a list."
        if correct := await self._tasks.ask("What was read wrongly?", advice, ways):
            await correct()

    async def _point_out_grid(self, document: Document, picture: Picture) -> None:
        read = partial(loading.from_box_again, document, picture.image)
        box = picture.box_round(picture.places, margin=1)
        if session := await point_out(self._window, self._tasks, picture.image, "grid", read, box):
            await self._show(session)

    async def _point_out_list(self, document: Document, picture: Picture) -> None:
        read = partial(loading.list_in_box, document)
        if reading := await point_out(self._window, self._tasks, picture.image, "list", read):
            document.take_list(reading)

    async def _turn(self, document: Document, picture: Picture, quarters: int) -> None:
        load = partial(loading.from_box_again, document, *picture.turned(quarters))
        await self._load("the turned picture", load)

    def open_in_boggle(self) -> None:
        document = self._state.session and self._state.session.document
        if document and document.picture:
            self._to_boggle(document.picture.image)

    async def resume(self, last: AutosavedFile) -> None:
        """Open the last puzzle as it was left or, if its files have changed, as they are now."""
        record = await self._tasks.work("Opening…", lambda _: last.read())
        session = await self._tasks.work("Opening…", lambda _: restore(record))
        if not isinstance(session, Session):
            return await self._tell_damaged(last)
        origin = session.document.origin
        if "is_played" not in record and self._state.preferences.get(_WAS_ALWAYS_PLAYED):
            session.document.play.is_on = True
        if changed := await self._tasks.work("Opening…", lambda _: origin.changed_files()):
            return await self.open(changed, origin.number)
        await self._show(session)
        return None

    async def recover(self, work: AutosavedFile) -> None:
        restored = await self._tasks.work("Recovering…", lambda _: restore(work.read()))
        if isinstance(restored, Draft):
            self._autosaver.adopt(work)
            await self._on_failure.mend(restored, is_edited=True)
        elif not restored:
            await self._tell_damaged(work)
        elif await self._show(restored):
            self._autosaver.adopt(work)
            self._autosaver.keep(restored)

    async def discard(self, work: AutosavedFile) -> None:
        heading = f"Discard your unsaved work on {shortened(work.name)}?"
        choices = {"Keep it": False, "Discard": True}
        if await self._tasks.ask(heading, "It cannot be brought back.", choices):
            self._autosaver.discard(work)

    async def choose_bank(self) -> None:
        if path := self._dialogs.ask_file("Choose a file or a photo of words to add"):
            await self._on_failure.use_as_bank(Draft("", Origin(file_name(path), path)))

    async def _open_checked(self, row: Checked) -> None:
        self._window.lift()
        before = self._state.session
        await self.open([row.path], row.number)
        if (session := self._state.session) and session is not before:
            session.answers.check()

    def _to_boggle(self, image: "Image") -> None:
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
        self._show_boggle(png.getvalue())

    async def _load(self, what: str, load: Callable[[Progress], Session]) -> None:
        try:
            session = await self._tasks.work(f"Opening {what}…", load)
        except InputError as error:
            await self._tasks.tell(f"Cannot open {what}", error.sentence)
        else:
            await self._show(session)

    async def _show(self, session: Session) -> bool:
        """Put a puzzle on screen, unless the user keeps the open one."""
        before = self._state.session
        old_origin = before and before.document.origin
        if not await self._saving.may_close():
            return False
        if before and before.document.origin is not old_origin and _is_older(session, before):
            return True  # they have just saved over the file that was read, so theirs is newer
        if before:
            self._autosaver.keep_set(before.document)
            self._autosaver.keep_play(before)
        session.document.play.is_on |= self.hides_next
        self.hides_next = False
        self._autosaver.recall(session)
        session.book.standings = self._autosaver.standings()
        self._show_and_solve(session)
        return True

    async def _tell_damaged(self, work: AutosavedFile) -> None:
        message = "The copy that the app kept is damaged."
        await self._tasks.tell(f"Cannot open {shortened(work.name)}", message)


def _is_older(read: Session, just_saved: Session) -> bool:
    """Whether the file that one was read from has since been saved over by the other."""
    is_same_file = read.document.origin.path == just_saved.document.origin.path
    return is_same_file and not read.document.is_unsaved and read.book is not just_saved.book
