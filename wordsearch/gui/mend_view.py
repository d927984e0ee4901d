"""The Source of a text that could not be read, open at its fault to be mended."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.common.plain_text import count
from wordsearch.common.work import InputError
from wordsearch.state import keeping, loading
from wordsearch.state.document import Document
from wordsearch.state.editing import Offers
from wordsearch.state.loading import Draft
from wordsearch.state.store import Slot
from wordsearch.values.doubts import Question
from wordsearch.values.source import Source
from wordsearch.widgets.card import Card
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.screen import Headline, Screen
from wordsearch.widgets.source_text import SourceText
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import em

if TYPE_CHECKING:
    from wordsearch.gui.app import App

MAX_CHARACTERS = 5_000_000  # Tk stalls on more
_LINES_ABOVE = 8  # the faulty line, when it is first shown


class MendView(Screen):
    """Reads a text again as it is typed. What is typed is kept, until it opens as a puzzle."""

    def __init__(self, app: "App", draft: Draft, slot: Slot) -> None:
        super().__init__(app.window)
        self._app, self._draft, self._slot = app, draft, slot
        self._document: Document | None = None
        ttk.Button(self.bar, text="‹ Back", command=app.stop_mending).pack(side="left")
        title = FittedLabel(self.bar)
        title.pack(fill="x", expand=True, padx=em(self, 0.8))
        title.show(draft.origin.name, "Bold.TLabel")
        self.box = SourceText(self.stage, None, has_border=False, undo=True, wrap="none")
        self.box.configure(font="TkFixedFont", width=1, height=1)
        self.box.frame.pack(fill="both", expand=True)
        self.box.start_with("\n".join(draft.text.splitlines()), self._on_typed)
        self.box.mark_set("insert", "1.0")
        self.box.focus_set()
        self.footer.show("Type to mend the text. Its file is not changed.", {}, "Muted.TLabel")
        self._headline = Headline(self.side)
        self.card = Card(self.side, lambda: None, is_at_top=True)
        self._reader = JobBar(self)
        self._pause = Delay(self, 300, self._read)
        self._read(self._go_to_fault)

    def _on_typed(self) -> None:
        self._draft = self._draft._replace(text=self.box.text)
        self._app.store.keep("text", self._slot, partial(keeping.draft_item, self._draft))
        self._reader.stop()
        self._pause.restart()

    def _read(self, then: Callable[[int | None], object] = lambda _: None) -> None:
        """Read the text, and `then` act on the line of its fault, if it has one."""
        self._pause.cancel()

        def done(document: Document) -> None:
            self._document, grid = document, document.puzzle.grid
            source = document.reading.source
            self.box.tint(source if source.text.startswith(self._draft.text) else Source())
            size = f"{count(grid.height, 'row')} of {grid.width}"
            detail = f"It reads as {size}, with {count(len(document.puzzle.entries), 'word')}."
            self._ask("Ready to open", "Is that right?", detail, {"Open the puzzle": self._open})
            then(None)

        def failed(error: InputError) -> None:
            self._document = None
            self.box.tint(Source())
            answers: Offers = {}
            if error.line:
                self.box.mark_fault(error.line)
                answers[f"Go to line {error.line:,}"] = partial(self._go_to_fault, error.line)
            self._ask("Cannot open this yet", "Can you mend this?", error.sentence, answers)
            then(error.line)

        self._reader.start("Reading…", partial(loading.from_draft, self._draft), done, failed)

    def _ask(self, headline: str, text: str, detail: str, answers: Offers) -> None:
        self._headline.show(headline, "It is read again as you type.")
        self.card.show(Question(headline, text, answers, detail), (1, 1))

    def _go_to_fault(self, line: int | None) -> None:
        if line:
            self.box.mark_set("insert", f"{line}.0")
            self.box.yview(f"{max(1, line - _LINES_ABOVE)}.0")  # unlike `see`, this works unseen
            self.box.focus_set()

    def _open(self) -> None:
        async def show(document: Document) -> None:
            if await self._app.show(document):
                self._app.keep()
                self._slot.is_older = False
                self._app.store.keep("text", self._slot, None)

        def open_or_go(line: int | None) -> None:
            self._app.tasks.add(show(self._document)) if self._document else self._go_to_fault(line)

        self._read(open_or_go)  # since the last key may have been a moment ago
