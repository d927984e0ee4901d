"""What the main window's menus and its Help hold."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from wordsearch.gui.controller import Controller
from wordsearch.gui.edit_items import letter_items, line_items
from wordsearch.state.saved_work import recent_files
from wordsearch.state.session import Session
from wordsearch.variant import PLAIN, Paths, Variant
from wordsearch.widgets.inputs import Action
from wordsearch.widgets.menus import (
    SEPARATOR,
    Entry,
    Item,
    LiveSubmenu,
    Submenu,
    switch,
    zoom_items,
)
from wordsearch.widgets.shared_menus import appearance_items, help_menu

SAMPLES = {
    "&Coding words": "coding_puzzle.txt",
    "&Space, with a typo to find": "space_typo.txt",
    "&Kitchen, with a hidden message": "kitchen_message.txt",
    "&Garden, a shaped grid": "garden_shape.txt",
    "&Harbour, a photo": "harbour_photo.jpg",
    "&Orchard, a photo with two words left": "orchard_pen.jpg",
}
HOW_TO_USE = {
    "Open a puzzle": "Choose a photo, screenshot, PDF or other file that holds a grid of letters "
    "and a list of words. If the words are in a second file, choose both together. F8 steps "
    "through any doubtful words and letters.",
    "Read the answer": "Green letters are part of a found word, and red ones are not. Select a "
    "word to see where it is, or click a letter to see its words. Select a missing word to see "
    "where it nearly is, and to correct the typo. If words wrap, bend or have letters left out, "
    "the app offers to look for them, and so does the Puzzle menu.",
    "The last words": "Take a photo of a page that you have been marking. The words that are left "
    "come first, and are ringed on your picture. Click a word's tick box if the app has it wrong. "
    "F2 corrects an entry, Delete removes it, and File > Add Word List takes a second photo.",
    "Play, with hints": "Press Play to hide the answers. Drag across a word, on the grid or on "
    "your picture, or click its two ends, to tick it off. Select a word for a hint: where to look, "
    "then its first letter, then its direction. The puzzle comes back as you left it.",
    "Print": "Print opens the puzzle, its answer key or both in a program that prints them. "
    "While the answers are hidden, it prints only the puzzle.",
    "For teachers": "File > Make a Puzzle takes a list of words, with or without clues, and "
    "makes different grids for a class. Print gives them all or one, with their keys. The start "
    "screen keeps every set. Puzzle > "
    "Check lists any repeated or rude words, and Mend changes the filler to remove them.",
    "Edit": "Edit puzzle lets you type in the grid, and change its words and its title. Work that "
    "you have not saved is kept even if the app is stopped.",
    "Boggle": "File > Boggle opens a second window, which finds every word on a board and "
    "settles disputes. It has Help of its own.",
    "Keys and eyes": "Tab moves between the parts of the window, and arrow keys within them. Enter "
    "on a letter selects its words, or marks an end while you play. Esc clears the selection or "
    "cancels. The View menu has larger text and other colours.",
}


def menus(window: tk.Misc, app: Controller) -> list[Submenu]:
    return [
        Submenu("&File", _file_items(app)),
        Submenu("&Edit", _edit_items(app)),
        Submenu("&View", [*_view_items(app), *appearance_items(window, app.state.preferences)]),
        Submenu("&Puzzle", _puzzle_items(app)),
        help_menu(window, HOW_TO_USE),
    ]


def _of_session(app: Controller, ask: Callable[[Session], object] = bool) -> Action:
    """An action that asks something of the open session. With none open, it gives None."""
    return lambda: (session := app.state.session) and ask(session)


def _file_items(app: Controller) -> list[Entry]:
    task, opening, printing = app.tasks.action, app.opening, app.printing
    is_open = _of_session(app)
    samples = [
        Item(text, partial(task(opening.open_sample), name)) for text, name in SAMPLES.items()
    ]

    def recent() -> list[tuple[str, Action]]:
        files = recent_files(app.state.preferences, app.folder.gone)
        forget = ("Clear Recent Files and Kept Pictures", task(app.forget_recent))
        return [*((name, partial(app.open, paths)) for name, paths in files), forget]

    return [
        Item("&Open Puzzle…", task(opening.choose), "O"),
        LiveSubmenu("Open &Recent", recent),
        Submenu("Open Sa&mple", samples),
        Item("&Type a New Puzzle", task(opening.new), "N"),
        Item("Ma&ke a Puzzle…", task(opening.make)),
        Item("&Check a Folder…", task(opening.choose_folder)),
        Item("Add &Word List…", task(opening.choose_bank), "", is_open),
        SEPARATOR,
        Item("&Save", task(app.saving.save), "S", is_open),
        Item("Save &As…", partial(task(app.saving.save), ask_name=True), "Shift+S", is_open),
        Item("&Export…", task(printing.export), "", is_open),
        Item("&Print…", task(printing.print_pages), "P", is_open),
        Item("C&lose", task(app.close_puzzle), "W", is_open),
        SEPARATOR,
        Item("&Boggle", app.show_boggle, "B"),
        SEPARATOR,
        Item("&Quit", app.close, "Q"),
    ]


def _edit_items(app: Controller) -> list[Entry]:
    session, task, view = partial(_of_session, app), app.tasks.action, app.view
    is_editing = session(lambda s: s.editor.is_active)
    return [
        Item("&Undo", session(Session.undo), "Z", session(lambda s: s.document.can_undo)),
        Item("&Redo", session(Session.redo), "Y", session(lambda s: s.document.can_redo)),
        SEPARATOR,
        Item("C&opy the Puzzle", task(app.printing.copy), "Shift+C", session()),
        Item("&Paste as a New Puzzle", task(app.opening.paste), "V"),
        Item("&Find a Word", view.panel.words.focus_box, "F", session()),
        Item("&Next Doubt", view.next_doubt, "F8", session(lambda s: s.review.has_doubts)),
        SEPARATOR,
        Item("&Edit Puzzle", view.toggle_editing, "E", session(), is_editing),
        *letter_items(view.command, is_editing, has_shortcuts=True),
        Submenu("Row or &Column", line_items(view.command, is_editing), is_editing),
    ]


def _view_items(app: Controller) -> list[Entry]:
    return [
        *zoom_items(lambda steps: partial(app.view.zoom, steps), _of_session(app)),
        SEPARATOR,
        switch("Rings Round &Words", lambda: app.state.shows_rings, app.state.set_rings),
    ]


def _puzzle_items(app: Controller) -> list[Entry]:
    session = partial(_of_session, app)
    has_played = session(
        lambda s: s.answers.hides and (s.document.play.has_begun or s.answers.done)
    )
    can_show_answers = session(lambda s: s.answers.can_show_answers)
    is_shown = session(lambda s: not s.answers.hides)

    def variant() -> Variant:
        opened = app.state.session
        return opened.document.variant if opened else PLAIN

    def vary(changed: Variant) -> None:
        session(lambda s: s.document.set_variant(changed))()

    def paths_item(label: str, paths: Paths) -> Item:
        def choose(is_on: bool) -> None:
            vary(variant()._replace(paths=paths if is_on else PLAIN.paths))

        return switch(label, lambda: variant().paths == paths, choose, "", session())

    def step_item(label: str, step: int, key: str) -> Item:
        go = session(lambda s: app.tasks.add(app.opening.another(s.number + step)))
        return Item(label, go, key, session(lambda s: 1 <= s.number + step <= s.total))

    variants = [
        paths_item("May &Wrap Round the Edges", "wrap"),
        paths_item("May &Bend", "bent"),
        switch(
            "May Cross &Empty Cells",
            lambda: variant().blanks,
            lambda blanks: vary(variant()._replace(blanks=blanks)),
            is_enabled=session(),
        ),
    ]
    return [
        Item(
            "&Play, with the Answers Hidden",
            session(lambda s: s.answers.set_hidden(not s.answers.hides)),
            "Shift+H",
            session(),
            session(lambda s: s.answers.hides),
        ),
        Item(
            "Play &Again from the Start", session(lambda s: s.answers.start_again()), "", has_played
        ),
        Item("&Leftover Letters…", app.view.panel.show_leftover, "L", can_show_answers),
        Item("&Check", session(lambda s: s.answers.check()), "K", is_shown),
        Item(
            "&More Grids…",
            app.tasks.action(app.sets.add_grids),
            "",
            session(lambda s: s.document.puzzle.entries),
        ),
        Item(
            "W&rong Grid or List…",
            app.tasks.action(app.opening.correct_picture),
            "R",
            session(lambda s: s.document.picture),
        ),
        Submenu("The &Words", variants, session()),
        SEPARATOR,
        step_item("&Next Puzzle", 1, "G"),
        step_item("Pre&vious Puzzle", -1, "Shift+G"),
    ]
