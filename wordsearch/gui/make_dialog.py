"""The dialog that makes a new puzzle."""

import tkinter as tk
from tkinter import ttk

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count
from wordsearch.common.widgets.boxes import ChangingButton, NumberBox, TextBox, TickBox
from wordsearch.common.widgets.delay import Delay
from wordsearch.common.widgets.dialog import Modal
from wordsearch.common.widgets.flowing import WrappingLabel
from wordsearch.common.widgets.inputs import bind_keys
from wordsearch.common.widgets.tasks import JobBar
from wordsearch.common.widgets.theme import em, text_lines
from wordsearch.puzzle_spec import MAX_MADE_SIDE, NoRoomError, Size
from wordsearch.state.make_form import Form, SavedForm
from wordsearch.state.session import Session

_LEVELS = {
    "easy": "Easy: right and down",
    "medium": "Medium: also diagonally",
    "hard": "Hard: also backwards",
}


class MakeDialog(Modal):
    """Asks what a new puzzle should be like. Once closed, `session` is that puzzle, if any."""

    def __init__(self, parent: tk.Misc, saved_form: SavedForm) -> None:
        super().__init__(parent)
        self.session: Session | None = None
        self._saved_form, gap = saved_form, em(self, 0.6)
        self._reread = Delay(self, 200, self._describe)
        ttk.Label(self.body, text="Make a puzzle", style="Heading.TLabel").pack(anchor="w")
        row = ttk.Frame(self.body)
        row.pack(side="bottom", fill="x")
        ttk.Button(row, text="Cancel", command=self.destroy).pack(side="right", padx=(gap, 0))
        make = ttk.Button(row, text="Make it", style="Accent.TButton", command=self._make)
        make.pack(side="right")
        self._enlarge = ChangingButton(row)
        footing = ttk.Frame(self.body, height=text_lines(self, 3))
        footing.pack_propagate(False)  # so that a message does not move the buttons
        footing.pack(side="bottom", fill="x", pady=gap // 2)
        self._status = WrappingLabel(footing)
        self._status.pack(fill="x", expand=True)
        words, choices = ttk.Frame(self.body), ttk.Frame(self.body)
        choices.pack(side="right", anchor="n", padx=(2 * gap, 0), pady=(gap, 0))
        words.pack(fill="both", expand=True, pady=(gap, 0))
        ttk.Label(words, text="The words, one to a line or with commas").pack(anchor="w")
        self.words = TextBox(words, width=30, height=6, undo=True, font="TkDefaultFont")
        self.words.frame.pack(fill="both", expand=True)
        self._add_choices(choices, saved_form.form)
        self.words.insert("1.0", saved_form.form.words)
        self.words.bind("<<Modified>>", lambda _: self._on_words())
        self._job = JobBar(self)
        bind_keys(self, {"Escape": self.destroy})
        self.show(self.words)

    def destroy(self) -> None:
        self._saved_form.keep(self._form())
        super().destroy()

    def _add_choices(self, frame: ttk.Frame, form: Form) -> None:
        def add(text: str, widget: tk.Widget) -> None:
            row = frame.grid_size()[1]
            ttk.Label(frame, text=f"{text} ").grid(row=row, column=0, sticky="w")
            widget.grid(row=row, column=1, sticky="ew", pady=em(self, 0.25))

        def add_field(name: str, value: str) -> None:
            self.fields[name] = ttk.Entry(frame, width=8)
            self.fields[name].insert(0, value)
            bind_keys(self.fields[name], {"Return": self._make})
            add(name, self.fields[name])

        self.fields: dict[str, ttk.Entry] = {}
        add_field("Title", form.title)
        self.level = ttk.Combobox(frame, state="readonly", values=list(_LEVELS.values()), width=22)
        self.level.set(_LEVELS[form.level])
        add("Directions", self.level)
        size = ttk.Frame(frame)
        self._fits = TickBox(size, "To fit", self._set_fitting)
        self.rows, self.columns = (
            NumberBox(size, n, MAX_MADE_SIDE, lambda _: None) for n in form.size
        )
        for part in (self._fits, self.rows, ttk.Label(size, text="×"), self.columns):
            part.pack(side="left", padx=(0, em(self, 0.3)))
        self._set_fitting(form.fits)
        add("Size", size)
        more = ttk.Button(frame, text="More…", style="Link.TButton")
        more.grid(columnspan=2, sticky="w")
        shown = set(frame.grid_slaves())
        add_field("Message", form.message)
        add_field("Seed", form.seed)
        advice = (
            "A message is spelt by the leftover letters. A seed is a number that repeats a puzzle."
        )
        WrappingLabel(frame, advice, "Muted.TLabel").grid(columnspan=2, sticky="ew")
        rarely_needed = set(frame.grid_slaves()) - shown

        def show_more(is_shown: bool = True) -> None:
            more.grid_remove() if is_shown else more.grid()
            for part in rarely_needed:
                part.grid() if is_shown else part.grid_remove()

        more.configure(command=show_more)
        show_more(bool(form.message or form.seed))

    def _set_fitting(self, fits: bool) -> None:
        self._fits.show(fits)
        for box in (self.rows, self.columns):
            box.configure(state="disabled" if fits else "normal")

    def _form(self) -> Form:
        return Form(
            words=self.words.get("1.0", "end-1c"),
            level=list(_LEVELS)[self.level.current()],
            fits=self._fits.instate(["selected"]),
            size=(self.rows.current_value(), self.columns.current_value()),
            title=self.fields["Title"].get(),
            message=self.fields["Message"].get(),
            seed=self.fields["Seed"].get(),
        )

    def _on_words(self) -> None:
        if self.words.edit_modified():
            self.words.edit_modified(False)
            self._reread.restart()

    def _describe(self) -> None:
        self._saved_form.keep(form := self._form())
        try:
            listed = form.listed
        except InputError as error:
            return self._refuse(error)
        title = f' The title is "{listed.title}".' if listed.title and not form.title else ""
        text = " ".join([f"{count(len(listed.entries), 'word')}.{title}", *listed.notes])
        self._status.configure(text=text, style="Muted.TLabel")
        return self._enlarge.pack_forget()

    def _make(self) -> None:
        def done(session: Session) -> None:
            self.session = session
            self.destroy()

        self._reread.cancel()
        self._job.start("Making the puzzle…", self._form().make, done, self._refuse)

    def _refuse(self, error: InputError) -> None:
        self._status.configure(text=error.sentence, style="Warning.TLabel")
        self._enlarge.pack_forget()
        if isinstance(error, NoRoomError):
            roomy = error.roomy
            caption = f"Make it {roomy[0]}x{roomy[1]}"
            self._enlarge.show(caption, lambda: self._make_at(roomy))
            self._enlarge.pack(side="left")

    def _make_at(self, size: Size) -> None:
        self.rows.show(size[0])
        self.columns.show(size[1])
        self._make()
