"""The box in which a text that could not be read is mended."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from wordsearch.common.plain_text import count, shortened
from wordsearch.common.work import InputError
from wordsearch.state import loading
from wordsearch.state.document import Document
from wordsearch.state.loading import Draft
from wordsearch.widgets import theme
from wordsearch.widgets.boxes import TextBox, WrappingLabel
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em, scheme_of, text_lines

MAX_CHARACTERS = 5_000_000  # Tk stalls on more


class DraftDialog(Modal):
    """Reads a text again as it is typed. Once closed, `document` is the outcome, if any."""

    def __init__(self, parent: tk.Misc, draft: Draft, keep: Callable[[Draft], object]) -> None:
        super().__init__(parent)
        self.document: Document | None = None
        self._draft, self._keep = draft, keep
        gap = em(self, 0.6)
        heading = f"Mend {shortened(draft.origin.name)}"
        ttk.Label(self.body, text=heading, style="Heading.TLabel").pack(anchor="w", pady=(0, gap))
        self.box = _NumberedText(self.body)
        self._status = WrappingLabel(self.body)
        row = ttk.Frame(self.body)
        row.pack(side="bottom", fill="x")
        ttk.Button(row, text="Close", command=self.destroy).pack(side="right", padx=(gap, 0))
        open_it = ttk.Button(row, text="Open the puzzle", style="Accent.TButton")
        open_it.configure(command=lambda: self._read(then_open=True))
        open_it.pack(side="right")
        self._status.pack(side="bottom", fill="x", pady=gap)
        self.box.frame.pack(fill="both", expand=True)
        self.box.insert("1.0", "\n".join(draft.text.splitlines()))
        self.box.edit_reset()
        self.box.edit_modified(False)
        self.box.mark_set("insert", "1.0")
        self._reader = JobBar(self)
        self._pause = Delay(self, 300, self._read)
        self.box.bind("<<Modified>>", lambda _: self._on_modified())
        bind_keys(self.box, {"Tab": open_it.focus_set})
        bind_keys(self, {"Escape": self.destroy})
        self.show(self.box)
        self._read(go_to_fault=True)

    def _on_modified(self) -> None:
        if self.box.edit_modified():
            self.box.edit_modified(False)
            self._draft = self._draft._replace(text=self.box.get("1.0", "end-1c"))
            self._keep(self._draft)
            self._reader.stop()
            self._pause.restart()

    def _read(self, then_open: bool = False, go_to_fault: bool = False) -> None:
        self._pause.cancel()

        def done(document: Document) -> None:
            puzzle = document.puzzle
            self.box.mark_fault(None)
            size = f"{count(puzzle.grid.height, 'row')} of {puzzle.grid.width}"
            text = f"That reads as {size}, with {count(len(puzzle.entries), 'word')}."
            self._status.configure(text=text, style="Good.TLabel")
            if then_open:
                self.document = document
                self.destroy()

        def failed(error: InputError) -> None:
            self._status.configure(text=error.sentence, style="Warning.TLabel")
            self.box.mark_fault(error.line, go_there=then_open or go_to_fault)

        self._reader.start("Reading…", partial(loading.from_draft, self._draft), done, failed)


class _NumberedText(TextBox):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, undo=True, wrap="none", font="TkFixedFont", width=72, height=20)
        self.numbers = tk.Canvas(
            self.frame, width=text_lines(self, 2.6), height=1, highlightthickness=0
        )
        self.numbers.configure(background=theme.scheme_of(parent).background)
        self.numbers.pack(side="left", fill="y", before=self)
        sideways = ttk.Scrollbar(self.frame, orient="horizontal", command=self.xview)
        sideways.pack(side="bottom", fill="x", before=self)
        renumber, scrolled = Delay(self, 0, self._draw_numbers), self["yscrollcommand"]

        def on_scroll(first: float, last: float) -> None:
            self.tk.call(scrolled, first, last)
            renumber.restart()

        self.configure(xscrollcommand=sideways.set, yscrollcommand=on_scroll)
        for event in ("<Configure>", "<KeyRelease>"):
            self.bind(event, lambda _: renumber.restart())
        self.tag_configure("fault", background="#ffd9d9", foreground="#1c2430")
        self.tag_lower("fault")
        self.bind("<<Paste>>", lambda _: self._delete_selection())

    def mark_fault(self, line: int | None, go_there: bool = False) -> None:
        self.tag_remove("fault", "1.0", "end")
        if line:
            self.tag_add("fault", f"{line}.0", f"{line + 1}.0")
        if line and go_there:
            self.mark_set("insert", f"{line}.0")
            self.yview(f"{max(1, line - 8)}.0")  # unlike `see`, this works before it is drawn
            self.focus_set()

    def _draw_numbers(self) -> None:
        self.numbers.delete("all")
        first, last = (int(self.index(f"@0,{y}").split(".")[0]) for y in (0, self.winfo_height()))
        for line in range(first, last + 1):
            if place := self.dlineinfo(f"{line}.0"):
                corner = (self.numbers.winfo_width() - em(self, 0.3), place[1])
                self.numbers.create_text(
                    corner, text=line, anchor="ne", font="TkFixedFont", fill=scheme_of(self).muted
                )

    def _delete_selection(self) -> None:
        """Delete the selected text before a paste, which Tk does not do on X11."""
        if self.tag_ranges("sel"):
            self.delete("sel.first", "sel.last")
