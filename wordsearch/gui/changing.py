"""The changes to the open document that need a worker, or a question first.

The user may go on typing meanwhile. So a worker gives an edit, which is applied to the document as
it is by then.
"""

from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count, first_few, quoted
from wordsearch.common.text_files import file_name
from wordsearch.common.work import InputError, Progress
from wordsearch.gui import making
from wordsearch.gui.box_dialog import point_out
from wordsearch.solving.solver import solve
from wordsearch.state import edits, loading
from wordsearch.state.document import Origin
from wordsearch.state.loading import Draft
from wordsearch.values.class_set import ClassSet
from wordsearch.widgets.boxes import NumberBox, focus_for_typing
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.theme import em
from wordsearch.worksheets.make_form import usual_style
from wordsearch.worksheets.making.mend import mending
from wordsearch.worksheets.making.sets import as_set, made_again, with_more_grids
from wordsearch.worksheets.making.spec import MAX_COPIES, new_seed

if TYPE_CHECKING:
    from wordsearch.gui.app import App


async def finish_typing(app: "App") -> None:
    """Take any word that is left in the box, and settle what that does to a set."""
    app.mode.finish_typing()
    await follow_list(app)


async def follow_list(app: "App") -> None:
    """If a set's list has changed, make its grids again, or else take the change back."""
    document = app.document
    while document.reading.needs_new_grids and (made := document.reading.class_set):
        message = (
            f"A changed list needs {count(len(made.grids), 'new grid')}, so its keys will not fit "
            "sheets that you have printed. Those stay in Your puzzles, and Undo brings the old "
            "set back."
        )
        choices, again = {"Make them again": True, "Cancel": False}, None
        try:
            if await app.tasks.ask("Make the grids again?", message, choices):
                work = partial(made_again, made, document.puzzle.entries, new_seed())
                again = await app.tasks.work("Making the grids…", work)
                document.amend(partial(edits.take_set, class_set=again, sheet=document.number - 1))
        except InputError as error:
            await app.tasks.tell("Cannot make the grids", error.sentence)
        finally:  # also when the work is cancelled
            while not again and document.reading.needs_new_grids and document.history.past:
                document.step(is_back=True)
            if not again:
                document.amend(edits.with_list_of_grids)


async def add_grids(app: "App") -> None:
    await finish_typing(app)
    document, puzzle, made = app.document, app.document.puzzle, app.document.reading.class_set
    had, style = len(made.grids) if made else 1, usual_style(app.preferences, puzzle)
    await app.tasks.until_closed(dialog := _HowMany(app, had))

    def add(progress: Progress) -> ClassSet:
        first = made or as_set(solve(puzzle), style)
        return with_more_grids(first, had + dialog.more, new_seed(), progress)

    if dialog.more:
        longer = await app.tasks.work("Making the grids…", add, failure="Cannot make more sheets")
        app.mode.announce_when_solved(f"Added {count(dialog.more, 'sheet')}.")
        document.apply(lambda now: edits.add_sheets(now, longer, had))


async def choose_words(app: "App") -> None:
    if path := app.dialogs.ask_file("Choose a file or a photo of words to add"):
        await add_words(app, Draft("", Origin(file_name(path), path)))


async def add_words(app: "App", source: Draft) -> None:
    document, read = app.document, partial(loading.more_words, app.document.reading, source)
    edit = await app.tasks.work("Reading…", read, failure=f"Cannot use {source.origin.name}")
    before, after = document.puzzle, edit(document.reading).puzzle
    words = len(after.entries) - len(before.entries)
    clues = len(after.clue_of) - len(before.clue_of)
    if not (words or clues):
        return app.mode.announce("Those words are all in the list already.")
    counts = [count(number, noun) for number, noun in ((words, "word"), (clues, "clue")) if number]
    app.mode.announce_when_solved(f"Added {' and '.join(counts)}.")
    document.origin = document.origin.with_sources(source.origin.sources)
    return document.apply(edit)


async def correct_picture(app: "App", way: str | None = None) -> None:
    """Read the open picture's "grid" or "list" again or, unless told which, ask what was wrong."""
    document, edit = app.document, None
    ways = {"The grid": "grid", "The list": "list"}
    ways |= {"Turn left": "left", "Turn right": "right", "Cancel": ""}
    advice = "You can point out the grid or the list. To correct one letter or entry, click it."
    way = way or await app.tasks.ask("What was read wrongly?", advice, ways)
    if not (way and (picture := document.reading.picture)):
        return
    image, box = picture.image, picture.box_round(picture.places, margin=1)
    if way in ("left", "right"):
        image, box = picture.turned(1 if way == "right" else -1)
    read = partial(loading.grid_in_box, image, document.origin.words_path)
    if way == "list":
        read = partial(loading.list_in_box, document.reading)
        edit = await point_out(app.window, app.tasks, image, way, read)
    elif way == "grid":
        edit = await point_out(app.window, app.tasks, image, way, read, box)
    else:
        failure = "Cannot read the turned picture"
        edit = await app.tasks.work("Reading…", partial(read, box), failure=failure)
    if edit:
        document.apply(edit)


async def mend_faults(app: "App") -> None:
    """Change letters until no word is missing, repeated or rude, if the user agrees."""
    document, tasks, made = app.document, app.tasks, app.document.reading.class_set
    if not (solution := app.mode.solution):
        return
    work = partial(mending, solution, made.directions if made else (), document.reading.language)
    letters, put_in, no_room = await tasks.work("Looking for the fewest changes…", work)
    changes, answers = count(len(letters), "letter"), {"Mend it": "mend"} if letters else {}
    heading, said = f"Change {changes}?", []
    if letters:
        said += [f"This puts in {first_few([*map(quoted, put_in)])}."] if put_in else []
        others = [kind for kind in app.mode.faults if kind != "missing"]
        said += [f"It removes the {' and '.join(others)} words that it can."] if others else []
        said.append("No word is broken, but the leftover letters change. Undo reverses it.")
    if no_room:
        names = first_few([*map(quoted, no_room)])
        said.append(f"There is no room for {names} among the other words, running as they do.")
        answers["Make a larger grid…"] = "larger"
        heading = heading if letters else "There is no room"
    if not answers:
        message = "Every letter at fault belongs to a word. Edit the puzzle, or make a new one."
        await tasks.tell("No filler letter would help", message)
        return
    answer = await tasks.ask(heading, " ".join(said), answers | {"Cancel": ""})
    if answer == "larger":
        await making.make_another(app, is_larger=True)
    elif answer and document.puzzle == solution.puzzle:
        app.mode.announce_when_solved(f"Changed {changes}.", list(letters))
        document.apply(lambda now: edits.retype(now, letters), next(iter(letters)))


class _HowMany(Dialog):
    """Asks how many sheets to add to a set. Once closed, `more` is the answer."""

    def __init__(self, app: "App", had: int) -> None:
        text = f"It has {count(had, 'sheet')}. The new ones hide the same words, and come after."
        buttons = {"Add": self._add, "Cancel": None}
        super().__init__(app.window, "How many more sheets?", text, buttons)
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
