"""The strips that only some documents have: for no word list, for a book or set, and for doubts."""

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count, shortened
from wordsearch.common.spelling import letters
from wordsearch.gui import changing, opening
from wordsearch.state.editing import Review
from wordsearch.state.mode import MIN_LENGTH
from wordsearch.values.picture import Box, Picture
from wordsearch.widgets.boxes import FlowRow, NumberBox, WrappingLabel
from wordsearch.widgets.dialog import Notice
from wordsearch.widgets.file_dialogs import DictionaryBox
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.picture_canvas import photo_of
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from wordsearch.gui.puzzle_view import PuzzleView

_MAX_CHOICES = 4  # likely letters
_PIECE_SIZE = (11, 4.5)  # lines of text, at most


class DictionaryNotice(ttk.Frame):
    """Says that dictionary words stand in for a missing list, and adjusts which."""

    def __init__(self, view: "PuzzleView") -> None:
        self._app = app = view.app
        gap = em(view, 0.4)
        super().__init__(view, padding=gap, style="Notice.TFrame")
        self.grid(row=5, column=0, columnspan=2, sticky="ew")
        self._label = WrappingLabel(self, style="Notice.TLabel")
        self._label.pack(fill="x")
        row = FlowRow(self, "Notice.TFrame")
        row.pack(fill="x", pady=(gap, 0))
        length = ttk.Frame(row, style="Notice.TFrame")
        self.dictionary = DictionaryBox(row, app.dialogs, app.choose_dictionary)
        self.min_length = NumberBox(length, 1, 99, partial(app.choose, MIN_LENGTH))
        self.min_length.pack(side="left")
        ttk.Label(length, text=" letters or more", style="Notice.TLabel").pack(side="left")
        add = ttk.Button(row, text="Add a word list…", command=app.task(changing.choose_words))
        row.show([self.dictionary, length, add])

    def refresh(self) -> None:
        text = "This puzzle has no word list, so dictionary words are shown."
        self._label.configure(text=f"{text} {self._app.dictionary.notice}".strip())
        self.dictionary.show(self._app.dictionary.name)
        self.min_length.show(self._app.preferences.get(MIN_LENGTH))


class PuzzleChooser(ttk.Frame):
    """Lists a set's sheets, or a book's puzzles as far as they have been found."""

    def __init__(self, view: "PuzzleView") -> None:
        self._app, gap = view.app, em(view, 0.5)
        super().__init__(view, padding=(gap, gap, gap, 0))
        self.grid(row=0, column=0, columnspan=3, sticky="ew")
        self._buttons = {
            step: ttk.Button(self, text=text, command=view.app.task(opening.another, step=step))
            for step, text in ((-1, "‹ Previous"), (1, "Next ›"))
        }
        self.box = ttk.Combobox(self, state="readonly", width=38, height=16)
        self.box.bind("<<ComboboxSelected>>", lambda _: self._choose(self.box.current() + 1))
        self._total = ttk.Label(self, style="Muted.TLabel")
        for part in (self._buttons[-1], self.box, self._buttons[1], self._total):
            part.pack(side="left", padx=(0, gap))
        add_grids = view.app.task(changing.add_grids)
        self._more = ttk.Button(self, text="More grids…", style="Link.TButton", command=add_grids)

    def refresh(self) -> None:
        document, book = self._app.document, self._app.document.book
        number, total = document.number, len(names := document.names)
        self.box.configure(values=names)
        self.box.set("".join(names[number - 1 : number]))
        self.box.selection_clear()
        faults = [found for found in book.found if found.fault]
        text = f"{count(total - len(faults), 'puzzle')}{'' if book.is_complete else ' so far…'}"
        if document.reading.class_set:
            text = count(total, "sheet")
            self._more.pack(side="left")
        else:
            self._more.pack_forget()
        if faults:
            text += f". {faults[0].title}." if len(faults) == 1 else ". Some pages cannot be read."
        self._total.configure(text=text, style="Warning.TLabel" if faults else "Muted.TLabel")
        for step, button in self._buttons.items():
            button.configure(state="normal" if 1 <= number + step <= total else "disabled")

    def _choose(self, number: int) -> None:
        self.refresh()  # the box names the open puzzle until another has opened
        self._app.tasks.add(opening.another(self._app, number))


class DoubtStrip(Notice):
    """Says what is worth checking, and shows the letter or the entry under review."""

    def __init__(self, view: "PuzzleView") -> None:
        super().__init__(view)
        self._view = view
        self.grid(row=6, column=0, columnspan=2, sticky="ew")
        self.piece = ttk.Label(self, style="Notice.TLabel", padding=(0, 0, em(self, 0.6), 0))
        self._photo: tk.PhotoImage | None = None

    def refresh(self) -> bool:
        """Say whether there is anything to show."""
        review, picture = self._view.app.mode.review, self._view.app.document.reading.picture
        box = None
        if review and review.is_at_letter:
            self._ask_about_letter(review)
            if picture and review.cursor in picture.places:
                box = picture.box_round([review.cursor], margin=0.7)
        elif review and review.entry:
            self._ask_about_entry(review)
            if picture and review.entry in picture.printed:
                box = picture.printed[review.entry].box
        else:
            self._sum_up()
        self._show_piece(picture, box)
        return bool(self.label["text"])

    def _sum_up(self) -> None:
        app, mode = self._view.app, self._view.app.mode
        warnings = {} if mode.hides else mode.account.warnings
        total, actions = len(mode.document.reading.doubts), {}
        text = f"{count(total, 'letter')}, marked ?, {'is' if total == 1 else 'are'} worth a look."
        if "the list" in warnings:
            actions["Add Word List…"] = app.task(changing.choose_words)
        if mode.has_doubts:
            actions["Check (F8)"] = self._view.next_doubt
        self.show(next(iter(warnings.values()), text if total else ""), actions)

    def _ask_about_letter(self, review: Review) -> None:
        def choose(letter: str) -> None:
            review.put(review.cursor, letters(letter))
            self._view.focus_review()

        choices = {c or "Empty": partial(choose, c) for c in review.choices[:_MAX_CHOICES]}
        place = review.cursor.in_words.capitalize()
        text = f"{place}: type the letter, or press Enter if it is right."
        self.show(text, {**choices, "Next (F8)": self._view.next_doubt}, True)

    def _ask_about_entry(self, review: Review) -> None:
        def settle(is_done: bool) -> None:
            review.settle_entry(is_done)
            self._view.focus_review()

        actions: dict[str, Action] = {
            "Not done": partial(settle, False),
            "Done": partial(settle, True),
        }
        text = f"{shortened(review.entry)} {self._view.app.mode.doubtful[review.entry]}."
        self.show(f"{text} F2 corrects it.", actions | {"Next (F8)": self._view.next_doubt})

    def _show_piece(self, picture: Picture | None, box: Box | None) -> None:
        """Show what is under review, enlarged from the picture."""
        if not (picture and box):
            return self.piece.pack_forget()
        part = picture.image.crop(box)
        scale = min(em(self, _PIECE_SIZE[at]) / max(1, part.size[at]) for at in (0, 1))
        width, height = (max(1, round(side * scale)) for side in part.size)
        self._photo = photo_of(self, part.resize((width, height)))
        self.piece.configure(image=self._photo)
        return self.piece.pack(side="left", before=self.label)
