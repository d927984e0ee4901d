"""The dialog that makes a new puzzle, beside a preview of its page."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import cast

from wordsearch.common.plain_text import count
from wordsearch.common.work import InputError, Progress
from wordsearch.state.store import KEEP_WITHIN, Preferences, Slot
from wordsearch.text.word_list import WordList, instruction_in
from wordsearch.values.class_set import RECTANGLE
from wordsearch.values.reading import Reading
from wordsearch.values.sheet_style import ListStyle, SheetStyle
from wordsearch.widgets.boxes import ChangingButton, Choice, NumberBox, TextField, TickBox
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog, Fields, Modal
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, text_lines
from wordsearch.worksheets.gui.fields import SheetFields
from wordsearch.worksheets.gui.list_editor import ListEditor
from wordsearch.worksheets.gui.preview import PagePreview
from wordsearch.worksheets.make_form import Form, give_aways, made_from, preview, remember_choices
from wordsearch.worksheets.making.sets import notes_on
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import MAX_COPIES, MAX_MADE_SIDE, NoRoomError, Size, new_seed
from wordsearch.worksheets.printing.marks import Drawing

_LEVELS = {
    "easy": "Easy: across and down",
    "medium": "Medium: also diagonally",
    "hard": "Hard: also backwards",
}


class MakeDialog(Modal):
    """Asks what a new puzzle should be like. Once closed, `made` is its set, if there is one."""

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        form: Form,
        slot: Slot,
        style: SheetStyle,
        sheets: int,
    ) -> None:
        """The dialog starts with `form` and `style`, and keeps its list in the store's `slot`."""
        super().__init__(parent)
        self.made: Reading | None = None
        self._preferences, self._slot = preferences, slot
        self._seed, gap = new_seed(), em(self, 0.6)
        self._opened = self._kept = form
        self._listing = form.listing
        self._refresh_soon = Delay(self, 200, self._refresh)
        self._keep_soon = Delay(self, KEEP_WITHIN, self._keep_when_read)
        self.title("Make a puzzle")
        self._add_footer()
        left = ttk.Frame(self.body)
        left.pack(side="left", fill="both", expand=True)
        self._more = Fields(self.body)
        self.preview = PagePreview(self.body)
        self.preview.pack(side="right", fill="both", expand=True, padx=(2 * gap, 0))
        self._reading, self._keeping = JobBar(self.preview), JobBar(tk.Frame(self))
        self.words = ListEditor(left, form, self._on_change, self._offer_title)
        self._usual = Fields(left)
        self._usual.pack(side="bottom", fill="x")
        self.words.pack(fill="both", expand=True)
        self._add_fields(form, style._replace(instruction=form.instruction), sheets)
        self._job, self._previewing = JobBar(self), JobBar(self.preview)
        is_unusual = form.message or form.shape != RECTANGLE or form.has_plain_letters
        if is_unusual or not form.fits or self.sheet.is_unusual:
            self._show_more()  # or a remembered choice would act unseen
        self._refresh()
        self.show(self.words.first_control)

    def destroy(self) -> None:
        self._keep(form := self._form, self._opened.is_other_list(form.words))
        super().destroy()

    def _add_footer(self) -> None:
        self.add_buttons({"Make it": self._make, "Cancel": self.destroy})
        gap, row = em(self, 0.6), self.foot
        self._enlarge = ChangingButton(row)
        self._link = ttk.Button(row, text="More…", style="Link.TButton", command=self._show_more)
        self._link.pack(side="left")
        footing = ttk.Frame(row, height=text_lines(self, 2) + em(self, 0.4))
        footing.pack_propagate(False)  # so that a message does not move the buttons
        footing.pack(fill="x", padx=(gap, 0))
        self._status = FittedLabel(footing, 2, partial(Dialog, self, "In full"))
        self._status.pack(fill="x", expand=True)

    def _add_fields(self, form: Form, style: SheetStyle, sheets: int) -> None:
        usual, more, changed = self._usual, self._more, self._on_change

        def add_text(fields: Fields, name: str, value: str) -> None:
            self.fields[name] = field = TextField(fields, lambda _: changed())
            field.configure(width=8)
            field.show(value)
            bind_keys(field, {"Return": self._make})
            fields.add(name, field)

        self.fields: dict[str, TextField] = {}
        add_text(usual, "Title", form.title)
        self.level = Choice(usual, _LEVELS, form.level, changed)
        usual.add("Difficulty", self.level)
        self.shape = Choice(more, {shape: shape.title() for shape in SHAPES}, form.shape, changed)
        more.add("Shape", self.shape)
        size = ttk.Frame(more)
        self._fits = TickBox(size, "To fit", self._set_fitting)
        self.rows, self.columns = (
            NumberBox(size, n, MAX_MADE_SIDE, lambda _: changed()) for n in form.size
        )
        for part in (self._fits, self.rows, ttk.Label(size, text="×"), self.columns):
            part.pack(side="left", padx=(0, em(self, 0.2)))
        more.add("Size", size)
        self._set_fitting(form.fits)
        self.plain_letters = more.add_tick(
            "Accents", "Not in the grid", form.has_plain_letters, changed
        )
        self.sheet = SheetFields(usual, more, style, changed)
        self.sheet.listing.bind("<<ComboboxSelected>>", lambda _: self._note_listing(), add=True)
        self.copies = NumberBox(usual, sheets, MAX_COPIES, lambda _: changed())
        usual.add("Sheets", self.copies)
        add_text(more, "Hidden message", form.message)

    def _on_change(self) -> None:
        self._reading.stop()
        self._refresh_soon.restart()
        self._keep_soon.start()  # which steady typing does not put off

    def _note_listing(self) -> None:
        self._listing = self.sheet.listing.value

    def _show_more(self) -> None:
        self._link.pack_forget()
        self._more.pack(before=self.preview, side="left", anchor="n", padx=(em(self, 1.2), 0))
        self._refresh_soon.restart()
        self.widen()

    def _set_fitting(self, fits: bool) -> None:
        self._fits.show(fits)
        for box in (self.rows, self.columns):
            box.configure(state="disabled" if fits else "normal")
        self._on_change()

    def _take_instruction(self, text: str) -> None:
        self.sheet.instruction.show(text)
        self._show_more()
        self._on_change()

    def _offer_title(self, title: str) -> None:
        self.fields["Title"].show(self.fields["Title"].get() or title)

    @property
    def _form(self) -> Form:
        form = Form(
            words=self.words.text,
            level=self.level.value,
            fits=self._fits.is_ticked,
            size=(self.rows.current_value(), self.columns.current_value()),
            title=self.fields["Title"].get(),
            message=self.fields["Hidden message"].get(),
            shape=self.shape.value,
            listing=self._listing,
            said=self.words.said,
            instruction=self.sheet.style.instruction,
            has_plain_letters=self.plain_letters.is_ticked,
        )
        is_unchanged = self._kept.is_made and form._replace(is_made=True) == self._kept
        return form._replace(is_made=is_unchanged or self.made is not None)

    def _keep_when_read(self) -> None:
        form, opened = self._form, self._opened
        if self._keeping.is_busy:
            self._keep_soon.start()
        else:
            keep = partial(self._keep, form)
            self._keeping.start("", lambda _: opened.is_other_list(form.words), keep)

    def _keep(self, form: Form, is_other_list: bool) -> None:
        if is_other_list:
            self._drop_what_was_inherited()
            form = self._form
        if form != self._kept:
            self._preferences.store.keep("list", self._slot, form.as_item if form.words else None)
            self._kept = form
        remember_choices(self._preferences, self.sheet.style, self.copies.current_value())

    def _drop_what_was_inherited(self) -> None:
        """Start a new list, without the old one's title or message."""
        old, self._opened, self._slot = self._opened, Form(), Slot()
        fields = self.fields["Title"], self.fields["Hidden message"], self.sheet.instruction
        for field, text in zip(fields, (old.title, old.message, old.instruction), strict=True):
            if field.get() == text:
                field.show("")
        self._listing = "" if self._listing == old.listing else self._listing
        self._keeping.stop()  # whose answer is about the old list
        self._keep_soon.start()

    def _when_read(self, then: Callable[[Form, SheetStyle, int], object]) -> None:
        """Read the list on a worker, and then act on what is asked for.

        A list with clues prints them, unless the user has said otherwise.
        """
        typed, opened = self._form, self._opened

        def settle(read: tuple[WordList, bool]) -> None:
            listed, is_other_list = read
            if is_other_list and self._opened is opened:
                self._drop_what_was_inherited()
            unasked: ListStyle = "clues" if listed.clues else "words"
            self.sheet.listing.show(cast(ListStyle, self._listing) or unasked)
            then(self._form, self.sheet.style, self.copies.current_value())

        def read(_: Progress) -> tuple[WordList, bool]:
            return typed.listed, opened.is_other_list(typed.words)

        self._refresh_soon.cancel()
        self._previewing.stop()
        self._reading.start("Reading…", read, settle, self._refuse)

    def _refresh(self) -> None:
        self._when_read(self._show_list)

    def _show_list(self, form: Form, style: SheetStyle, copies: int) -> None:
        listed = form.listed
        self.words.box.tint(listed.source)
        own = "" if style.instruction else instruction_in(listed.source)
        self.words.offer_instruction(partial(self._take_instruction, own) if own else None)
        has_more = bool(self._more.winfo_manager())
        self._usual.set_shown(self.sheet.listing, bool(listed.clues or form.listing) or has_more)
        self._usual.set_shown(self.copies, bool(listed.entries) or has_more)
        clues = f", {len(listed.clues):,} with a clue" if listed.clues else ""
        doubts = sum(span.is_doubtful for span in listed.source.spans)
        notes = [f"Check the {count(doubts, 'amber part')}."] if doubts else []
        notes += [note for note in listed.notes if note not in listed.source.covered_notes]
        notes += notes_on(form.spec(self._seed))
        look = "Warning.TLabel" if doubts else "Muted.TLabel"
        notes.append(give_aways(listed) if style.shows_clues else "")
        text = " ".join(filter(None, [f"{count(len(listed.entries), 'word')}{clues}.", *notes]))

        def show(drawings: list[Drawing]) -> None:
            pages = f" Each sheet takes {len(drawings)} pages." if len(drawings) > 1 else ""
            self._status.show(text + pages, look)
            self.preview.show(drawings[0] if drawings else None)

        self._enlarge.pack_forget()
        if not listed.entries:
            return show([])
        self._status.show(text, look)
        work = partial(preview, form, style, copies, self._seed)
        return self._previewing.start("Drawing…", work, show, self._refuse)

    def _make(self) -> None:
        def done(made: Reading) -> None:
            self.made = made
            self.destroy()

        def make(form: Form, style: SheetStyle, copies: int) -> None:
            work = partial(made_from, form, style, copies, self._seed)
            self._job.start("Making the grids…", work, done, self._refuse)

        self._when_read(make)

    def _refuse(self, error: InputError) -> None:
        self._status.show(error.sentence, "Warning.TLabel")
        self.preview.show(None)
        self._enlarge.pack_forget()
        if isinstance(error, NoRoomError):
            roomy = error.roomy
            self._enlarge.show(f"Make it {roomy[0]}x{roomy[1]}", lambda: self._make_at(roomy))
            self._enlarge.pack(side="right", before=self._status.master)

    def _make_at(self, size: Size) -> None:
        self.rows.show(size[0])
        self.columns.show(size[1])
        self._make()
