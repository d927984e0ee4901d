"""Saving the open document as a text file, with every question that this asks."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import shortened
from wordsearch.common.text_files import (
    file_name,
    fingerprint,
    is_same_file,
    read_text,
    refuse_misleading_name,
    refuse_to_replace,
    write_text,
)
from wordsearch.common.work import InputError, Progress
from wordsearch.gui.changing import finish_typing
from wordsearch.state.document import Origin
from wordsearch.state.store import DAYS_REMOVED
from wordsearch.text import saved_format

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_PUZZLE_TYPES = [("Word puzzle", ".txt")]
_CHANGED_OUTSIDE = (
    "That file has been changed outside this window since it was opened here, and those changes "
    "would be lost."
)
_OTHER_LAYOUT = (
    "Saving writes just this title, grid and list. That file is laid out differently, and its "
    "layout, any other puzzles and anything else in it would be lost."
)


class Leaving(Enum):
    """What becomes of a document's changes as it is closed."""

    SAVE = auto()
    KEEP = auto()
    GIVE_UP = auto()


async def ask_before_leaving(app: "App") -> Leaving | None:
    """Ask whether to write a changed text file, or what the store cannot keep. None is Cancel."""
    while True:
        await finish_typing(app)
        document = app.document
        choices = {"Save": Leaving.SAVE, "Keep for later": Leaving.KEEP}
        choices["Don't save"] = Leaving.GIVE_UP
        message = (
            "Changes that you keep for later are in Your puzzles. If you don't save them, they "
            f"stay under Removed there for {DAYS_REMOVED} days."
        )
        if app.store.is_losing_work and (document.history.past or not document.first):
            message = "The app cannot keep them, so they will be lost if you don't."
            del choices["Keep for later"]
        elif not (document.origin.is_text and document.differs_from_file):
            return Leaving.KEEP
        heading = f"Save the changes to {shortened(document.name)}?"
        answer = await app.tasks.ask(heading, message, {**choices, "Cancel": None})
        if answer is not Leaving.SAVE:
            return answer
        if not await save(app):
            return None
        if not document.differs_from_file:  # or keys were typed while it was being written
            return Leaving.KEEP


async def save(app: "App", ask_name: bool = False) -> bool:
    """Save the open document, and say whether that happened."""
    await finish_typing(app)
    if not (path := await _path_for(app, ask_name)):
        return False
    document, reading, before = app.document, app.document.reading, app.document.origin
    sources = [*before.sources, app.dictionary.name]

    def write(_: Progress) -> Origin:
        if before.is_text and path == before.path:
            sources.remove(path)  # its own text file, which is what Save is for
        else:
            refuse_to_replace(path, sources)
            refuse_misleading_name(path)
        write_text(path, saved_format.to_text(reading.puzzle, reading.class_set), sources)
        return Origin.of_file(path).with_sources(one for one in before.sources if one != path)

    failure = f"Cannot save {file_name(path)}"
    origin = await app.tasks.work("Saving…", write, can_cancel=False, failure=failure)
    document.mark_saved(reading, origin)
    app.mode.announce(f"Saved as {origin.name}.")
    return True


async def _path_for(app: "App", ask_name: bool) -> str | None:
    """Where to save. The document's own file is replaced unasked only if that loses nothing."""
    origin = app.document.origin
    own = origin.path if origin.is_text else None
    loss = await app.tasks.work("Saving…", lambda _: own and _loss_in(own, origin), False)
    while True:
        if ask_name or not own:
            name = f"{app.document.stem}{' copy' if own else ''}.txt"
            path = app.dialogs.ask_save_path("Save puzzle", name, _PUZZLE_TYPES)
            if not (own and is_same_file(path, own)):
                return path
        if not loss:
            return own
        choices = {"Save a copy…": False, "Replace": True, "Cancel": None}
        if (replaces := await app.tasks.ask(f"Replace {origin.name}?", loss, choices)) is not False:
            return own if replaces else None
        ask_name = True


def _loss_in(path: str, origin: Origin) -> str:
    """What saving over a document's own file would destroy, if anything."""
    if (now := fingerprint(path)) != origin.fingerprint:
        return "" if now is None else _CHANGED_OUTSIDE
    try:
        return "" if saved_format.from_text(read_text(path)) else _OTHER_LAYOUT
    except InputError:
        return _OTHER_LAYOUT
