"""Every way to get a puzzle on screen, and what can still be done with a file that does not open.

A file is read first, and only then is the open document let go. So a file that fails costs
nothing, and keys typed while it loads are safe.
"""

import io
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from wordsearch.common.bundled import bundled
from wordsearch.common.text_files import file_name
from wordsearch.common.work import InputError, Progress
from wordsearch.gui import changing
from wordsearch.gui.box_dialog import point_out
from wordsearch.gui.check_window import CheckWindow
from wordsearch.gui.making import make
from wordsearch.gui.mend_view import MAX_CHARACTERS
from wordsearch.gui.start_screen import CHOOSE_TITLE
from wordsearch.reading.checking import Checked
from wordsearch.reading.reader import warm_up
from wordsearch.state import edits, keeping, loading, records
from wordsearch.state.document import Document, Origin
from wordsearch.state.loading import Draft
from wordsearch.state.store import Item, Slot
from wordsearch.text.word_list import is_word_list
from wordsearch.values.reading import NoGridError, NoGridInPictureError
from wordsearch.widgets.pasting import pasted
from wordsearch.widgets.tasks import Task

if TYPE_CHECKING:
    from PIL.Image import Image

    from wordsearch.gui.app import App


async def choose(app: "App") -> None:
    warm_up()
    await open_files(app, app.dialogs.ask_files(CHOOSE_TITLE))


async def choose_folder(app: "App") -> None:
    if folder := app.dialogs.ask_folder("Choose a folder of puzzles to check"):
        await open_files(app, [folder])


async def open_files(app: "App", paths: Sequence[str], number: int | None = None) -> None:
    """Open a puzzle's one or two files. More files, or a folder, are checked as a batch."""

    def read(progress: Progress) -> Document | None:
        if len(paths) > 2 or any(map(os.path.isdir, paths)):
            return None
        wanted = number or keeping.last_number(app.store, list(map(os.path.abspath, paths)))
        return keeping.recall(app.store, loading.from_files(paths, wanted, progress))

    if not paths:
        return
    try:
        document = await app.tasks.work(f"Opening {file_name(paths[0])}…", read)
    except InputError as error:
        draft = None
        with suppress(InputError):  # a file that is not text cannot be mended
            if error.source and error.source in paths:
                as_text = partial(loading.draft_of, error.source, paths)
                draft = await app.tasks.work("Reading…", as_text)
        names = file_name(error.source) if error.source else " and ".join(map(file_name, paths))
        await _offer_remedies(app, f"Cannot open {names}", error, draft)
    else:
        if document:
            await app.show(document)
        else:
            CheckWindow(app.window, paths, lambda row: app.tasks.add(_open_checked(app, row)))


async def open_kept(app: "App", row: Item, search: str = "") -> None:
    """Open a row of Your puzzles. A set opens at the sheet whose code was searched for."""
    found = await app.tasks.work("Opening…", lambda _: app.store.find(row.kind, "key", [row.key]))
    if not found:
        await app.tasks.tell(f"Cannot open {row.title}", "It has been removed, or is damaged.")
    elif (item := found[0]).kind == "file":
        origin = records.to_origin(item.place["origin"])
        await open_files(app, [path for path in (origin.path, origin.words_path) if path])
    elif item.kind == "text":
        app.mend(keeping.draft_in(item), Slot(item))
    elif item.kind == "list":
        await make(app, kept=item)
    elif item.kind == "game":
        app.window.open_boggle(b"", item, True)
    elif await _load(app, item.title, partial(keeping.reopen, app.store, item)):
        codes = [name.rpartition("#")[2] for name in app.document.names]
        if (code := search.upper().rpartition("#")[2].strip()) in codes:
            await another(app, codes.index(code) + 1)
    app.your_puzzles.refresh()


async def try_sample(app: "App") -> None:
    """Open the sample photo or, where pictures cannot be read, a sample text."""
    await open_sample(app, "orchard_pen.jpg" if find_spec("cv2") else "coding_puzzle.txt")


async def open_sample(app: "App", name: str) -> None:
    load = partial(loading.from_sample, bundled("puzzles", name))
    await _load(app, "the sample", lambda progress: keeping.recall(app.store, load(progress)))


async def another(app: "App", number: int = 0, step: int = 0) -> None:
    """Go to another puzzle of the open book or set: by its number, or so many on from this."""
    document, number = app.document, number or app.document.number + step
    if not 1 <= number <= document.total:
        return
    if document.reading.class_set:
        document.amend(lambda now: edits.turn_to(now, number - 1))
        return
    document.book.standings[document.key] = document.play.standing

    def load(progress: Progress) -> Document:
        other = keeping.recall(app.store, document.book.open(number, progress))
        other.play.is_on |= document.play.is_on
        return other

    await _load(app, f"puzzle {number}", load)


async def new(app: "App") -> None:
    app.window.start_screen.hides.show(False)
    await app.show(Document.blank())


async def paste(app: "App") -> None:
    source = await pasted(app.window, app.tasks)
    if not source:
        message = "Copy a screenshot of a puzzle, or its letters and words, then paste."
        await app.tasks.tell("There is nothing to paste", message)
    elif isinstance(source, list):
        await open_files(app, source)
    else:
        try:
            document = await app.tasks.work("Reading…", partial(loading.from_paste, source))
            await _load(app, "it", lambda _: keeping.recall(app.store, document))
        except InputError as error:
            draft = Draft(source if isinstance(source, str) else "", Origin())
            await _offer_remedies(app, "Cannot read what was pasted", error, draft)


async def _mend(app: "App", draft: Draft) -> None:
    app.mend(draft, Slot())


async def boggle(app: "App", image: "Image | None" = None) -> None:
    """Bring up Boggle with its latest game, and perhaps with the board in a picture."""
    games = await app.tasks.work("Opening…", lambda _: app.store.find("game"))
    png = io.BytesIO()
    if image:
        image.save(png, "PNG", compress_level=1)
    app.window.open_boggle(png.getvalue(), next(iter(games), None), False)


async def _open_checked(app: "App", row: Checked) -> None:
    app.window.lift()
    before = app.document
    await open_files(app, [row.path], row.number)
    if app.document is not before:
        app.mode.check()


async def _load(app: "App", what: str, load: Callable[[Progress], Document]) -> bool:
    document = await app.tasks.work(f"Opening {what}…", load, failure=f"Cannot open {what}")
    return await app.show(document)


async def _point_out_grid(app: "App", image: "Image", origin: Origin) -> None:
    read = partial(loading.from_box, image, origin)
    if document := await point_out(app.window, app.tasks, image, "grid", read):
        await _load(app, origin.name, lambda _: keeping.recall(app.store, document))


async def _offer_remedies(app: "App", heading: str, error: InputError, draft: Draft | None) -> None:
    """Say why something did not open, and offer what could still be done with it."""
    remedies: dict[str, Callable[[], Task] | None] = {}
    message = error.sentence
    if draft and isinstance(error, NoGridInPictureError):
        remedies["Point out the grid"] = partial(_point_out_grid, app, error.image, draft.origin)
        remedies["Open it in Boggle"] = partial(boggle, app, error.image)
    if draft:
        is_alone = draft.origin.words_path is None and (draft.text or draft.origin.path)
        is_list = is_alone and (isinstance(error, NoGridError) or is_word_list(draft.text))
        is_editable = draft.text.strip() and len(draft.text) <= MAX_CHARACTERS
        if is_list and is_editable:
            remedies["Make a puzzle"] = partial(make, app, draft)
            heading = "This looks like a list of words"
            message = "No grid of letters was found, but a new puzzle can be made from it."
            if not isinstance(error, NoGridError):
                message += f"\n\nIf it is meant as a grid: {error.sentence}"
        if is_list and app.is_open:
            remedies["Add it to the list"] = partial(changing.add_words, app, draft)
        if is_editable and not remedies:
            return await _mend(app, draft)
        if is_editable:
            remedies["Show the text"] = partial(_mend, app, draft)
    if remedy := await app.tasks.ask(heading, message, remedies | {"Close": None}):
        await remedy()
    return None
