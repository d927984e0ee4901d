"""What the footer under the puzzle says, and which buttons it has."""

from collections.abc import Iterator
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count
from wordsearch.common.spelling import written
from wordsearch.gui import changing, making
from wordsearch.gui.picture_view import PictureView
from wordsearch.solving import describe
from wordsearch.state.editing import Offers
from wordsearch.state.mode import MIN_LENGTH
from wordsearch.variant import PLAIN
from wordsearch.widgets import source_text
from wordsearch.widgets.boxes import NumberBox
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.file_dialogs import DictionaryBox
from wordsearch.widgets.fitting import labelled
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from wordsearch.gui.app import App
    from wordsearch.gui.puzzle_view import PuzzleView

_ON_PICTURE = "Click a letter and type to correct it, or click a line of the list."
_EDITING = "Click a cell and type."


def contents(view: "PuzzleView") -> tuple[str, Offers, str]:
    """The text, the buttons and the text's style. What is selected comes before the document."""
    app, mode = view.app, view.app.mode
    offers = mode.offers() | view.panel.words.offers()
    if mode.faults and (mode.is_checking or not mode.has_pen):
        offers["Mend…"] = app.task(changing.mend_faults)
    text = mode.highlight.text
    if app.solve_error:
        text, offers["Solve"] = app.solve_error, app.solve_again
    elif mode.review:
        letter = written(mode.review.cell(mode.review.cursor)) or "empty"
        text = f"{mode.review.cursor.in_words.capitalize()} is {letter}. Type to correct it."
    elif mode.editor:
        text = mode.editor.notice or text
    style = "TLabel" if text else "Muted.TLabel"
    if not mode.selection.rows and not mode.editor:
        remarks = list(_remarks(app))
        offers |= {caption: action for _, own in remarks for caption, action in own.items()}
        text = text or " ".join(said for said, _ in remarks).strip()
    advice = _EDITING if mode.editor else mode.advice
    if view.layout != "Grid" and not (mode.editor or mode.hides or app.document.reading.class_set):
        advice = advice or (_ON_PICTURE if app.document.reading.picture else source_text.ADVICE)
    if app.document.reading.picture and view.layout != "Grid":
        offers |= view.pane(PictureView).offers()
    if mode.has_pen and not mode.hides:
        offers["Wrong?"] = app.task(changing.correct_picture)
    return text or advice, offers, style


def _remarks(app: "App") -> Iterator[tuple[str, Offers]]:
    """What there is to say of the whole document, each with its buttons."""
    mode, document, book = app.mode, app.document, app.document.book
    if not (document.puzzle.entries or mode.awaits_words or mode.looks_like_boggle):
        offers: Offers = {"Add a list…": app.task(changing.choose_words)}
        offers["Dictionary…"] = partial(DictionaryDialog, app)
        yield app.dictionary.notice or "With no word list, dictionary words are shown.", offers
    if document.left_at and document.differs_from_file:
        cause = "has your changes" if document.first else "is the copy that was kept"
        yield f"This {cause}, so it differs from {document.origin.name}.", {}
    if (variant := document.play.variant) != PLAIN:
        yield describe.rules(variant), {"Turn off": partial(document.set_variant, PLAIN)}
    if document.reading.class_set:
        offers = {"More sheets…": app.task(changing.add_grids)}
        yield "", offers | {"Make another like this…": app.task(making.make_another)}
    elif document.total > 1:
        faults = [f" {found.title}." for found in book.found if found.fault]
        total = count(document.total - len(faults), "puzzle") + (
            "." if book.is_complete else " so far…"
        )
        yield total + (" Some pages cannot be read." if faults[1:] else "".join(faults)), {}
    if notes := mode.notes:
        about = "What was skipped or guessed while reading this puzzle."
        yield (
            "",
            {
                count(len(notes), "note"): partial(
                    Dialog, app.view, "Notes", about, None, "\n\n".join(notes)
                )
            },
        )


class DictionaryDialog(Dialog):
    """Chooses the words that stand in for a missing list. Each change applies at once."""

    def __init__(self, app: "App") -> None:
        text = "These are looked for while a puzzle has no list of its own."
        super().__init__(app.window, "Dictionary words", text, {"Done": None})
        row = labelled(self.body, "From")
        row.pack(anchor="w", pady=(0, em(self, 0.5)))
        self.dictionary = DictionaryBox(row, app.dialogs, app.choose_dictionary)
        self.dictionary.show(app.dictionary.name)
        choose = partial(app.choose, MIN_LENGTH)
        self.min_length = NumberBox(row, app.preferences.get(MIN_LENGTH), 99, choose)
        for part in (self.dictionary, self.min_length, ttk.Label(row, text="letters or more")):
            part.pack(side="left", padx=(0, em(self, 0.4)))

    def destroy(self) -> None:
        self.min_length.current_value()  # which takes in a number that was typed just now
        super().destroy()
