"""The two edits that make grids: adding sheets, and making them again for a changed list."""

import tkinter as tk
from functools import partial

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.progress import Progress
from wordsearch.solving.solver import solve
from wordsearch.state import edits
from wordsearch.state.app_state import AppState
from wordsearch.values.class_set import ClassSet
from wordsearch.widgets.boxes import NumberBox, focus_for_typing
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.widgets.theme import em
from wordsearch.worksheets.make_form import SavedForms, fitted
from wordsearch.worksheets.making.sets import as_set, made_again, with_more_grids
from wordsearch.worksheets.making.spec import MAX_COPIES, new_seed


class SetEditing:
    def __init__(self, window: tk.Misc, state: AppState, tasks: TaskQueue) -> None:
        self._window, self._state, self._tasks = window, state, tasks

    async def finish_typing(self) -> None:
        """Take any word that is left in the box, and settle what that does to a set."""
        if self._state.session:
            self._state.session.finish_typing()
        await self.follow_list()

    async def follow_list(self) -> None:
        """If a set's list has changed, make its grids again, or else take the change back."""
        document = self._state.session and self._state.session.document
        if not (document and document.content.needs_new_grids and (made := document.class_set)):
            return
        message = (
            f"A changed list needs {count(len(made.grids), 'new grid')}, so its keys will not fit "
            "sheets that you have printed. Undo brings the old set back, and the start screen "
            "keeps it too."
        )
        choices = {"Make them again": True, "Cancel": False}
        work = partial(made_again, made, document.puzzle.entries, new_seed())
        try:
            if await self._tasks.ask("Make the grids again?", message, choices):
                again = await self._tasks.work("Making the grids…", work)
                document.show_sheet(again, document.content.sheet)
        except InputError as error:
            await self._tasks.tell("Cannot make the grids", error.sentence)
        finally:  # also when the work is cancelled
            while document.content.needs_new_grids and document.can_undo:
                document.take_back()

    async def add_grids(self) -> None:
        await self.finish_typing()
        if not (session := self._state.session):
            return
        document, content = session.document, session.document.content
        had = len(content.class_set.grids) if content.class_set else 1
        await self._tasks.until_closed(dialog := _HowMany(self._window, had))
        style = SavedForms(self._state.preferences).style._replace(listing="clues")

        def add(progress: Progress) -> ClassSet:
            puzzle = content.puzzle
            made = content.class_set or as_set(solve(puzzle), fitted(style, bool(puzzle.clues)))
            return with_more_grids(made, had + dialog.more, new_seed(), progress)

        try:
            if dialog.more and (made := await self._tasks.work("Making the grids…", add)):
                session.answers.announce_when_solved(f"Added {count(dialog.more, 'sheet')}.")
                document.record(edits.take_set(document.content, made, had))
        except InputError as error:
            await self._tasks.tell("Cannot make more grids", error.sentence)


class _HowMany(Dialog):
    """Once closed, `more` is how many grids to add."""

    def __init__(self, parent: tk.Misc, had: int) -> None:
        message = (
            f"It has {count(had, 'sheet')} now. The new ones have the same words, and come after."
        )
        super().__init__(
            parent, "How many more grids?", message, {"Add": self._add, "Cancel": None}
        )
        self.more = 0
        self.box = NumberBox(self.body, 1, max(1, MAX_COPIES - had), lambda _: None)
        self.box.pack(anchor="w", pady=(0, em(self, 0.5)))
        bind_keys(self.box, {"Return": partial(self._choose, self._add)})
        focus_for_typing(self.box)

    def destroy(self) -> None:
        self.box.current_value()
        super().destroy()

    def _add(self) -> None:
        self.more = self.box.value
