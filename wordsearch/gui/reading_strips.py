"""The strips that appear when a file holds more puzzles, or was not read for certain."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from wordsearch.common.phrases import count, shortened
from wordsearch.common.spelling import letters
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.job_bar import JobBar
from wordsearch.common.widgets.picture_canvas import photo_of
from wordsearch.common.widgets.theme import em
from wordsearch.state.book import Book
from wordsearch.state.document import Document
from wordsearch.state.session import Session

_MAX_CHOICES = 4  # likely letters
_HEAD_START = 250  # milliseconds, in which the first puzzle is drawn with the processor to itself
_PIECE_HEIGHT = 4.5  # lines of text


class PuzzleChooser(ttk.Frame):
    """Lists a file's puzzles, and goes on looking for more."""

    _session: Session

    def __init__(self, parent: tk.Misc, choose: Callable[[int], object], on_found: Action) -> None:
        gap = em(parent, 0.5)
        super().__init__(parent, padding=(gap, gap, gap, 0))
        self._book: Book | None = None
        self._buttons = {
            step: ttk.Button(self, text=text, command=partial(self._step, choose, step))
            for step, text in ((-1, "‹ Previous"), (1, "Next ›"))
        }
        self.box = ttk.Combobox(self, state="readonly", width=32, height=16)
        self.box.bind("<<ComboboxSelected>>", lambda _: choose(self.box.current() + 1))
        self._total = ttk.Label(self, style="Muted.TLabel")
        for part in (self._buttons[-1], self.box, self._buttons[1], self._total):
            part.pack(side="left", padx=(0, gap))
        self._search = JobBar(ttk.Frame(self))  # never shown, since nobody waits for it
        self._search_soon = Delay(self, _HEAD_START, self._find_rest)
        self._recount = Delay(self, 250, on_found)

    def refresh(self, session: Session) -> None:
        self._session, book = session, session.book
        if book is not self._book:
            self._book = book
            self._search.stop()
            self._search_soon.restart()
        if not book.is_complete:
            self._recount.start()
        number, total = session.book_origin.number, len(book.found)
        names = [
            f"{at}. {shortened(f.title)}" if f.title else f"Puzzle {at}"
            for at, f in enumerate(book.found, 1)
        ]
        self.box.configure(values=names)
        self.box.set("".join(names[number - 1 : number]))
        self.box.selection_clear()
        faults = [found for found in book.found if found.fault]
        text = f"{count(total - len(faults), 'puzzle')}{'' if book.is_complete else ' so far…'}"
        if faults:
            text += f". {faults[0].title}." if len(faults) == 1 else ". Some pages cannot be read."
        self._total.configure(text=text, style="Warning.TLabel" if faults else "Muted.TLabel")
        for step, button in self._buttons.items():
            button.configure(state="normal" if 1 <= number + step <= total else "disabled")

    def _find_rest(self) -> None:
        self._search.start("", self._session.book.find_rest, lambda _: None, lambda _: None)

    def _step(self, choose: Callable[[int], object], step: int) -> None:
        choose(self._session.book_origin.number + step)


class QuestionStrip(ttk.Frame):
    """A close call, as a question whose other answer is one click away."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, padding=em(parent, 0.4), style="Notice.TFrame")
        for is_yes, text in ((False, "No"), (True, "Yes")):
            button = ttk.Button(self, text=text, command=partial(self._answer, is_yes))
            button.pack(side="right", padx=(em(self, 0.4), 0))
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(fill="x", expand=True)

    def refresh(self, document: Document) -> None:
        self._document = document
        if call := document.close_call:
            self._label.configure(
                text=f"{call.question} It was read as {'yes' if call.is_yes else 'no'}."
            )

    def _answer(self, is_yes: bool) -> None:
        self._document.answer_close_call(is_yes)


class DoubtStrip(ttk.Frame):
    """Says how many letters are doubtful, and shows the one under review."""

    def __init__(self, parent: tk.Misc, step: Action, focus_grid: Action) -> None:
        super().__init__(parent, padding=em(parent, 0.4), style="Notice.TFrame")
        self._focus_grid = focus_grid
        self._step = ttk.Button(self, command=step)
        self._step.pack(side="right", padx=(em(self, 0.4), 0))
        self._choices: list[ttk.Button] = []
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(side="left", fill="x", expand=True)
        self.piece = ttk.Label(self, style="Notice.TLabel", padding=(0, 0, em(self, 0.6), 0))
        self._photo: tk.PhotoImage | None = None

    def refresh(self, session: Session) -> None:
        review, total = session.review, len(session.document.doubts)
        for button in self._choices:
            button.destroy()
        self._choices = []
        self._show_piece(session)
        if not review.is_active:
            are = "is" if total == 1 else "are"
            self._label.configure(text=f"{count(total, 'letter')}, marked ?, {are} worth a look.")
            self._step.configure(text="Check (F8)")
            return
        place = review.cursor.in_words.capitalize()
        self._label.configure(text=f"{place}: type the letter, or press Enter if it is right.")
        self._step.configure(text="Next (F8)")

        def choose(letter: str) -> None:
            review.put(review.cursor, letters(letter))
            self._focus_grid()

        for at, letter in enumerate(review.choices[:_MAX_CHOICES]):
            style = "TButton" if at else "Accent.TButton"
            button = ttk.Button(
                self, text=letter or "Empty", style=style, command=partial(choose, letter)
            )
            button.pack(side="right", after=self._step, padx=(em(self, 0.3), 0))
            self._choices.append(button)

    def _show_piece(self, session: Session) -> None:
        """The cell under review, enlarged from the picture."""
        picture, cell = session.document.picture, session.review.cursor
        if picture and session.review.is_active and cell in picture.places:
            left, top, right, bottom = box = picture.box_round([cell], margin=0.7)
            height = em(self, _PIECE_HEIGHT)
            size = (max(1, height * (right - left) // max(1, bottom - top)), height)
            self._photo = photo_of(self, picture.image, box, size)
            self.piece.configure(image=self._photo)
            self.piece.pack(side="left", before=self._label)
        else:
            self.piece.pack_forget()
