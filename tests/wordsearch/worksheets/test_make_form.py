from wordsearch.state.store import Preferences, Slot
from wordsearch.values.sheet_style import SheetStyle
from wordsearch.worksheets.make_form import (
    Form,
    fitted,
    form_of,
    remember_choices,
    usual_copies,
    usual_style,
)


def test_every_choice_comes_back(store):
    form = Form("cat", "hard", False, (9, 12), "Pets", "hi", "star", "none")
    style = SheetStyle("words", True, True, "de", "Letter", True, 4)
    store.keep("list", Slot(), form.as_item)
    remember_choices(Preferences(store), style, 30)
    assert form_of(store.find("list")[0].work) == form
    assert (usual_style(Preferences(store)), usual_copies(Preferences(store))) == (style, 30)


def test_what_makes_no_sense_is_the_usual_choice():
    stored = {"words": "cat", "level": "fiendish", "shape": 3, "size": [9], "seed": "7"}
    assert form_of(stored) == Form("cat")


def test_the_size_counts_only_when_the_grid_is_not_fitted_to_the_words():
    sizes = [Form("cat", fits=fits, size=(9, 12)).spec(1).size for fits in (True, False)]
    assert sizes == [None, (9, 12)]


def test_a_list_with_no_clues_prints_its_words():
    style = SheetStyle("clues")
    assert [fitted(style, has_clues).listing for has_clues in (True, False)] == ["clues", "words"]
