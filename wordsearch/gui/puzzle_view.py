"""The open puzzle: its grid of Labels beside its words, and whatever else it calls for."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import zip_longest
from tkinter import ttk
from typing import TYPE_CHECKING, Any, TypeVar

from wordsearch.common.plain_text import count, shortened
from wordsearch.common.work import InputError
from wordsearch.gui import opening, side_panel
from wordsearch.gui.edit_tools import Change, EditBar, EditStatus, letter_items, line_items
from wordsearch.gui.grid_view import GridView
from wordsearch.gui.picture_view import PHOTO_LAYOUT, PictureBar, PictureView
from wordsearch.gui.side_panel import SidePanel
from wordsearch.gui.strips import DictionaryNotice, DoubtStrip, PuzzleChooser
from wordsearch.solving import describe
from wordsearch.state import edits, keeping
from wordsearch.state.document import Document
from wordsearch.state.editing import GridEditor
from wordsearch.variant import PLAIN
from wordsearch.widgets.dialog import Dialog, Notice
from wordsearch.widgets.inputs import Action, bind_keys
from wordsearch.widgets.menus import SEPARATOR, ContextMenu
from wordsearch.widgets.theme import em, text_lines

if TYPE_CHECKING:
    from wordsearch.gui.app import App

Pane = TypeVar("Pane")

_LEAST_GRID = 28  # lines of text, each way
_STRIP_HEIGHT, _REVIEW_HEIGHT = 2.5, 7  # lines of text; the second shows part of a picture
_ROOMY_HEIGHT = 25  # lines of text; with fewer, the list and its details cannot share the panel
_LEAST_HALF = 20  # lines of text; a narrower page is too small to read
_LEAST_PANEL = 19.5  # lines of normal text, which its top row of buttons needs
_MOST_FOR_PANEL = 0.41  # of the window's width
_DETAILS_ROW, _FIRST_NOTICE_ROW, _LAST_ROW = 4, 8, 20


class PuzzleView(ttk.Frame):
    """Lays out the grid and the side panel. Each other pane is built when a document needs it."""

    def __init__(self, app: "App") -> None:
        super().__init__(app.window)
        self.app: App = app
        self._document: Document | None = None
        self._panes: dict[object, Any] = {}
        self._notices: list[Notice] = []
        self._title = ttk.Label(self, style="Heading.TLabel", anchor="center", width=1)
        self.letters = GridView(self, app)
        self._under_grid = ttk.Frame(self, padding=(em(self, 0.7), em(self, 0.3)))
        self.panel = SidePanel(self, app)
        self.grid_propagate(False)  # or Tk waits for a resize, since no part asks for a height
        self._title.grid(row=1, column=0, columnspan=2, sticky="ew", pady=(em(self, 0.6), 0))
        self.letters.grid(row=2, column=1, sticky="nsew")
        self._under_grid.grid(row=_DETAILS_ROW, column=0, columnspan=2, sticky="ew")
        self.panel.grid(row=1, column=2, rowspan=_LAST_ROW, sticky="nsew")
        self.rowconfigure(2, weight=1)
        self.bind("<Configure>", lambda _: self.restyle())
        entries = [*letter_items(app), SEPARATOR, *line_items(app)]
        surface, point_at = self.letters.surface, self.letters.point_at
        ContextMenu(surface, entries, lambda click: bool(app.mode.editor) and point_at(click))
        bind_keys(surface, {"Insert": partial(self.edit, GridEditor.insert_letter)})

    def pane(self, kind: Callable[["PuzzleView"], Pane]) -> Pane:
        """The one pane of a kind. Each puts itself in its row when it is built."""
        if kind not in self._panes:
            self._panes[kind] = kind(self)
            tk.Misc.lower(self._panes[kind], self.panel)  # which sets where Tab comes to it
        pane: Pane = self._panes[kind]
        return pane

    def refresh(self) -> None:
        mode, document = self.app.mode, self.app.document
        is_new, self._document = document is not self._document, document
        puzzle, is_editing = document.puzzle, mode.editor is not None
        if is_new:
            self.letters.reset_view()
            self.panel.words.scroll_to_top()
        self.letters.refresh()
        self.panel.refresh()
        self._title.configure(text=shortened(puzzle.title, 60))
        layout = self.photo_layout
        for column, is_shown in enumerate((layout != "Grid", layout != "Picture")):
            self.columnconfigure(column, weight=int(is_shown), uniform="grids" if is_shown else "")
        is_cramped = self.winfo_height() < text_lines(self, _ROOMY_HEIGHT)
        self.panel.put_details(self._under_grid if is_cramped else None)
        for part, is_shown in {
            self._title: bool(puzzle.title) and not is_editing,
            self.letters: layout != "Picture",
            self._under_grid: is_cramped and not self.panel.details.is_idle,
        }.items():
            part.grid() if is_shown else part.grid_remove()
        has_no_list = not (puzzle.entries or mode.awaits_words or mode.looks_like_boggle)
        wanted: dict[Callable[[PuzzleView], Any], object] = {
            PuzzleChooser: self._has_chooser and not is_editing,
            EditBar: is_editing,
            PictureView: mode.shows_picture,
            PictureBar: mode.shows_picture,
            DictionaryNotice: has_no_list,
            DoubtStrip: mode.has_doubts or mode.account.warnings,
            EditStatus: is_editing,
        }
        for kind, is_wanted in wanted.items():
            if is_wanted:
                has_content = self.pane(kind).refresh() is not False
                self.pane(kind).grid() if has_content else self.pane(kind).grid_remove()
            elif kind in self._panes:
                self._panes.pop(kind).destroy()
        self._show_notices()
        if is_new:
            self._take_focus()

    @property
    def photo_layout(self) -> str:
        """What shows of a picture and its grid: the user's choice or, until then, what fits."""
        mode, chosen = self.app.mode, self.app.preferences.get(PHOTO_LAYOUT)
        if not mode.shows_picture:
            return "Grid"
        if mode.hides:  # one of them, as large as can be
            return "Picture" if chosen == "Picture" and not mode.typist else "Grid"
        room = (self.winfo_width() - self.panel.winfo_reqwidth()) / 2
        is_roomy = max(self.letters.layout.least_width(), text_lines(self, _LEAST_HALF)) <= room
        chosen = chosen or ("Both" if is_roomy else "Picture")
        if chosen == "Picture" and mode.typist:  # keys go to the grid
            return "Both" if is_roomy else "Grid"
        return chosen

    def preferred_size(self) -> tuple[int, int]:
        """The size of window that shows the whole grid, with what stands round it."""
        mode, reading = self.app.mode, self.app.document.reading
        least = text_lines(self, _LEAST_GRID)
        width, height = self.letters.layout.preferred_size()
        strips = sum(map(bool, (reading.doubts, self._has_chooser, mode.shows_picture)))
        strips += len(list(self._messages())) + (2 if mode.editor else bool(reading.puzzle.title))
        strips += 0 if reading.puzzle.entries or mode.awaits_words else 2
        grids = 2 if mode.shows_picture else 1
        least_height = least + em(self, _REVIEW_HEIGHT) if mode.shows_picture else least
        return (
            max(width, least) * grids + text_lines(self, side_panel.WIDTH),
            max(height + text_lines(self, strips * _STRIP_HEIGHT), least_height),
        )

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

    def next_doubt(self) -> None:
        self.app.mode.next_doubt()
        self.focus_review()

    def focus_review(self) -> None:
        self.app.refresh()  # since only a grid that shows can take the keys
        if (review := self.app.mode.review) and review.is_at_letter:
            self.letters.surface.focus_set()
        else:
            self.panel.words.focus_list()

    def zoom(self, steps: int) -> None:
        """Zoom the picture if it has the focus or stands alone, and otherwise the grid."""
        is_picture = isinstance(self.focus_get(), PictureView) or not self.letters.winfo_ismapped()
        (self.pane(PictureView) if is_picture else self.letters).zoom(steps)

    def restyle(self) -> None:
        """Fit the side panel to the text size, but never so wide as to crowd out the grid."""
        most = max(em(self, _LEAST_PANEL), round(self.winfo_width() * _MOST_FOR_PANEL))
        self.panel.configure(width=min(text_lines(self, side_panel.WIDTH), most))
        self.app.document.on_change()

    @property
    def _has_chooser(self) -> bool:
        return self.app.document.total > 1 or self.app.document.reading.class_set is not None

    def _take_focus(self) -> None:
        if self.app.mode.editor:
            self.letters.surface.focus_set()
        elif self.app.mode.awaits_words:
            self.panel.words.focus_box()
        else:
            self.panel.words.focus_list()

    def _show_notices(self) -> None:
        for at, (notice, message) in enumerate(zip_longest(self._notices.copy(), self._messages())):
            if not notice:
                self._notices.append(notice := Notice(self))
            if message:
                notice.show(*message)
                notice.grid(row=_FIRST_NOTICE_ROW + at, column=0, columnspan=2, sticky="ew")
            else:
                notice.grid_remove()

    def _messages(self) -> Iterator[tuple[str, Mapping[str, Action], bool]]:
        """What is said under the grid, each with its buttons and whether the first is advised."""
        app, mode, document = self.app, self.app.mode, self.app.document
        reading, solution, variant = document.reading, mode.solution, document.play.variant
        offer: dict[str, Action]
        if (changes := document.kept_changes) and not document.history.past:
            offer = {"Bring back my changes": partial(keeping.bring_back, mode, changes)}
            yield "This is shown as it was read, without your changes.", offer, True
        if reading.picture and mode.looks_like_boggle:
            offer = {"Open in Boggle": app.task(opening.boggle, reading.picture.image)}
            yield "This looks like a Boggle board.", offer, True
        if call := reading.close_call:
            edit = partial(partial, edits.answer_close_call)
            yes, no = (partial(document.apply, edit(is_yes=says)) for says in (True, False))
            yield call.in_words, {"Yes": yes, "No": no}, False
        if mode.editor:
            return
        if document.left_at and document.differs_from_file:
            cause = "has your changes" if document.first else "is the copy that was kept"
            yield f"This {cause}, so it differs from {document.origin.name}.", {}, False
        if solution and solution.suggestion and solution.variant == variant:
            allow = partial(document.set_variant, solution.suggestion.variant)
            offer = {"Allow that" if mode.hides else "Show me": allow}
            yield describe.suggestion(solution), offer, True
        elif variant != PLAIN:
            yield describe.rules(variant), {"Turn off": partial(document.set_variant, PLAIN)}, False
        if (notes := mode.notes) and not call:
            about = "What was skipped or guessed while reading this puzzle."
            show_all = partial(Dialog, self, "Notes", about, copyable="\n\n".join(notes))
            yield shortened(notes[0], 100), {count(len(notes), "note"): show_all}, False
