"""Every way to get a puzzle on screen, with the questions that each asks.

A file is read first, and only then is the user asked about unsaved edits. So a file that fails
costs nothing, and keys typed while it loads are safe.
"""

import os
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.bundled import bundled
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import file_name, read_bytes
from wordsearch.common.widgets.clipboard import pasted
from wordsearch.common.widgets.errands import Errand, Errands
from wordsearch.common.widgets.files import FileDialogs
from wordsearch.gui import teaching
from wordsearch.gui.box_dialog import BoxDialog
from wordsearch.gui.mend_dialog import MAX_CHARACTERS, MendDialog
from wordsearch.gui.saving import Saving
from wordsearch.puzzle import Puzzle
from wordsearch.reading.reader import add_bank
from wordsearch.reading.reading import NoGridError, NoGridInPictureError
from wordsearch.reading.sources import text_of, warm_up
from wordsearch.reading.word_list import is_word_list
from wordsearch.state import edits, loading
from wordsearch.state.desk import Desk
from wordsearch.state.keeper import Keeper
from wordsearch.state.order_form import OrderForm
from wordsearch.state.origin import Draft, Origin
from wordsearch.state.session import Session
from wordsearch.state.shelf import Kept
from wordsearch.state.snapshot import restore

if TYPE_CHECKING:
    from PIL.Image import Image

_Remedies = dict[str, Callable[[], Errand] | None]
_MAKE = "Make a puzzle"


class Opening:
    def __init__(
        self,
        window: tk.Tk,
        desk: Desk,
        keeper: Keeper,
        errands: Errands,
        dialogs: FileDialogs,
        saving: Saving,
    ) -> None:
        self._window, self._desk, self._keeper = window, desk, keeper
        self._errands, self._dialogs, self._saving = errands, dialogs, saving

    async def choose(self) -> None:
        warm_up()
        title = "Select Word Puzzle (with its word list, if that is a second file)"
        await self.open(self._dialogs.ask_files(title))

    async def choose_folder(self) -> None:
        if folder := self._dialogs.ask_folder("Choose a folder of puzzles to check"):
            await self.open([folder])

    async def make(self, words: str | None = None) -> None:
        order_form = OrderForm(self._desk.preferences)
        if words is not None:
            order_form.start_with(words)
        await teaching.make(self._window, self._errands, order_form, self._show)

    async def open(self, paths: Sequence[str], number: int = 1) -> None:
        """More than a grid and its word list is a batch to check."""
        if len(paths) > 2 or any(map(os.path.isdir, paths)):
            teaching.check(self._window, self._errands, paths, self.open)
        elif paths:
            label = f"Opening {file_name(paths[0])}…"
            try:
                session = await self._errands.work(
                    label, partial(loading.from_files, paths, number)
                )
            except InputError as error:
                await self._cannot_open(error, paths)
            else:
                await self._show(session)

    async def open_sample(self, name: str) -> None:
        await self._load("the sample", partial(loading.from_sample, bundled("puzzles", name)))

    async def another(self, number: int) -> None:
        """Another puzzle of the open file."""
        if session := self._desk.session:
            await self._load(f"puzzle {number}", partial(loading.another, session, number))
            session.changed.emit()  # if it stays open, so that the chooser names it again

    async def new(self) -> None:
        await self._show(Session.blank())

    async def paste(self) -> None:
        source = pasted(self._window)
        if not source:
            message = "Copy a screenshot of a puzzle, or its letters and words, then paste."
            await self._errands.tell("There is nothing to paste", message)
        elif isinstance(source, list):
            await self.open(source)
        else:
            try:
                session = await self._errands.work("Reading…", partial(loading.from_paste, source))
            except InputError as error:
                draft = Draft(source if isinstance(source, str) else "", Origin())
                await self._offer(
                    "Cannot read what was pasted", error, self._remedies(error, draft)
                )
            else:
                await self._show(session)

    async def point_out_grid(self) -> None:
        document = self._desk.session and self._desk.session.document
        if document and document.picture:
            await self._point_out(document.picture.image, document.origin, "Where is the grid?")

    async def resume(self, last: Kept) -> None:
        """The last puzzle as it was left or, if its file has changed since, as that is now."""
        session = await self._errands.work("Opening…", lambda _: restore(last.read()))
        if not isinstance(session, Session):
            await self._tell_damaged(last)
        elif (origin := session.document.origin).has_changed:
            await self.open(
                [path for path in (origin.path, origin.words_path) if path], origin.number
            )
        else:
            await self._show(session)

    async def recover(self, work: Kept) -> None:
        restored = await self._errands.work("Recovering…", lambda _: restore(work.read()))
        if isinstance(restored, Draft):
            self._keeper.adopt(work)
            await self._mend(restored, is_edited=True)
        elif not restored:
            await self._tell_damaged(work)
        elif await self._show(restored):
            self._keeper.adopt(work)
            self._keeper.keep(restored)

    async def discard(self, work: Kept) -> None:
        heading = f"Discard your unsaved work on {shortened(work.name)}?"
        choices = {"Keep it": False, "Discard": True}
        if await self._errands.ask(heading, "It cannot be brought back.", choices):
            self._keeper.discard(work)

    async def choose_bank(self) -> None:
        if path := self._dialogs.ask_file("Choose the word list"):
            await self._add_bank(Draft("", Origin(file_name(path), path)))

    async def _add_bank(self, source: Draft) -> None:
        if not (session := self._desk.session):
            return
        document, path = session.document, source.origin.path
        puzzle = document.puzzle

        def read(progress: Progress) -> Puzzle:
            text = text_of(read_bytes(path) if path else source.text, progress)
            return add_bank(puzzle._replace(entries=()), text, progress)

        try:
            with_bank = await self._errands.work("Reading…", read)
        except InputError as error:
            await self._errands.tell(f"Cannot use {source.origin.name}", error.sentence)
        else:
            document.origin = document.origin._replace(words_path=path)
            document.record(edits.set_bank(document.content, with_bank))

    async def _point_out(self, image: "Image", origin: Origin, heading: str) -> None:
        while True:
            await self._errands.until_closed(dialog := BoxDialog(self._window, image, heading))
            if not dialog.box:
                return
            with suppress(InputError):
                load = partial(loading.from_box, image, dialog.box, origin)
                await self._show(await self._errands.work("Reading…", load))
                return
            heading = "No grid could be read in that box"

    async def _load(self, what: str, load: Callable[[Progress], Session]) -> None:
        try:
            session = await self._errands.work(f"Opening {what}…", load)
        except InputError as error:
            await self._errands.tell(f"Cannot open {what}", error.sentence)
        else:
            await self._show(session)

    async def _show(self, session: Session) -> bool:
        """Put a puzzle on screen, unless the user keeps the open one."""
        before = self._desk.session
        old_origin = before and before.document.origin
        if not await self._saving.may_close():
            return False
        origin, is_unsaved = session.document.origin, session.document.is_unsaved
        just_saved = before and before.document.origin is not old_origin
        if (
            before
            and just_saved
            and before.document.origin.path == origin.path
            and not is_unsaved
            and session.book is not before.book
        ):
            return True  # it was saved over the very file that was read, so it is the newer
        if before:
            self._keeper.keep_progress(before)
        self._keeper.recall(session)
        self._desk.open(session)
        if rest := session.rest:
            whole = None
            try:
                whole = await self._errands.work("Reading the word list…", rest)
            except InputError as error:
                await self._errands.tell("Cannot read the word list", error.sentence)
            finally:  # also after Cancel
                session.complete(whole)
        return True

    async def _cannot_open(self, error: InputError, paths: Sequence[str]) -> None:
        remedies: _Remedies = {}
        with suppress(InputError):  # a file that is not text cannot be mended
            if error.source and error.source in paths:
                draft = await self._errands.work(
                    "Reading…", partial(loading.draft_of, error.source, paths)
                )
                words = next((other for other in paths if other != error.source), None)
                draft = draft._replace(origin=draft.origin._replace(words_path=words))
                remedies = self._remedies(error, draft)
        names = file_name(error.source) if error.source else " and ".join(map(file_name, paths))
        await self._offer(f"Cannot open {names}", error, remedies)

    def _remedies(self, error: InputError, draft: Draft) -> _Remedies:
        remedies: _Remedies = {}
        if isinstance(error, NoGridInPictureError):
            point_out = partial(self._point_out, error.image, draft.origin, "Where is the grid?")
            remedies["Point out the grid"] = point_out
        is_alone = draft.origin.words_path is None and (draft.text or draft.origin.path)
        is_editable = draft.text.strip() and len(draft.text) <= MAX_CHARACTERS
        is_list = isinstance(error, NoGridError) or is_word_list(draft.text)
        if is_list and is_alone and is_editable:
            remedies[_MAKE] = partial(self.make, draft.text)
        if is_list and is_alone and self._desk.session:
            remedies["Use it as the word list"] = partial(self._add_bank, draft)
        if is_editable:
            remedies["Mend the text"] = partial(self._mend, draft)
        return remedies

    async def _offer(self, heading: str, error: InputError, remedies: _Remedies) -> None:
        message = error.sentence
        if _MAKE in remedies:
            heading = "This looks like a list of words"
            message = "No grid of letters was found, but a new puzzle can be made from it."
            if not isinstance(error, NoGridError):
                message += f"\n\nIf it is meant as a grid: {error.sentence}"
        if remedy := await self._errands.ask(heading, message, remedies | {"Close": None}):
            await remedy()

    async def _mend(self, draft: Draft, is_edited: bool = False) -> None:
        while True:
            dialog = MendDialog(self._window, draft, is_edited, self._keeper.keep_draft)
            await self._errands.until_closed(dialog)
            if not (session := dialog.session):
                break
            if await self._show(session):
                self._keeper.keep(session)
                break
            draft, is_edited = dialog.draft, True
        self._keeper.keep_draft(None)

    async def _tell_damaged(self, work: Kept) -> None:
        message = "The copy that the app kept is damaged."
        await self._errands.tell(f"Cannot open {shortened(work.name)}", message)
