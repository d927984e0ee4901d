"""The open puzzle in the frame: its grid of Labels or its source, beside its words."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, Any, TypeVar

from wordsearch.common.work import InputError
from wordsearch.gui import footer
from wordsearch.gui.edit_tools import Change, EditTools, letter_items, line_items
from wordsearch.gui.grid_view import GridView
from wordsearch.gui.picture_view import PictureView
from wordsearch.gui.side_panel import SidePanel
from wordsearch.gui.top_bar import TopBar
from wordsearch.solution import Result
from wordsearch.state import edits
from wordsearch.state.document import Document
from wordsearch.state.editing import GridEditor
from wordsearch.state.questions import span_key
from wordsearch.values.reading import Reading
from wordsearch.values.source import Source, Span
from wordsearch.widgets.dialog import Dialog
from wordsearch.widgets.inputs import bind_keys
from wordsearch.widgets.menus import SEPARATOR, ContextMenu
from wordsearch.widgets.screen import Screen
from wordsearch.widgets.source_text import SourceView
from wordsearch.widgets.tasks import JobBar
from wordsearch.widgets.theme import text_lines
from wordsearch.worksheets.gui.preview import PagePreview
from wordsearch.worksheets.make_form import sheet_of

if TYPE_CHECKING:
    from wordsearch.gui.app import App

Pane = TypeVar("Pane")

_LEAST_HALF = 26  # lines of text; a narrower page is too small to read
_LEAST_SHEET = 18  # likewise, for a sheet that is only looked over


class PuzzleView(Screen):
    """Fills the frame for the open document. A pane is built when a document first needs it."""

    def __init__(self, app: "App") -> None:
        super().__init__(app.window)
        self.app: App = app
        self._document: Document | None = None
        self._chosen_layout = ""
        self._panes: dict[object, Any] = {}
        self.top_bar = TopBar(self)
        self.letters: GridView = GridView(self.stage, app)
        self.panel: SidePanel = SidePanel(self)
        self.stage.bind("<Configure>", lambda _: app.document.on_change())
        entries = [*letter_items(app), SEPARATOR, *line_items(app)]
        surface, point_at = self.letters.surface, self.letters.point_at
        ContextMenu(surface, entries, lambda click: bool(app.mode.editor) and point_at(click))
        bind_keys(surface, {"Insert": partial(self.edit, GridEditor.insert_letter)})

    def pane(self, kind: Callable[["PuzzleView"], Pane]) -> Pane:
        """The one pane of a kind."""
        if kind not in self._panes:
            self._panes[kind] = kind(self)
        pane: Pane = self._panes[kind]
        return pane

    def refresh(self) -> None:
        mode, document = self.app.mode, self.app.document
        before, self._document = self._document, document
        if document is not before:
            self.letters.reset_view()
            self.panel.words.scroll_to_top()
            if not (before and before.book is document.book):
                self._chosen_layout = ""
        layout, picture = self.layout, document.reading.picture
        self.letters.refresh()
        self.top_bar.refresh()
        self.panel.refresh()
        shown: list[tk.Widget] = [] if layout == "Source" else [self.letters]
        source: Callable[[PuzzleView], Any] = PictureView if picture else TextPane
        source = SheetPane if document.reading.class_set else source
        if layout != "Grid":
            shown.insert(0, self.pane(source))
        wanted: dict[Callable[[PuzzleView], Any], object] = {
            **{
                kind: kind is source and layout != "Grid"
                for kind in (PictureView, TextPane, SheetPane)
            },
            EditTools: mode.editor,
        }
        for kind, is_wanted in wanted.items():
            if is_wanted:
                self.pane(kind).refresh()
            elif kind in self._panes and not (kind is PictureView and picture):
                self._panes.pop(kind).destroy()
        for part in {*self.stage.place_slaves()} - {*shown}:
            part.place_forget()
        for at, part in enumerate(shown):
            part.place(relx=at / len(shown), relwidth=1 / len(shown), relheight=1)
        self.footer.show(*footer.contents(self))
        if document is not before:
            self._take_focus()

    @property
    def has_source(self) -> bool:
        reading = self.app.document.reading
        if reading.class_set:  # whose sheet is shown in its place
            return not self.app.mode.hides
        return bool(reading.picture or reading.source.text)

    @property
    def layout(self) -> str:
        """Which of the grid and its source show: the user's choice or, until then, what suits."""
        mode = self.app.mode
        least = _LEAST_SHEET if mode.document.reading.class_set else _LEAST_HALF
        half = max(self.letters.layout.least_width(), text_lines(self, least))
        is_roomy = self.winfo_toplevel().winfo_width() - self.side.winfo_reqwidth() >= 2 * half
        is_sheet = mode.document.reading.class_set and not mode.editor
        is_paper = mode.has_pen or (is_sheet and (is_roomy or not mode.highlight.focus))
        usual = ("Both" if is_roomy else "Source") if is_paper and not mode.hides else "Grid"
        layout = (self._chosen_layout or usual) if self.has_source else "Grid"
        if layout == "Source" and mode.editor:  # whose keys go to the grid
            return "Both" if is_roomy else "Grid"
        return layout

    def choose_layout(self, layout: str) -> None:
        if layout == "Source" and self.app.mode.editor:
            self.app.mode.toggle_editing(self.letters.cursor)
        self._chosen_layout = layout
        self.app.refresh()

    def point_at(self, result: Result | None) -> None:
        """Light the word that the pointer is on in the list."""
        self.app.mode.point_at(result)
        self.letters.repaint()
        if self.app.document.reading.picture and self.layout != "Grid":
            self.pane(PictureView).refresh()

    def edit(self, change: Change) -> None:
        """Make an edit at the cursor, and hand the keys back to the grid."""
        if editor := self.app.mode.editor:
            try:
                change(editor)
            except InputError as error:
                Dialog(self, "That cannot be done", error.sentence)
            self.letters.surface.focus_set()

    def toggle_editing(self) -> None:
        self.app.mode.toggle_editing(self.letters.cursor)
        self.app.refresh()
        self._take_focus()

    def zoom(self, steps: int) -> None:
        """Zoom the picture if it has the focus or stands alone, and otherwise the grid."""
        is_picture = self.layout == "Source" or isinstance(self.focus_get(), PictureView)
        has_picture = self.app.document.reading.picture
        (self.pane(PictureView) if is_picture and has_picture else self.letters).zoom(steps)

    def _take_focus(self) -> None:
        mode = self.app.mode
        if mode.editor and not mode.document.reading.class_set:
            self.letters.surface.focus_set()
        elif mode.editor or mode.awaits_words:
            self.panel.words.focus_box()
        else:
            self.panel.words.focus_list()


class TextPane(ttk.Frame):
    """The text that the puzzle was read from."""

    def __init__(self, view: PuzzleView) -> None:
        super().__init__(view.stage)
        self._view, self._asked = view, Span("other", 0, 0)
        self.text = SourceView(self, self._say)
        self.text.frame.pack(fill="both", expand=True)

    def refresh(self) -> None:
        document, question = self._view.app.document, self._view.panel.card.question
        source, entries = document.reading.source, set(document.puzzle.entries)

        def as_now(span: Span) -> Span:
            key = span.is_doubtful and span_key(source.text[span.start : span.stop])
            return span._replace(is_doubtful=False) if key in document.play.answered else span

        spans = (as_now(span) for span in source.spans if not span.entry or span.entry in entries)
        self.text.show(Source(source.text, tuple(spans)))
        if question and question.span and question.span != self._asked and self.winfo_ismapped():
            self._asked = question.span
            self.text.see(self.text.indices_of(question.span)[0])

    def _say(self, said: Span) -> None:
        self._view.app.document.apply(lambda now: edits.relabel(now, said))


class SheetPane(PagePreview):
    """The sheet of a class set, as its pupil will get it."""

    def __init__(self, view: PuzzleView) -> None:
        super().__init__(view.stage)
        self._view, self._drawing_job = view, JobBar(self)
        self._drawn: Reading | None = None

    def refresh(self) -> None:
        if (reading := self._view.app.document.reading) is not self._drawn:
            self._drawn, work = reading, partial(sheet_of, reading)
            self._drawing_job.start(
                "Drawing…", work, lambda sides: self.show(sides[0]), lambda _: self.show(None)
            )
