import json
import re

import pypdfium2
import pytest

from tests import oracles
from tests.paths import ROOT
from wordsearch import Grid, InputError, Puzzle, solve
from wordsearch.common.bundled import RUDE_LANGUAGES, rude_words
from wordsearch.common.work import unwatched
from wordsearch.solving.verdict import judge
from wordsearch.text.saved_format import from_text, to_text
from wordsearch.values.class_set import code_of
from wordsearch.values.sheet_style import LANGUAGES, SheetStyle
from wordsearch.worksheets.making.filler import alphabet_for
from wordsearch.worksheets.making.sets import made_again, make_set, notes_on, with_more_grids
from wordsearch.worksheets.making.spec import LEVELS, PuzzleSpec

WORDS = ("perro", "gato", "pez", "nene", "pino", "elefante")
STYLE = SheetStyle("both", True, True, "es", "Letter", True, 4)
SPEC = PuzzleSpec(WORDS, title="Mi lista", message="muy bien", shape="circle", seed=4)
SAMPLE = ROOT / "tests" / "data" / "saved_version_4.txt"


def pages_in(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_a_set_is_saved_with_all_that_decides_its_pages():
    made = make_set(SPEC, 3, STYLE)
    puzzle = Puzzle(made.grids[0], WORDS, title="Mi lista", clues=(("gato", "# dice: miau"),))
    saved = from_text(to_text(puzzle, made))
    assert (saved.puzzle, saved.class_set) == (puzzle, made)
    assert [one.puzzle.grid for one in saved.sheets()] == list(made.grids)


def test_a_released_set_opens_and_is_saved_the_same():
    saved = from_text(text := SAMPLE.read_text("utf-8"))
    assert (len(saved.class_set.grids), saved.class_set.style.language) == (2, "fr")
    again = to_text(saved.puzzle, saved.class_set)
    assert re.sub("# Words: .*\n", "", again) == text
    assert from_text(again)[:-1] == saved[:-1]


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_a_set_that_is_cut_anywhere_opens_whole_or_is_refused_with_the_line(is_saved_again):
    whole = from_text(text := SAMPLE.read_text("utf-8"))
    text = to_text(whole.puzzle, whole.class_set) if is_saved_again else text
    for length in range(text.index("\n"), len(text)):
        try:
            saved = from_text(text[:length])
        except InputError as error:
            assert 0 < error.line <= len(text[:length].splitlines())
        else:
            assert (saved.puzzle, saved.class_set) == (whole.puzzle, whole.class_set)


def test_a_set_saved_without_its_last_line_break_opens():
    saved = from_text(SAMPLE.read_text("utf-8"))
    assert from_text(to_text(saved.puzzle, saved.class_set).strip()).puzzle == saved.puzzle


@pytest.mark.parametrize("sample", ["saved_version_3.txt", "saved_version_4.txt"])
@pytest.mark.parametrize("added", ["# check this one", "# Note: too hard?", "#", "", "too hard?"])
def test_a_line_added_anywhere_loses_nothing(sample, added):
    lines = SAMPLE.with_name(sample).read_text("utf-8").splitlines()
    whole = from_text("\n".join(lines) + "\n")
    for at in range(1, len(lines) + 1):
        try:
            saved = from_text("\n".join([*lines[:at], added, *lines[at:], ""]))
        except InputError as error:
            assert error.line and not added.startswith("# ")
        else:
            assert (saved.puzzle, saved.class_set) == (whole.puzzle, whole.class_set)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("# Sheet 2", "# Sheet 3", "sheet 2"),
        ("# Sheet 2\n", "# Sheet 2\nQ", "sheet 2"),
        ("# Paper: A4", "# Paper: A9", "Paper"),
        ("# Directions: E", "# Directions: UP", "Directions"),
        ("\n#\n", "\n", "list of words"),
    ],
)
def test_a_damaged_set_is_refused_by_name(old, new, named):
    with pytest.raises(InputError, match=named):
        from_text(SAMPLE.read_text("utf-8").replace(old, new))


def test_a_set_cannot_name_a_file_outside_its_folder():
    text = re.sub("# Set: .*", "# Set: ../settings", SAMPLE.read_text("utf-8"))
    assert from_text(text).class_set.name.isalnum()


def test_a_key_printed_another_day_is_the_key_to_its_sheet(run, file, tmp_path):
    words, names = (
        file("\n".join(WORDS)),
        [tmp_path / n for n in ("s.txt", "a.pdf", "b.pdf", "c.pdf")],
    )
    making = ("make", words, "--copies", 4, "--seed", 2, "--language", "de", "--output")
    assert json.loads(run(*making, names[0], "--json")[1])["puzzles"] == 4
    run(*making, names[1], "--sheet", "both")
    run("solve", names[0], "--sheet", "both", "--output", names[2])
    run("solve", names[0], "--puzzle", 3, "--output", names[3])
    first, again, one = map(pages_in, names[1:])
    assert again == first and one == [first[6]]
    labels = [re.search(r"Blatt \d, #\w{4}", page)[0] for page in first]
    assert labels[:4] == labels[4:] and len({label[-4:] for label in labels}) == 4


def test_more_grids_leave_the_others_alone():
    made = make_set(SPEC, 2, STYLE)
    more = with_more_grids(made, 5, 9, unwatched)
    assert (more.grids[:2], len(set(more.grids)), more.name) == (made.grids, 5, made.name)
    assert {solve(Puzzle(grid, WORDS)).leftover[:7] for grid in more.grids} == {"MUYBIEN"}


def test_grids_that_are_made_again_grow_for_a_longer_word_and_are_another_set():
    made = make_set(PuzzleSpec(("cat", "dog"), (5, 5)), 2, SheetStyle())
    again = made_again(made, ("cat", "hippopotamus"), 1, unwatched)
    assert [grid.width >= 12 for grid in again.grids] == [True] * 2 and again.name != made.name


def test_a_code_follows_its_grid():
    assert code_of(Grid.from_rows(["AB"])) == "#H3A5" != code_of(Grid.from_rows(["BA"]))


def test_no_grid_is_rude_in_any_language_whichever_it_is_for():
    assert set(RUDE_LANGUAGES) == set(LANGUAGES) and "PENE" in rude_words("es")
    spec = PuzzleSpec(WORDS, (12, 12))
    for grid in make_set(spec, 20, SheetStyle()).grids:
        _, rude = oracles.faults(grid.rows, list(map(str.upper, WORDS)), rude_words(*LANGUAGES))
        assert not rude


def test_checking_goes_by_english_and_the_sheet_s_own_language():
    solution = solve(Puzzle(Grid.from_rows(["PENEQ", "CRAPQ", "BITEQ"]), ("qqq",)))
    rude = {code: {r.word for r in judge(solution, language=code).rude} for code in ("en", "es")}
    assert rude == {"en": {"CRAP"}, "es": {"CRAP", "PENE"}}


def test_a_message_may_spell_what_is_rude_only_elsewhere():
    made = make_set(PuzzleSpec(("cat",), message="congratulations"), 1, SheetStyle())
    assert solve(Puzzle(made.grids[0], ("cat",))).leftover.startswith("CONGRATULATIONS")


def test_filler_has_only_everyday_letters():
    assert set(alphabet_for("שתל")) == set("אבגדהוזחטיכלמנסעפצקרשת")


@pytest.mark.parametrize(("level", "is_said"), [("easy", True), ("hard", False)])
def test_a_word_that_must_run_backwards_is_named(level, is_said):
    notes = notes_on(PuzzleSpec(("live", "noon", "Evil"), directions=LEVELS[level]))
    assert ['"Evil" and "live"' in note for note in notes] == [True] * is_said


def test_more_sheets_have_the_set_s_shape():
    first, added = with_more_grids(make_set(SPEC, 1, STYLE), 2, 7, unwatched).grids
    assert " " in added.cells
    assert [cell == " " for cell in added.cells] == [cell == " " for cell in first.cells]
