"""What can still be done with a file or a text in which no puzzle could be read."""

import tkinter as tk
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import file_name, read_bytes
from wordsearch.gui.box_dialog import point_out
from wordsearch.gui.draft_dialog import MAX_CHARACTERS, DraftDialog
from wordsearch.reading.reader import with_more_words
from wordsearch.state import loading
from wordsearch.state.app_state import AppState
from wordsearch.state.autosave import Autosaver
from wordsearch.state.document import Draft, Origin
from wordsearch.state.session import Session
from wordsearch.text.word_list import is_word_list
from wordsearch.values.picture import Box
from wordsearch.values.reading import NoGridError, NoGridInPictureError, Reading
from wordsearch.widgets.tasks import Task, TaskQueue

if TYPE_CHECKING:
    from PIL.Image import Image

_Choices = dict[str, Callable[[], Task] | None]
_MAKE = "Make a puzzle"


class OpenFailureDialogs:
    """Says why a file did not open, and offers what could still be done with it."""

    def __init__(
        self,
        window: tk.Tk,
        state: AppState,
        autosaver: Autosaver,
        tasks: TaskQueue,
        show: Callable[[Session], Awaitable[bool]],
        make: Callable[[Draft], Task],
        to_boggle: Callable[["Image"], object],
    ) -> None:
        self._window, self._state, self._autosaver = window, state, autosaver
        self._tasks, self._show, self._make, self._to_boggle = tasks, show, make, to_boggle

    async def offer_for_files(self, error: InputError, paths: Sequence[str]) -> None:
        remedies: _Choices = {}
        with suppress(InputError):  # a file that is not text cannot be mended
            if error.source and error.source in paths:
                draft = await self._tasks.work(
                    "Reading…", partial(loading.draft_of, error.source, paths)
                )
                remedies = self._fitting(error, draft)
        names = file_name(error.source) if error.source else " and ".join(map(file_name, paths))
        await self._offer(f"Cannot open {names}", error, remedies)

    async def offer_for_paste(self, error: InputError, text: str) -> None:
        remedies = self._fitting(error, Draft(text, Origin()))
        await self._offer("Cannot read what was pasted", error, remedies)

    async def mend(self, draft: Draft, is_edited: bool = False) -> None:
        while True:
            dialog = DraftDialog(self._window, draft, is_edited, self._autosaver.keep_draft)
            await self._tasks.until_closed(dialog)
            if not (session := dialog.session):
                break
            if await self._show(session):
                self._autosaver.keep(session)
                break
            draft, is_edited = dialog.draft, True
        self._autosaver.keep_draft(None)

    async def use_as_bank(self, source: Draft) -> None:
        if not (session := self._state.session):
            return
        document, path = session.document, source.origin.path
        reading = document.content.reading

        def read(progress: Progress) -> tuple[Origin, Reading]:
            origin = Origin.of_file(path) if path else Origin()
            return origin, with_more_words(
                reading, read_bytes(path) if path else source.text, progress
            )

        try:
            origin, longer = await self._tasks.work("Reading…", read)
        except InputError as error:
            await self._tasks.tell(f"Cannot use {source.origin.name}", error.sentence)
        else:
            added = len(longer.puzzle.entries) - len(reading.puzzle.entries)
            clues = len(longer.puzzle.clue_of) - len(reading.puzzle.clue_of)
            if added or clues:
                counts = [count(n, noun) for n, noun in ((added, "word"), (clues, "clue")) if n]
                session.answers.announce_when_solved(f"Added {' and '.join(counts)}.")
                document.take_list(longer, origin)
            else:
                session.answers.announce("Those words are all in the list already.")

    async def point_out(self, image: "Image", origin: Origin) -> None:
        def read(box: Box, progress: Progress) -> Session:
            return loading.from_box(image, box, False, origin, progress)

        if session := await point_out(self._window, self._tasks, image, "grid", read):
            await self._show(session)

    async def _open_in_boggle(self, image: "Image") -> None:
        self._to_boggle(image)

    def _fitting(self, error: InputError, draft: Draft) -> _Choices:
        remedies: _Choices = {}
        if isinstance(error, NoGridInPictureError):
            point_out = partial(self.point_out, error.image, draft.origin)
            remedies["Point out the grid"] = point_out
            remedies["Open it in Boggle"] = partial(self._open_in_boggle, error.image)
        is_alone = draft.origin.words_path is None and (draft.text or draft.origin.path)
        is_editable = draft.text.strip() and len(draft.text) <= MAX_CHARACTERS
        is_list = isinstance(error, NoGridError) or is_word_list(draft.text)
        if is_list and is_alone and is_editable:
            remedies[_MAKE] = partial(self._make, draft)
        if is_list and is_alone and self._state.session:
            remedies["Add it to the word list"] = partial(self.use_as_bank, draft)
        if is_editable:
            remedies["Mend the text"] = partial(self.mend, draft)
        return remedies

    async def _offer(self, heading: str, error: InputError, remedies: _Choices) -> None:
        message = error.sentence
        if _MAKE in remedies:
            heading = "This looks like a list of words"
            message = "No grid of letters was found, but a new puzzle can be made from it."
            if not isinstance(error, NoGridError):
                message += f"\n\nIf it is meant as a grid: {error.sentence}"
        if remedy := await self._tasks.ask(heading, message, remedies | {"Close": None}):
            await remedy()
