"""What the main window's menus and its Help hold."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wordsearch.gui import changing, making, opening, printing, saving
from wordsearch.gui.app import App
from wordsearch.gui.edit_tools import letter_items
from wordsearch.state.playing import Playing
from wordsearch.variant import PLAIN
from wordsearch.widgets.menus import SEPARATOR, Entry, Item, Submenu, switch, zoom_items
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
    "and a list of words. If the words are in a second file, choose both together.",
    "Check what was read": "Source shows the photo or the text. In a text, click anything to say "
    "what it is. On a photo, click a letter and type, or click a line of the list. An amber card "
    "asks about each doubt: F8 goes to it, and then to its next question.",
    "Read the answer": "Green letters are part of a found word, and red ones are not. Point at a "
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
    "makes a different sheet for each pupil. Print gives them all or some, with their keys. "
    "Puzzle > Check lists any missing, repeated or rude words, and Mend puts them right.",
    "Edit": "Edit lets you type in the grid, and change its words and its title.",
    "Your puzzles": "Every change is kept at once, even if the app is stopped. The start screen "
    "lists it all, with each version that you printed. Find one by its title, a word, or the code "
    "on a sheet.",
    "Boggle": "File > Boggle opens a second window, which finds every word on a board and "
    "settles disputes. It has Help of its own.",
    "Keys and eyes": "Tab moves between the parts of the window, and arrow keys within them. Enter "
    "on a letter selects its words, or marks an end while you play. Esc clears the selection or "
    "cancels. The View menu has larger text and other colours.",
}


def menus(app: App) -> list[Submenu]:
    return [
        Submenu("&File", _file_items(app)),
        Submenu("&Edit", _edit_items(app)),
        Submenu("&View", [*_view_items(app), *appearance_items(app.window, app.preferences)]),
        Submenu("&Puzzle", _puzzle_items(app)),
        help_menu(app.window, HOW_TO_USE),
    ]


def _when_open(app: App, condition: Callable[[], object] = lambda: True) -> Callable[[], object]:
    return lambda: app.is_open and condition()


def _file_items(app: App) -> list[Entry]:
    task, is_open = app.task, _when_open(app)
    samples = [Item(text, task(opening.open_sample, name)) for text, name in SAMPLES.items()]
    return [
        Item("&Open Puzzle…", task(opening.choose), "O"),
        Submenu("Open Sa&mple", samples),
        Item("&Type a New Puzzle", task(opening.new), "N"),
        Item("Ma&ke a Puzzle…", task(making.make)),
        Item("&Check a Folder…", task(opening.choose_folder)),
        Item("Add &Word List…", task(changing.choose_words), "", is_open),
        SEPARATOR,
        Item("&Save", task(saving.save), "S", is_open),
        Item("Save &As…", task(saving.save, ask_name=True), "Shift+S", is_open),
        Item("&Export…", task(printing.export), "", is_open),
        Item("&Print…", task(printing.print_pages), "P", is_open),
        Item("C&lose, and Show Your Puzzles", task(App.close), "W"),
        SEPARATOR,
        Item("&Boggle", task(opening.boggle), "B"),
        SEPARATOR,
        Item("&Quit", app.quit, "Q"),
    ]


def _edit_items(app: App) -> list[Entry]:
    when, view = partial(_when_open, app), app.view
    is_editing = when(lambda: app.mode.editor)
    has_question = when(lambda: view.panel.card.question)
    can_undo = when(lambda: app.document.history.past)
    can_redo = when(lambda: app.document.history.future)
    return [
        Item("&Undo", lambda: app.mode.step_in_history(is_back=True), "Z", can_undo),
        Item("&Redo", lambda: app.mode.step_in_history(is_back=False), "Y", can_redo),
        SEPARATOR,
        Item("C&opy the Puzzle", app.task(printing.copy), "Shift+C", when()),
        Item("&Paste as a New Puzzle", app.task(opening.paste), "V"),
        Item("&Find a Word", view.panel.words.focus_box, "F", when()),
        Item("&Next Doubt", app.next_doubt, "F8", lambda: app.mending or has_question()),
        SEPARATOR,
        Item("&Edit Puzzle", view.toggle_editing, "E", when(), is_editing),
        *letter_items(app, has_shortcuts=True),
    ]


def _view_items(app: App) -> list[Entry]:
    return [*zoom_items(lambda steps: partial(app.view.zoom, steps), _when_open(app)), SEPARATOR]


def _puzzle_items(app: App) -> list[Entry]:
    when = partial(_when_open, app)
    is_played = when(lambda: app.mode.hides)
    has_begun = when(lambda: app.mode.hides and (app.document.play.standing or app.mode.done))
    has_list = when(lambda: app.document.puzzle.entries)
    has_picture = when(lambda: app.document.reading.picture)
    can_show_answers = when(lambda: app.mode.can_show_answers)

    def start_again() -> None:
        if isinstance(app.mode, Playing):
            app.mode.start_again()

    def variant_item(label: str, field: str, value: Any) -> Item:
        def choose(is_on: bool) -> None:
            changed = {field: value if is_on else getattr(PLAIN, field)}
            app.document.set_variant(app.document.play.variant._replace(**changed))

        return switch(label, lambda: getattr(app.document.play.variant, field) == value, choose)

    def step_item(label: str, step: int, key: str) -> Item:
        is_there = when(lambda: 1 <= app.document.number + step <= app.document.total)
        return Item(label, app.task(opening.another, step=step), key, is_there)

    variants = [
        variant_item("May &Wrap Round the Edges", "paths", "wrap"),
        variant_item("May &Bend", "paths", "bent"),
        variant_item("May Cross &Empty Cells", "blanks", True),
    ]
    return [
        Item("&Play, with the Answers Hidden", app.toggle_playing, "Shift+H", when(), is_played),
        Item("Play &Again from the Start", start_again, "", has_begun),
        Item("&Leftover Letters…", app.view.panel.show_leftover, "L", can_show_answers),
        Item("&Check", lambda: app.mode.check(), "K", when(lambda: not app.mode.hides)),
        Item("&More Sheets…", app.task(changing.add_grids), "", has_list),
        Item("Make Another Like &This…", app.task(making.make_another), "", has_list),
        Item("W&rong Grid or List…", app.task(changing.correct_picture), "R", has_picture),
        Submenu("The &Words", variants, when()),
        SEPARATOR,
        step_item("&Next Puzzle", 1, "G"),
        step_item("Pre&vious Puzzle", -1, "Shift+G"),
    ]
