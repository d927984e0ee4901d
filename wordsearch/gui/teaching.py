"""Making a puzzle, mending one, and checking a folder of them."""

import tkinter as tk
from collections.abc import Callable, Coroutine, Sequence
from functools import partial

from wordsearch.checking import Checked
from wordsearch.common.phrases import count
from wordsearch.common.widgets.tasks import Task, TaskQueue
from wordsearch.gui.check_window import CheckWindow
from wordsearch.gui.make_dialog import MakeDialog
from wordsearch.solving.mend import filler_changes
from wordsearch.state import edits
from wordsearch.state.app_state import AppState
from wordsearch.state.document import Draft, Origin
from wordsearch.state.make_form import SavedForm
from wordsearch.state.session import Session

Show = Callable[[Session], Coroutine[None, None, bool]]
"""Puts a puzzle on screen, and says whether the user let it."""


async def make(
    window: tk.Misc, tasks: TaskQueue, state: AppState, show: Show, words: Draft | None = None
) -> None:
    saved_form = SavedForm(state.preferences)
    if words is not None:
        saved_form.start_with(words.text)
    await tasks.until_closed(dialog := MakeDialog(window, saved_form))
    if dialog.session:
        dialog.session.document.origin = Origin(earlier_paths=words.origin.sources if words else ())
        await show(dialog.session)


def check(
    window: tk.Tk,
    tasks: TaskQueue,
    paths: Sequence[str],
    open: Callable[[Sequence[str], int], Task],
) -> None:
    def open_row(row: Checked) -> None:
        window.lift()
        tasks.add(open([row.path], row.number))

    CheckWindow(window, paths, open_row)


async def mend(tasks: TaskQueue, state: AppState) -> None:
    if not ((session := state.session) and (solution := session.answers.solution)):
        return None
    document = session.document
    letters = await tasks.work("Looking for the fewest changes…", partial(filler_changes, solution))
    if not letters:
        message = "Every letter at fault belongs to a word. Edit the puzzle, or make a new one."
        return await tasks.tell("No filler letter would help", message)
    changes = count(len(letters), "filler letter")
    warning = (
        "This alters the leftover letters, so it may spoil a hidden message. Undo reverses it."
    )
    is_wanted = await tasks.ask(f"Change {changes}?", warning, {"Mend it": True, "Cancel": False})
    if is_wanted and document.puzzle == solution.puzzle:
        session.answers.announce_when_solved(f"Changed {changes}.", list(letters))
        document.record(edits.retype(document.content, letters), next(iter(letters)))
    return None
