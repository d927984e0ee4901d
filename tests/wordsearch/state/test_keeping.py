"""Random days with two windows. `STEPS=20000 python tests/run.py -k random_steps` is a long run."""

import os
import random
from functools import partial

import pytest

from tests import pictures
from wordsearch import Point
from wordsearch.common.work import unwatched
from wordsearch.state import corrections, edits, keeping, loading
from wordsearch.state.document import Document, Origin
from wordsearch.state.keeping import rows_in
from wordsearch.state.mode import Mode
from wordsearch.state.store import Store
from wordsearch.text.saved_format import to_text
from wordsearch.values.class_set import code_of
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.worksheets.make_form import Form, made_from
from wordsearch.worksheets.making.sets import made_again

STEPS, DAYS = int(os.environ.get("STEPS", 400)), 100  # steps in all, and with each user folder
WORDS = ["anchor", "island", "ferry", "sea lion", "Zoë"]
PAGE = ["ANCHOR", "QZJKVX", "ISLAND", "GMWBTP", "FERRYU"]


def any_edit(chance, reading):
    grid, word = reading.puzzle.grid, chance.choice(WORDS)
    cell = Point(chance.randrange(grid.width), chance.randrange(grid.height))
    entry = chance.choice(reading.puzzle.entries or [word])
    more = reading._replace(puzzle=reading.puzzle._replace(entries=(*reading.puzzle.entries, "tp")))
    return chance.choice(
        [
            partial(edits.retype, letters={cell: chance.choice("AB7É ")}),
            partial(edits.insert_letter, point=cell),
            partial(edits.delete_letter, point=cell),
            partial(edits.add_row, row=cell.y),
            partial(edits.add_column, column=cell.x),
            partial(edits.remove_row, row=cell.y),
            partial(edits.remove_column, column=cell.x),
            partial(edits.resize, height=chance.randint(7, 9), width=chance.randint(7, 9)),
            partial(edits.add_entries, entries=[word]),
            partial(edits.respell_entry, entry=entry, spelling=chance.choice(["", word])),
            partial(edits.set_clues, clues={entry: chance.choice(["", "it floats"])}),
            partial(edits.set_title, title=chance.choice(["", "Harbour"])),
            partial(edits.set_style, style=SheetStyle(language="fr", paper="A4")),
            partial(edits.take_list, reading, reading if "tp" in reading.puzzle.entries else more),
        ]
    )


def what_shows(reading):
    """All of a reading that the user could miss."""
    picture = reading.picture and reading.picture._replace(image=None)
    return to_text(reading.puzzle, reading.class_set), dict(reading.doubts), picture


class Window:
    """A running copy, as the `App` drives its document and its store."""

    def __init__(self):
        self.store, self.mode = Store(), None

    def show(self, document):
        self.mode = Mode(document)
        if document.kept_changes and random.Random(document.kept_changes.version).random() < 0.5:
            keeping.bring_back(self.mode, document.kept_changes)

    def ways_back(self, search=""):
        """Each document that a row of Your puzzles opens."""
        for row in rows_in(self.store, search):
            (item,) = self.store.find(row.item.kind, "key", [row.item.key])
            if item.kind != "file":
                yield keeping.reopen(self.store, item, unwatched)
            for one in (item, *row.others):
                if one.kind == "file":
                    yield loading.from_files([one.key], 1, unwatched)


@pytest.fixture
def files(file, monkeypatch):
    """A text and a photo. The photo is read only once, since that is slow."""
    photo = file(pictures.encoded(pictures.page(PAGE, WORDS[:3]).resize((300, 300))), "photo.png")
    page = pictures.encoded(pictures.page(PAGE, WORDS[:3]))
    (found,) = loading.parse_puzzles(page)
    read = found.read(unwatched)
    read = read._replace(picture=read.picture._replace(image=read.picture.image.resize((60, 60))))
    real = loading.find_puzzles
    once = [found._replace(read=lambda _: read)]
    monkeypatch.setattr(loading, "find_puzzles", lambda p, *a: once if p == photo else real(p, *a))
    return file("\n".join([*PAGE, "#", "anchor ferry"])), photo, read.as_first_read()


def start(chance, window, files):
    text, photo, pasted = files
    match chance.randrange(6):
        case 0 | 1:
            read = loading.from_files([chance.choice([text, photo])], 1, unwatched)
            window.show(keeping.recall(window.store, read))
        case 2:
            window.show(keeping.recall(window.store, Document(pasted)))
        case 3:
            seed = chance.randrange(999)
            window.show(
                Document(made_from(Form("anchor, ferry"), SheetStyle(), 2, seed, unwatched))
            )
        case _:
            window.show(next(window.ways_back(), None) or loading.from_files([text], 1, unwatched))


def step(chance, window, printed, read_again, tmp_path):
    document = window.mode.document
    match chance.choices("eurpsnwg", [12, 3, 1, 1.5, 1, 1, 0.5, 0.5])[0]:
        case "e":
            document.apply(any_edit(chance, document.reading))
        case "u" | "r" as way:
            document.step(is_back=way == "u")
        case "p":
            keeping.keep_printed(window.store, window.mode)
            printed.append(document.reading)
        case "s":
            document.amend(partial(edits.turn_to, sheet=chance.randrange(2)))
        case "n":
            document.play.hints[chance.choice(WORDS)] = chance.randint(1, 4)
        case "w" if not document.reading.needs_new_grids:
            path = tmp_path / f"{chance.random()}.txt"
            path.write_text(to_text(document.puzzle, document.reading.class_set), "utf-8")
            if not (document.reading.picture or document.reading.doubts):
                document.mark_saved(document.reading, Origin.of_file(str(path)))
        case "g" if document.reading.picture:
            document.apply(partial(corrections.carried_over, read_again))
    if document.reading.needs_new_grids:
        entries, made = document.puzzle.entries, document.reading.class_set
        small = made._replace(grids=made.grids[:1] * 2)
        again = made_again(small, entries, chance.randrange(999), unwatched)
        document.amend(partial(edits.take_set, class_set=again, sheet=0))


@pytest.mark.parametrize("seed", range(STEPS // DAYS))
def test_after_random_steps_the_last_change_and_every_printed_sheet_can_be_had(
    seed, files, tmp_path
):
    chance, windows, printed = random.Random(seed), [Window(), Window()], []
    for _ in range(DAYS):
        at = chance.randrange(2)
        if chance.random() < 0.06:  # killed, and launched again
            windows[at] = Window()
        window = windows[at]
        if not window.mode or chance.random() < 0.06:
            start(chance, window, files)
        before = what_shows(window.mode.document.reading)
        step(chance, window, printed, files[-1], tmp_path)
        keeping.keep(window.store, window.mode)
        window.store.flush()
        document, next_day = window.mode.document, Window()
        wanted = what_shows(document.reading)
        again = (one for one in next_day.ways_back() if what_shows(one.reading) == wanted)
        is_blank = not (document.puzzle.grid.cells.strip() or document.puzzle.entries)
        # With no change here, the other window may since have changed the same document.
        assert is_blank or wanted == before or next(again, None)
        if document.play.hints:
            (play,) = next_day.store.find("play", "key", [document.play_key])
            assert play.work["hints"].keys() >= document.play.hints.keys()
        for reading in printed[-1:] + chance.sample(printed, len(printed) > 1):
            code = code_of(reading.class_set.grids[-1]) if reading.class_set else ""
            kept = next_day.store.find("printed")
            kept = (one for one in kept if code.lower() in one.words)
            texts = (
                what_shows(keeping.reopen(next_day.store, one, unwatched).reading)[0]
                for one in kept
            )
            assert what_shows(reading)[0] in texts


def opened(store, path):
    document = keeping.recall(store, loading.from_files([path], 1, unwatched))
    keeping.keep(store, Mode(document))
    return document


def test_a_set_that_was_only_opened_outlasts_its_file(store, file):
    reading = made_from(Form("anchor island ferry"), SheetStyle(), 2, 1, unwatched)
    opened(store, path := file(to_text(reading.puzzle, reading.class_set)))
    os.remove(path)
    (item,) = store.find("document")
    assert keeping.reopen(store, item, unwatched).reading.class_set == reading.class_set


def test_kept_changes_do_not_pass_for_those_of_a_file_that_has_changed_since(store, file):
    document = opened(store, file("CAT\nXYZ\n#\ncat"))
    document.apply(partial(edits.set_title, title="Mine"))
    keeping.keep(store, Mode(document))
    file("DOG\nXYZ\n#\ndog")
    again = keeping.reopen(store, store.find("document")[0], unwatched)
    assert (again.puzzle.grid.rows[0], again.origin) == ("CAT", document.origin)  # so Save asks


def test_a_set_is_not_offered_for_a_grid_that_only_has_the_code_of_one_of_its_own(store, file):
    reading = made_from(Form("anchor island ferry"), SheetStyle(), 2, 1, unwatched)
    other = opened(store, path := file("CAT\nXYZ\n#\ncat"))
    reading = edits.set_title(reading, code_of(other.puzzle.grid))
    keeping.keep(store, Mode(Document(reading)))
    assert opened(store, path).kept_set is None
    assert opened(store, file(to_text(reading.puzzle, None), "sheet.txt")).kept_set
