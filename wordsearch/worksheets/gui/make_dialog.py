"""The dialog that makes a new puzzle, beside a preview of its page."""

import tkinter as tk
from functools import partial
from tkinter import font, ttk
from typing import cast

from wordsearch.common.plain_text import count
from wordsearch.common.work import InputError
from wordsearch.state.store import KEEP_WITHIN, Preferences, Slot
from wordsearch.values.class_set import RECTANGLE
from wordsearch.values.reading import Reading
from wordsearch.values.sheet_style import ListStyle, SheetStyle
from wordsearch.widgets.boxes import ChangingButton, Choice, NumberBox, TextField, TickBox
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Dialog, Modal
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, scheme_of, text_lines
from wordsearch.widgets.window_size import is_on_first_screen, on_screen
from wordsearch.worksheets.gui.list_editor import ListEditor
from wordsearch.worksheets.gui.print_dialog import Fields, SheetFields
from wordsearch.worksheets.make_form import (
    Form,
    give_aways,
    made_from,
    preview,
    remember_choices,
    usual_copies,
    usual_style,
)
from wordsearch.worksheets.making.sets import notes_on
from wordsearch.worksheets.making.shapes import SHAPES
from wordsearch.worksheets.making.spec import MAX_COPIES, MAX_MADE_SIDE, NoRoomError, Size, new_seed
from wordsearch.worksheets.printing.layout import MIDDLE, PALE, WHITE, Drawing, Polyline, Text

_LEVELS = {
    "easy": "Easy: across and down",
    "medium": "Medium: also diagonally",
    "hard": "Hard: also backwards",
}
_FAMILIES = ("Arial", "Liberation Sans", "Helvetica")
_ANCHORS = {"start": "w", "middle": "center", "end": "e"}


class MakeDialog(Modal):
    """Asks what a new puzzle should be like. Once closed, `made` is its set, if there is one."""

    def __init__(self, parent: tk.Misc, preferences: Preferences, form: Form, slot: Slot) -> None:
        """The dialog starts with `form`, and keeps what is typed in a `slot` of the store."""
        super().__init__(parent)
        self.made: Reading | None = None
        self._preferences, self._slot = preferences, slot
        self._seed, gap = new_seed(), em(self, 0.6)
        self._opened = self._kept = form
        self._listing = form.listing
        self._refresh_soon = Delay(self, 200, self._refresh)
        self._keep_soon = Delay(self, KEEP_WITHIN, self._keep)
        self.title("Make a puzzle")
        self._add_footer()
        left = ttk.Frame(self.body)
        left.pack(side="left", fill="both", expand=True)
        self._more = Fields(self.body)
        self.preview = PagePreview(self.body)
        self.preview.pack(side="right", fill="both", expand=True, padx=(2 * gap, 0))
        self.words = ListEditor(left, form, self._on_change, self._offer_title)
        self._usual = Fields(left)
        self._usual.pack(side="bottom", fill="x")
        self.words.pack(fill="both", expand=True)
        self._add_fields(form)
        self._job, self._previewing = JobBar(self), JobBar(self.preview)
        if form.message or form.shape != RECTANGLE or not form.fits or self.sheet.is_unusual:
            self._show_more()  # or a remembered choice would act unseen
        self._refresh()
        bind_keys(self, {"Escape": self.destroy})
        self.show(self.words.first_control)

    def destroy(self) -> None:
        self._keep()
        super().destroy()

    def _add_footer(self) -> None:
        gap, row = em(self, 0.6), ttk.Frame(self.body)
        row.pack(side="bottom", fill="x", pady=(gap, 0))
        ttk.Button(row, text="Cancel", command=self.destroy).pack(side="right", padx=(gap, 0))
        make = ttk.Button(row, text="Make it", style="Accent.TButton", command=self._make)
        make.pack(side="right", padx=(gap, 0))
        self._enlarge = ChangingButton(row)
        self._more_link = ttk.Button(
            row, text="More…", style="Link.TButton", command=self._show_more
        )
        self._more_link.pack(side="left")
        footing = ttk.Frame(row, height=text_lines(self, 2) + em(self, 0.4))
        footing.pack_propagate(False)  # so that a message does not move the buttons
        footing.pack(fill="x", padx=(gap, 0))
        self._status = FittedLabel(footing, 2, partial(Dialog, self, "In full"))
        self._status.pack(fill="x", expand=True)

    def _add_fields(self, form: Form) -> None:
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
        self._fits = TickBox(more, "To fit", self._set_fitting)
        more.add("Size", self._fits)
        self._size = ttk.Frame(more)
        self.rows, self.columns = (
            NumberBox(self._size, n, MAX_MADE_SIDE, lambda _: changed()) for n in form.size
        )
        for part in (self.rows, ttk.Label(self._size, text="×"), self.columns):
            part.pack(side="left", padx=(0, em(self, 0.3)))
        more.add("", self._size)
        self._set_fitting(form.fits)
        self.sheet = SheetFields(usual, more, usual_style(self._preferences), changed)
        self.sheet.listing.bind("<<ComboboxSelected>>", lambda _: self._note_listing(), add=True)
        copies = usual_copies(self._preferences)
        self.copies = NumberBox(usual, copies, MAX_COPIES, lambda _: changed())
        usual.add("Different grids", self.copies)
        add_text(more, "Hidden message", form.message)

    def _on_change(self) -> None:
        self._refresh_soon.restart()
        self._keep_soon.start()  # which steady typing does not put off

    def _note_listing(self) -> None:
        self._listing = self.sheet.listing.value

    def _show_more(self) -> None:
        self._more_link.pack_forget()
        self._more.pack(before=self.preview, side="left", anchor="n", padx=(em(self, 1.2), 0))
        self._refresh_soon.restart()
        if self.winfo_viewable():
            self.update_idletasks()
            width, height = on_screen(self, self.winfo_reqwidth(), self.winfo_height())
            left = max(0, min(self.winfo_x(), self.winfo_screenwidth() - width))
            self.geometry(f"{width}x{height}")
            if left < self.winfo_x() and is_on_first_screen(self):  # it would overhang
                self.geometry(f"+{left}+{self.winfo_y()}")

    def _set_fitting(self, fits: bool) -> None:
        self._fits.show(fits)
        for box in (self.rows, self.columns):
            box.configure(state="disabled" if fits else "normal")
        self._on_change()

    def _offer_title(self, title: str) -> None:
        self.fields["Title"].show(self.fields["Title"].get() or title)

    @property
    def _form(self) -> Form:
        form = Form(
            words=self.words.text,
            level=self.level.value,
            fits=self._fits.instate(["selected"]),
            size=(self.rows.current_value(), self.columns.current_value()),
            title=self.fields["Title"].get(),
            message=self.fields["Hidden message"].get(),
            shape=self.shape.value,
            listing=self._listing,
            said=self.words.said,
        )
        is_unchanged = self._kept.is_made and form._replace(is_made=True) == self._kept
        return form._replace(is_made=is_unchanged or self.made is not None)

    def _keep(self) -> None:
        self._drop_what_was_inherited()
        if (form := self._form) != self._kept:
            self._preferences.store.keep("list", self._slot, form.as_item if form.words else None)
            self._kept = form
        remember_choices(self._preferences, self.sheet.style, self.copies.current_value())

    def _drop_what_was_inherited(self) -> None:
        """Start a new list once the words are others, without the old one's title or message."""
        old = self._opened
        if old.is_other_list(self.words.text):
            for name, text in (("Title", old.title), ("Hidden message", old.message)):
                if self.fields[name].get() == text:
                    self.fields[name].show("")
            self._listing = "" if self._listing == old.listing else self._listing
            self._opened, self._slot = Form(), Slot()
            self._keep_soon.start()

    def _settled(self) -> tuple[Form, SheetStyle, int]:
        """What is asked for. A list with clues prints them, unless the user has said otherwise."""
        self._drop_what_was_inherited()
        form = self._form
        unasked: ListStyle = "clues" if form.listed.clues else "words"
        self.sheet.listing.show(cast(ListStyle, form.listing) or unasked)
        return form, self.sheet.style, self.copies.current_value()

    def _refresh(self) -> None:
        try:
            form, style, copies = self._settled()
            listed = form.listed
        except InputError as error:
            return self._refuse(error)
        self.words.box.tint(listed.source)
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
        self._previewing.stop()
        if not listed.entries:
            return show([])
        self._status.show(text, look)
        work = partial(preview, form, style, copies, self._seed)
        return self._previewing.start("Drawing…", work, show, self._refuse)

    def _make(self) -> None:
        def done(made: Reading) -> None:
            self.made = made
            self.destroy()

        try:
            work = partial(made_from, *self._settled(), self._seed)
        except InputError as error:
            return self._refuse(error)
        self._refresh_soon.cancel()
        self._previewing.stop()
        return self._job.start("Making the grids…", work, done, self._refuse)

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


class PagePreview(tk.Canvas):
    """A small drawing of the page that would be printed."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self.configure(width=em(self, 19), height=em(self, 26))
        installed = font.families(self)
        self._family = next((name for name in _FAMILIES if name in installed), _FAMILIES[-1])
        self._drawing = Drawing(SheetStyle().paper_size, [])
        self.bind("<Configure>", lambda _: self._paint())
        self.restyle()

    def restyle(self) -> None:
        self.configure(background=scheme_of(self).background)

    def show(self, drawing: Drawing | None) -> None:
        """Show a page's drawing or, with none, a blank page."""
        self._drawing = drawing or self._drawing._replace(marks=[])
        self._paint()

    def _paint(self) -> None:
        self.delete("all")
        (width, height), marks = self._drawing
        scale = max(0.01, min((self.winfo_width() - 2) / width, (self.winfo_height() - 2) / height))
        self.create_rectangle(0, 0, width * scale, height * scale, fill=WHITE, outline=PALE)
        for mark in marks:
            self._write(mark, scale) if isinstance(mark, Text) else self._draw(mark, scale)
        self.move("all", (self.winfo_width() - width * scale) // 2, 0)

    def _write(self, text: Text, scale: float) -> None:
        pixels = max(1, int(text.size * scale))  # rounded down, so that no line overruns
        look = {
            "font": (self._family, -pixels, "bold" if text.is_bold else "normal"),
            "anchor": _ANCHORS[text.anchor],
        }
        spot = text.x * scale, (text.y - MIDDLE * text.size) * scale
        self.itemconfigure(self.create_text(*spot, text=text.text, fill=text.colour), look)

    def _draw(self, line: Polyline, scale: float) -> None:
        spots = [(x * scale, y * scale) for x, y in line.spots]
        if line.is_filled:
            self.create_polygon(spots, fill=line.colour)
            return
        width = max(1, line.width * scale + (0 if line.colour == WHITE else 0.6))
        self.create_line(spots, width=width, fill=line.colour, capstyle="round", joinstyle="round")
