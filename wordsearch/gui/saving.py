"""Saving the puzzle, with every question that this asks."""

from enum import Enum, auto

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import shortened
from wordsearch.common.progress import Progress
from wordsearch.common.text_files import (
    file_name,
    is_same_file,
    refuse_misleading_name,
    refuse_to_replace,
)
from wordsearch.state.app_state import AppState
from wordsearch.state.document import Document, Obstacle, Origin, write_puzzle
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.tasks import TaskQueue
from wordsearch.worksheets.gui.set_editing import SetEditing

_PUZZLE_TYPES = [("Word puzzle", ".txt")]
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
    def __init__(
        self, state: AppState, tasks: TaskQueue, dialogs: FileDialogs, sets: SetEditing
    ) -> None:
        self._state, self._tasks, self._dialogs, self._sets = state, tasks, dialogs, sets

    async def may_close(self) -> bool:
        """Whether the open puzzle can go, once any unsaved edits are saved or given up."""
        while session := self._state.session:
            await self._sets.finish_typing()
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
        await self._sets.finish_typing()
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
            return write_puzzle(content, path, sources)

        try:
            origin = await self._tasks.work("Saving…", write, can_cancel=False)
        except InputError as error:
            await self._tasks.tell(f"Cannot save {file_name(path)}", error.sentence)
            return False
        document.mark_saved(content, origin)
        self._state.note_recent(session)
        session.answers.announce(f"Saved as {origin.name}.")
        return True

    async def _path_for(self, document: Document, ask_name: bool) -> str | None:
        """Where to save. Its own file is replaced unasked only if that loses nothing."""
        origin = document.origin
        obstacle = await self._tasks.work("Saving…", lambda _: origin.obstacle(), False)
        is_text_file = origin.path and obstacle is not Obstacle.NOT_TEXT
        while True:
            if ask_name or not is_text_file:
                name = f"{document.stem}{' copy' if is_text_file else ''}.txt"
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
