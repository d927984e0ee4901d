"""What stands beside the puzzle: the count, the words, and the card that asks about doubts."""

from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count
from wordsearch.gui import changing, opening
from wordsearch.gui.words_pane import WordsPane
from wordsearch.photos.ringed_picture import close_up
from wordsearch.state.editing import Review
from wordsearch.state.questions import Questions, Remedies
from wordsearch.state.selection import Selection
from wordsearch.values.class_set import code_of
from wordsearch.values.doubts import Question
from wordsearch.widgets.boxes import ChangingButton, reuse_buttons
from wordsearch.widgets.card import Card
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.screen import Headline

if TYPE_CHECKING:
    from PIL.Image import Image

    from wordsearch.gui.puzzle_view import PuzzleView

_ABOUT_LEFTOVER = (
    "The letters that no word uses, in reading order. Some puzzles hide a message here."
)


class SidePanel:
    """Fills the frame's side panel."""

    def __init__(self, view: "PuzzleView") -> None:
        self._view, app = view, view.app
        self._app = app
        self.headline = Headline(view.side)
        self._links = ttk.Frame(self.headline)
        self._faults: list[ChangingButton] = []
        self.words = WordsPane(view.side, app)
        self.words.pack(fill="both", expand=True)
        self.card = Card(view.side, partial(self._go_to, 1), self._on_key)
        self._remedies = Remedies(
            add_list=app.task(changing.choose_words),
            point_out=lambda what: app.tasks.add(changing.correct_picture(app, what)),
            open_in_boggle=self._open_in_boggle,
            respell=self.words.correct,
            edit=lambda: None if app.mode.editor else view.toggle_editing(),
            mend=app.task(changing.mend_faults),
            open_set=self._open_set,
        )

    @property
    def questions(self) -> Questions:
        return Questions(self._app.mode, self._remedies)

    def refresh(self) -> None:
        mode, card, questions = self._app.mode, self.card, self.questions
        keys = {question and question.key for question in (card.question, questions.current)}
        if (had_focus := card.has_focus) and len(keys) > 1:  # an answer has brought up the next
            questions.go_to(0)
        question = questions.current
        card.show(question, questions.place, question and self._evidence(question))
        if had_focus and not question:
            mode.review = None
            self.words.focus_list()
        self.words.refresh()
        to_check = questions.all and f"And {len(questions.all):,} to check (F8)."
        faults = mode.faults if mode.is_checking or not to_check else {}
        self.headline.show(mode.headline, "" if faults else to_check or mode.prompt)
        self.headline.put_in_place_of_remark(self._links if faults else None)
        lists = {kind: Selection(words, [0], is_narrowed=True) for kind, words in faults.items()}
        links = {f"{len(s.listed):,} {kind}": partial(mode.select, s) for kind, s in lists.items()}
        reuse_buttons(self._faults, self._links, links, "Fault.Link.TButton")
        for link in self._faults:
            link.pack(side="left")

    def next_doubt(self) -> None:
        """Give the card the focus or, if it has that, go on to its next question."""
        self._go_to(int(self.card.has_focus))

    def show_leftover(self) -> None:
        if solution := self._app.mode.solution:
            message = _ABOUT_LEFTOVER if solution.leftover else "Every letter is part of a word."
            if missing := sum(not result.matches for result in solution.results):
                message += f" With {count(missing, 'word')} missing, there may be extra letters."
            Dialog(self._view, "Leftover letters", message, copyable=solution.leftover)

    def _go_to(self, step: int) -> None:
        self.questions.go_to(step)
        self._app.refresh()
        self.card.take_focus()

    def _on_key(self, key: str) -> bool:
        """A letter that is typed on the card corrects the cell that it asks about."""
        question = self.card.question
        if question and question.word and key in ("F2", "Delete"):
            (self.words.correct if key == "F2" else self.words.remove)(question.word)
            return True
        if not (question and question.letter and (len(key) == 1 or key in ("Delete", "BackSpace"))):
            return False
        is_used = Review(self._app.document, question.letter).press(key if len(key) == 1 else " ")
        self._app.refresh()  # since the next key is for the next question
        return is_used

    def _evidence(self, question: Question) -> "Image | None":
        """The part of the picture that a question is about: its cells, or else its entry."""
        if not (picture := self._app.document.reading.picture):
            return None
        cells = [question.letter] if question.letter else question.cells
        if cells and all(cell in picture.places for cell in cells):
            return close_up(picture, cells)
        printed = picture.printed.get(question.word)
        return picture.image.crop(printed.box) if printed and printed.box else None

    def _open_set(self) -> None:
        if kept := (document := self._app.document).kept_set:
            self._app.tasks.add(opening.open_kept(self._app, kept, code_of(document.puzzle.grid)))

    def _open_in_boggle(self) -> None:
        if picture := self._app.document.reading.picture:
            self._app.tasks.add(opening.boggle(self._app, picture.image))
