"""Every way to get a puzzle on screen, with the questions that each asks.

A file is read first, and only then is the user asked about unsaved edits. So a file that fails
costs nothing, and keys typed while it loads are safe.
"""

import os
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from wordsearch.common.bundled import bundled
from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import file_name
from wordsearch.common.widgets.errands import Errands
from wordsearch.common.widgets.file_dialogs import FileDialogs
from wordsearch.common.widgets.pasting import pasted
from wordsearch.gui import teaching
from wordsearch.gui.remedies import Remedies
from wordsearch.gui.saving import Saving
from wordsearch.reading.sources import warm_up
from wordsearch.state import loading
from wordsearch.state.desk import Desk
from wordsearch.state.keeper import Keeper
from wordsearch.state.origin import Draft, Origin
from wordsearch.state.session import Session
from wordsearch.state.shelf import Kept
from wordsearch.state.snapshot import restore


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
        self._remedies = Remedies(window, desk, keeper, errands, self._show)

    async def choose(self) -> None:
        warm_up()
        title = "Select Word Puzzle (with its word list, if that is a second file)"
        await self.open(self._dialogs.ask_files(title))

    async def choose_folder(self) -> None:
        if folder := self._dialogs.ask_folder("Choose a folder of puzzles to check"):
            await self.open([folder])

    async def make(self) -> None:
        await teaching.make(self._window, self._errands, self._desk, self._show)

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
                await self._remedies.offer_for_files(error, paths)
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
        source = await pasted(self._window, self._errands)
        if not source:
            message = "Copy a screenshot of a puzzle, or its letters and words, then paste."
            await self._errands.tell("There is nothing to paste", message)
        elif isinstance(source, list):
            await self.open(source)
        else:
            try:
                session = await self._errands.work("Reading…", partial(loading.from_paste, source))
            except InputError as error:
                await self._remedies.offer_for_paste(
                    error, source if isinstance(source, str) else ""
                )
            else:
                await self._show(session)

    async def point_out_grid(self) -> None:
        document = self._desk.session and self._desk.session.document
        if document and document.picture:
            await self._remedies.point_out(document.picture.image, document.origin, is_upright=True)

    async def turn_picture(self, quarters: int) -> None:
        """Turn the picture clockwise, and read it again that way up."""
        document = self._desk.session and self._desk.session.document
        if document and document.picture:
            image, box = document.picture.turned(quarters)
            load = partial(loading.from_box, image, box, True, document.origin)
            await self._load("the turned picture", load)

    async def resume(self, last: Kept) -> None:
        """The last puzzle as it was left or, if its files have changed since, as they are now."""
        session = await self._errands.work("Opening…", lambda _: restore(last.read()))
        if not isinstance(session, Session):
            await self._tell_damaged(last)
        elif (origin := session.document.origin).path and (
            origin.has_changed or origin.have_words_changed
        ):
            paths = filter(None, (origin.path, origin.words_path))
            await self.open(list(filter(os.path.isfile, paths)), origin.number)
        else:
            await self._show(session)

    async def recover(self, work: Kept) -> None:
        restored = await self._errands.work("Recovering…", lambda _: restore(work.read()))
        if isinstance(restored, Draft):
            self._keeper.adopt(work)
            await self._remedies.mend(restored, is_edited=True)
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
            await self._remedies.use_as_bank(Draft("", Origin(file_name(path), path)))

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
        if before and before.document.origin is not old_origin and _is_older(session, before):
            return True
        if before:
            self._keeper.keep_play(before)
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

    async def _tell_damaged(self, work: Kept) -> None:
        message = "The copy that the app kept is damaged."
        await self._errands.tell(f"Cannot open {shortened(work.name)}", message)


def _is_older(read: Session, just_saved: Session) -> bool:
    """Whether the file that one was read from has since been saved over by the other."""
    is_same_file = read.document.origin.path == just_saved.document.origin.path
    return is_same_file and not read.document.is_unsaved and read.book is not just_saved.book
