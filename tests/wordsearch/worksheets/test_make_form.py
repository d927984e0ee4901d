import json

import pytest

from wordsearch import InputError
from wordsearch.state.preferences import Preferences
from wordsearch.worksheets.make_form import Form, SavedForm, SheetChoices
from wordsearch.worksheets.printing.style import SheetStyle


def test_every_choice_comes_back():
    form = Form("cat", "hard", False, (9, 12), "Pets", "hi", "7", "star")
    choices = SheetChoices(SheetStyle("none", True, True, "de", "Letter"), 30)
    saved = SavedForm(Preferences())
    saved.keep(form)
    saved.keep_choices(choices)
    again = SavedForm(Preferences())
    assert (again.form, again.choices) == (form, choices)


def test_a_stored_choice_that_makes_no_sense_is_the_usual_one(home):
    form = {"words": "cat", "level": "fiendish", "shape": 3, "size": [9]}
    sheet = {"language": "xx", "copies": 0, "is_lower_case": True}
    home.mkdir()
    (home / "settings.json").write_text(
        json.dumps({"version": 1, "new_puzzle": form, "sheet": sheet})
    )
    saved = SavedForm(Preferences())
    assert (saved.form, saved.choices) == (Form("cat"), (SheetStyle(is_lower_case=True), 1))


def test_a_seed_must_be_a_number():
    with pytest.raises(InputError, match="whole number"):
        Form("cat", seed="lucky").spec(1)
