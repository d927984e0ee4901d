import json

from wordsearch.state.preferences import Preferences
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.worksheets.make_form import Form, SavedForms, fitted


def saved():
    return SavedForms(Preferences())


def test_every_choice_comes_back():
    form = Form("cat", "hard", False, (9, 12), "Pets", "hi", "star", "none")
    style = SheetStyle("words", True, True, "de", "Letter", True, 4)
    saved().keep(form, None)
    saved().keep_choices(style, 30)
    assert (saved().forms, saved().style, saved().copies) == ([form], style, 30)


def test_a_released_form_is_read_and_what_makes_no_sense_is_the_usual_choice(home):
    form = {"words": "cat", "level": "fiendish", "shape": 3, "size": [9], "seed": "7"}
    sheet = {"language": "xx", "copies": 0, "is_lower_case": True}
    home.mkdir()
    (home / "settings.json").write_text(
        json.dumps({"version": 1, "new_puzzle": form, "sheet": sheet})
    )
    assert (saved().forms, saved().style, saved().copies) == (
        [Form("cat")],
        SheetStyle(is_lower_case=True),
        1,
    )
    saved().keep(Form("dog"), None)
    assert saved().forms == [Form("dog"), Form("cat")]


def test_two_windows_that_change_one_list_both_keep_theirs():
    one, other = saved(), saved()
    one.keep(Form("cat"), None)
    one.keep(Form("cat dog"), Form("cat"))
    other.keep(Form("cat hen"), Form("cat"))
    assert [form.words for form in one.forms] == ["cat hen", "cat dog"]


def test_an_unmade_list_comes_before_one_that_was_made_and_only_the_last_of_those_stays():
    for form in (Form("ant"), Form("bee", is_made=True), Form("cow", is_made=True)):
        saved().keep(form, None)
    assert [form.words for form in saved().forms] == ["ant", "cow"]


def test_the_size_counts_only_when_the_grid_is_not_fitted_to_the_words():
    sizes = [Form("cat", fits=fits, size=(9, 12)).spec(1).size for fits in (True, False)]
    assert sizes == [None, (9, 12)]


def test_a_list_with_no_clues_prints_its_words():
    style = SheetStyle("clues")
    assert [fitted(style, has_clues).listing for has_clues in (True, False)] == ["clues", "words"]
