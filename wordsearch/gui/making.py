"""Making a class set: from a list, or from the open puzzle."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordsearch.solving.solver import solve
from wordsearch.state.document import Document, Origin
from wordsearch.state.loading import Draft
from wordsearch.state.store import Item, Slot
from wordsearch.values.class_set import ClassSet
from wordsearch.worksheets.gui.make_dialog import MakeDialog
from wordsearch.worksheets.make_form import Form, form_like, form_of, usual_copies, usual_style
from wordsearch.worksheets.making.sets import as_set

if TYPE_CHECKING:
    from wordsearch.gui.app import App

_MADE = "Every word is there once, and nothing rude was found. Print gives the sheets and keys."


async def make(app: "App", words: Draft | None = None, kept: Item | None = None) -> None:
    """Ask what a new set should be like, from a file of words, a kept list, or the latest list."""
    if not kept:
        lists = await app.tasks.work("Opening…", lambda _: app.store.find("list"))
        kept = next(iter(sorted(lists, key=lambda item: not item.title)), None)
    form, slot = form_of(kept.work if kept else {}), Slot(kept)
    if words:
        form, slot = form.for_new_list("\n".join(words.text.splitlines())), Slot()
    style, sheets = usual_style(app.preferences), usual_copies(app.preferences)
    dialog = MakeDialog(app.window, app.preferences, form, slot, style, sheets)
    await _show_what_is_made(app, dialog, words.origin.sources if words else ())


async def make_another(app: "App", is_larger: bool = False) -> None:
    """Open the Make dialog with the words and the choices of the open puzzle."""
    app.mode.finish_typing()
    reading, style = app.document.reading, usual_style(app.preferences, app.document.puzzle)

    def like_it(_: object) -> tuple[Form, ClassSet]:
        made = reading.class_set or as_set(solve(reading.puzzle), style)
        return form_like(reading.puzzle, made, is_larger), made

    form, made = await app.tasks.work("Opening…", like_it)
    dialog = MakeDialog(app.window, app.preferences, form, Slot(), made.style, len(made.grids))
    await _show_what_is_made(app, dialog, app.document.origin.sources)


async def _show_what_is_made(app: "App", dialog: MakeDialog, sources: Iterable[str]) -> None:
    await app.tasks.until_closed(dialog)
    if dialog.made:
        app.window.start_screen.hides.show(False)
        if await app.show(Document(dialog.made, Origin().with_sources(sources))):
            app.mode.is_checking = True
            app.mode.announce_when_solved(_MADE) if app.unsolved else app.mode.announce(_MADE)
    app.your_puzzles.refresh()
