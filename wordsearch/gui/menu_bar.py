"""What the main window's menus hold. They reach its workspace only when they are used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from wordsearch.common.state.preferences import HINTS_ONLY
from wordsearch.common.widgets.appearance import appearance_items
from wordsearch.common.widgets.help import help_menu
from wordsearch.common.widgets.inputs import Action
from wordsearch.common.widgets.menus import (
    SEPARATOR,
    Entry,
    Item,
    LiveSubmenu,
    Submenu,
    switch,
    zoom_items,
)
from wordsearch.gui.edit_items import Change, letter_items, line_items
from wordsearch.gui.help import HOW_TO_USE
from wordsearch.variant import PLAIN, Paths, Variant

if TYPE_CHECKING:
    from wordsearch.gui.main_window import MainWindow
    from wordsearch.gui.puzzle_view import PuzzleView
    from wordsearch.state.session import Session

SAMPLES = {
    "&Coding words": "coding_puzzle.txt",
    "&Space, with a typo to find": "space_typo.txt",
    "&Kitchen, with a hidden message": "kitchen_message.txt",
    "&Garden, a shaped grid": "garden_shape.txt",
    "&Harbour, a photo": "harbour_photo.jpg",
    "&Orchard, a photo with two words left": "orchard_pen.jpg",
}


def menus(window: "MainWindow") -> list[Submenu]:
    return [
        Submenu("&File", _file_items(window)),
        Submenu("&Edit", _edit_items(window)),
        Submenu("&View", [*_view_items(window), *appearance_items(window, window.preferences)]),
        Submenu("&Puzzle", _puzzle_items(window)),
        Submenu("&Boggle", [Item("&Open the Boggle Solver", window.show_boggle, "B")]),
        help_menu(window, HOW_TO_USE),
    ]


def _of_session(window: "MainWindow", ask: "Callable[[Session], object]" = bool) -> Action:
    """Nothing, while no puzzle is open."""
    return lambda: (session := window.workspace.desk.session) and ask(session)


def _of_view(window: "MainWindow", act: "Callable[[PuzzleView], object]") -> Action:
    return lambda: act(window.workspace.view)


def _file_items(window: "MainWindow") -> list[Entry]:
    errand, is_open = window.errand, _of_session(window)
    may_tell_all = _of_session(window, lambda session: session.answers.may_tell_all)

    def sample(label: str, name: str) -> Item:
        return Item(label, errand(lambda work: work.opening.open_sample(name)))

    return [
        Item("&Open Puzzle…", errand(lambda work: work.opening.choose()), "O"),
        LiveSubmenu("Open &Recent", window.recent),
        Submenu("Open Sa&mple", [sample(*pair) for pair in SAMPLES.items()]),
        Item("&Type a New Puzzle", errand(lambda work: work.opening.new()), "N"),
        Item("Ma&ke a Puzzle…", errand(lambda work: work.opening.make())),
        Item("&Check a Folder…", errand(lambda work: work.opening.choose_folder())),
        Item("Add &Word List…", errand(lambda work: work.opening.choose_bank()), "", is_open),
        SEPARATOR,
        Item("&Save", errand(lambda work: work.saving.save()), "S", is_open),
        Item("Save &As…", errand(lambda work: work.saving.save(ask_name=True)), "Shift+S", is_open),
        Item("Save A&nswer Sheet…", errand(lambda work: work.saving.export()), "", may_tell_all),
        Item("&Print…", errand(lambda work: work.saving.print_pages()), "P", is_open),
        SEPARATOR,
        Item("&Quit", window.close, "Q"),
    ]


def _edit_items(window: "MainWindow") -> list[Entry]:
    session, view = partial(_of_session, window), partial(_of_view, window)
    is_editing, has_doubts = (
        session(lambda s: s.editor.is_active),
        session(lambda s: s.document.doubts),
    )

    def command(edit: Change) -> Action:
        return view(lambda view: view.command(edit)())

    return [
        Item("&Undo", session(lambda s: s.undo()), "Z", session(lambda s: s.document.can_undo)),
        Item("&Redo", session(lambda s: s.redo()), "Y", session(lambda s: s.document.can_redo)),
        SEPARATOR,
        Item("&Paste as a New Puzzle", window.errand(lambda work: work.opening.paste()), "V"),
        Item("&Find a Word", view(lambda view: view.find()), "F", session()),
        Item("&Next Doubtful Letter", view(lambda view: view.next_doubt()), "F8", has_doubts),
        SEPARATOR,
        Item("&Edit Puzzle", view(lambda view: view.toggle_editing()), "E", session(), is_editing),
        *letter_items(command, is_editing, has_shortcuts=True),
        Submenu("Row or &Column", line_items(command, is_editing), is_editing),
    ]


def _view_items(window: "MainWindow") -> list[Entry]:
    def zoom_by(steps: int) -> Action:
        return _of_view(window, lambda view: view.zoom(steps))

    return [
        *zoom_items(zoom_by, _of_session(window)),
        SEPARATOR,
        switch(
            "Rings Round &Words",
            lambda: window.workspace.desk.shows_rings,
            lambda is_on: window.workspace.desk.set_rings(is_on),
        ),
    ]


def _puzzle_items(window: "MainWindow") -> list[Entry]:
    session, preferences = partial(_of_session, window), window.preferences
    has_played = session(
        lambda s: s.answers.hides and (s.document.play.has_begun or s.answers.done)
    )
    may_tell_all = session(lambda s: s.answers.may_tell_all)

    def variant() -> Variant:
        opened = window.workspace.desk.session
        return opened.document.variant if opened else PLAIN

    def vary(changed: Variant) -> None:
        session(lambda s: s.document.set_variant(changed))()

    def paths_item(label: str, paths: Paths) -> Item:
        def choose(is_on: bool) -> None:
            vary(variant()._replace(paths=paths if is_on else PLAIN.paths))

        return switch(label, lambda: variant().paths == paths, choose, "", session())

    hints = partial(preferences.get, HINTS_ONLY), partial(preferences.set, HINTS_ONLY)
    return [
        switch("&Hints Only", *hints, "Shift+H"),
        Item(
            "&Play Again from the Start", session(lambda s: s.answers.start_again()), "", has_played
        ),
        Item(
            "&Leftover Letters…", _of_view(window, lambda v: v.show_leftover()), "L", may_tell_all
        ),
        SEPARATOR,
        paths_item("Words May &Wrap Round the Edges", "wrap"),
        paths_item("Words May &Bend", "bent"),
        switch(
            "&Empty Cells Are Missing Letters",
            lambda: variant().blanks,
            lambda blanks: vary(variant()._replace(blanks=blanks)),
            is_enabled=session(),
        ),
    ]
