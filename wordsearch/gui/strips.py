"""The strips that appear only when there is something to say or to ask."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from wordsearch.common.phrases import count, shortened
from wordsearch.common.spelling import letters
from wordsearch.solving import describe
from wordsearch.state.app_state import AppState
from wordsearch.state.editing import Review
from wordsearch.state.session import Book, Session
from wordsearch.values.picture import Box, Picture
from wordsearch.variant import PLAIN
from wordsearch.widgets.boxes import NumberBox
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dictionary_box import DictionaryBox
from wordsearch.widgets.file_dialogs import FileDialogs
from wordsearch.widgets.flowing import FlowRow, WrappingLabel
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.notice import Notice
from wordsearch.widgets.picture_canvas import photo_of
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em

_MAX_CHOICES = 4  # likely letters
_HEAD_START = 250  # milliseconds, in which the first puzzle is drawn with the processor to itself
_PIECE_SIZE = (11, 4.5)  # lines of text, at most


class DictionaryNotice(ttk.Frame):
    """Says that dictionary words stand in for a missing bank, and adjusts which."""

    def __init__(
        self, parent: tk.Misc, state: AppState, dialogs: FileDialogs, add_bank: Action
    ) -> None:
        gap = em(parent, 0.4)
        super().__init__(parent, padding=gap, style="Notice.TFrame")
        self._state = state
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(fill="x")
        row = FlowRow(self, "Notice.TFrame")
        row.pack(fill="x", pady=(gap, 0))
        length = ttk.Frame(row, style="Notice.TFrame")
        self.dictionary = DictionaryBox(row, dialogs, state.choose_dictionary)
        self.min_length = NumberBox(length, state.min_length, 99, state.set_min_length)
        self.min_length.pack(side="left")
        ttk.Label(length, text=" letters or more", style="Notice.TLabel").pack(side="left")
        add = ttk.Button(row, text="Add a word list…", command=add_bank)
        row.show([self.dictionary, length, add])

    def refresh(self) -> None:
        text = "This puzzle has no word list, so dictionary words are shown."
        self._label.configure(text=f"{text} {self._state.dictionary.notice}".strip())
        self.dictionary.show(self._state.dictionary.name)
        self.min_length.show(self._state.min_length)


class VariantStrip(Notice):
    """Offers a variant under which missing words turn up, or says which one is in force."""

    def refresh(self, session: Session) -> bool:
        """Say whether there is anything to show."""
        document, solution = session.document, session.answers.solution
        text, caption, variant = describe.rules(document.variant), "Turn off", PLAIN
        if solution and solution.suggestion and solution.variant == document.variant:
            text, variant = describe.suggestion(solution), solution.suggestion.variant
            caption = "Allow that" if session.answers.hides else "Show me"
        advised = "" if variant == PLAIN else caption
        self.show(text, {caption: partial(document.set_variant, variant)}, advised)
        return bool(text)


class PuzzleChooser(ttk.Frame):
    """Lists a set's sheets or a file's puzzles, and goes on looking for more of those."""

    _session: Session

    def __init__(
        self, parent: tk.Misc, choose: Callable[[int], object], add_grids: Action, on_found: Action
    ) -> None:
        gap = em(parent, 0.5)
        super().__init__(parent, padding=(gap, gap, gap, 0))
        self._book: Book | None = None
        self._buttons = {
            step: ttk.Button(self, text=text, command=partial(self._step, choose, step))
            for step, text in ((-1, "‹ Previous"), (1, "Next ›"))
        }
        self.box = ttk.Combobox(self, state="readonly", width=38, height=16)
        self.box.bind("<<ComboboxSelected>>", lambda _: self._choose(choose))
        self._total = ttk.Label(self, style="Muted.TLabel")
        for part in (self._buttons[-1], self.box, self._buttons[1], self._total):
            part.pack(side="left", padx=(0, gap))
        self._more = ttk.Button(self, text="More grids…", style="Link.TButton", command=add_grids)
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
        number, total = session.number, len(names := session.names)
        self.box.configure(values=names)
        self.box.set("".join(names[number - 1 : number]))
        self.box.selection_clear()
        faults = [found for found in book.found if found.fault]
        text = f"{count(total - len(faults), 'puzzle')}{'' if book.is_complete else ' so far…'}"
        if session.document.class_set:
            text = count(total, "sheet")
            self._more.pack(side="left")
        else:
            self._more.pack_forget()
        if faults:
            text += f". {faults[0].title}." if len(faults) == 1 else ". Some pages cannot be read."
        self._total.configure(text=text, style="Warning.TLabel" if faults else "Muted.TLabel")
        for step, button in self._buttons.items():
            button.configure(state="normal" if 1 <= number + step <= total else "disabled")

    def _find_rest(self) -> None:
        self._search.start("", self._session.book.find_rest, lambda _: None, lambda _: None)

    def _choose(self, choose: Callable[[int], object]) -> None:
        number = self.box.current() + 1
        self.refresh(self._session)  # the box names the open puzzle until another has opened
        choose(number)

    def _step(self, choose: Callable[[int], object], step: int) -> None:
        choose(self._session.number + step)


class DoubtStrip(Notice):
    """Says what is worth checking, and shows the letter or the entry under review."""

    def __init__(self, parent: tk.Misc, step: Action, focus: Action, add_words: Action) -> None:
        super().__init__(parent)
        self._step, self._focus, self._add_words = step, focus, add_words
        self.piece = ttk.Label(self, style="Notice.TLabel", padding=(0, 0, em(self, 0.6), 0))
        self._photo: tk.PhotoImage | None = None

    def refresh(self, session: Session) -> bool:
        """Say whether there is anything to show."""
        review, picture = session.review, session.document.picture
        box = None
        if review.is_active:
            self._ask_about_letter(review)
            if picture and review.cursor in picture.places:
                box = picture.box_round([review.cursor], margin=0.7)
        elif review.entry:
            self._ask_about_entry(session)
            if picture and review.entry in picture.printed:
                box = picture.printed[review.entry].box
        else:
            self._sum_up(session)
        self._show_piece(picture, box)
        return bool(self.label["text"])

    def _sum_up(self, session: Session) -> None:
        warnings = {} if session.answers.hides else session.answers.account.warnings
        total, actions = len(session.document.doubts), {}
        text = f"{count(total, 'letter')}, marked ?, {'is' if total == 1 else 'are'} worth a look."
        if "the list" in warnings:
            actions["Add Word List…"] = self._add_words
        if session.review.has_doubts:
            actions["Check (F8)"] = self._step
        self.show(next(iter(warnings.values()), text if total else ""), actions)

    def _ask_about_letter(self, review: Review) -> None:
        def choose(letter: str) -> None:
            review.put(review.cursor, letters(letter))
            self._focus()

        choices = {c or "Empty": partial(choose, c) for c in review.choices[:_MAX_CHOICES]}
        place = review.cursor.in_words.capitalize()
        text = f"{place}: type the letter, or press Enter if it is right."
        self.show(text, {**choices, "Next (F8)": self._step}, next(iter(choices), ""))

    def _ask_about_entry(self, session: Session) -> None:
        review = session.review

        def settle(is_done: bool) -> None:
            review.settle_entry(is_done)
            self._focus()

        actions: dict[str, Action] = {
            "Not done": partial(settle, False),
            "Done": partial(settle, True),
            "Next (F8)": self._step,
        }
        text = f"{shortened(review.entry)} {session.answers.doubtful[review.entry]}."
        self.show(f"{text} F2 corrects it.", actions)

    def _show_piece(self, picture: Picture | None, box: Box | None) -> None:
        """What is under review, enlarged from the picture."""
        if not (picture and box):
            return self.piece.pack_forget()
        part = picture.image.crop(box)
        scale = min(em(self, _PIECE_SIZE[at]) / max(1, part.size[at]) for at in (0, 1))
        width, height = (max(1, round(side * scale)) for side in part.size)
        self._photo = photo_of(self, part.resize((width, height)))
        self.piece.configure(image=self._photo)
        return self.piece.pack(side="left", before=self.label)
