"""Every screen and dialog of the app, and a search for text that is cut off or overlaps.

`SCREENSHOTS=FOLDER` makes the test that uses these save a picture of each.
"""

import tkinter as tk
from itertools import combinations
from tkinter import ttk

from tests.driver import descendants
from wordsearch.widgets.fitting import FittedLabel

HANDOUT = """Name: ____________   Date: ______
Farm Animals
Find the words below!

C A T X Q W E R
B D O G L M N P
H O R S E K J U
Z F I S H V Y T
P I G R B N M A
S H E E P L K O

Word Bank:
• cat    • dog    • horse
• fish   • pig    • sheep

Good luck
"""
CLUES = """The Water Cycle
1. evaporation - water turns into vapour
2. cloud - a mass of droplets in the sky
3. rain - water that falls in drops
4. river - water on its way to the sea
5. glacier - a slow river of ice
"""
_TEXTS = ttk.Label | ttk.Button | ttk.Checkbutton | ttk.Radiobutton | ttk.Menubutton
_BOXES = ttk.Entry | tk.Text | tk.Canvas


def word_search(app, file):
    yield "start"
    app.menu("File", "Open Sample", "Coding words")
    yield "grid"
    app.press("Play")
    app.select_in_play("PYTHON")
    app.press("Hint: where to look")
    app.drag(*(app.view.letters.pool.labels[at] for at in (25, 33)))
    app.select_in_play("PYTHON")
    yield "play"
    app.menu("File", "Open Sample", "Space, with a typo to find")
    app.keys(app.words.box, "F8")
    yield "typo"
    app.press("Edit")
    yield "editing"
    app.open(file(HANDOUT, "farm.txt"))
    app.press("Source")
    app.click_text(app.source, "Good luck")
    yield "source"
    app.open(file("HORSEQ\nQCATQZ"))
    yield "no-list"
    app.press("Dictionary…")
    yield "dictionary"
    app.press("Done")
    app.open(file("ABCD\nEFG\nHIJK\n#\nABC", "ragged.txt"))
    yield "mend"
    app.menu("File", "Type a New Puzzle")
    app.type(app.view.letters.surface, "cats\nox")
    yield "typing"
    app.kept()
    yield "your-puzzles"


def pictures(app, file):
    app.press("Try a sample")
    yield "photo"
    app.doubt("APRICOT")
    yield "photo-doubt"
    app.press("Wrong?")
    yield "wrong"
    app.press("The grid")
    yield "box"
    app.press("Cancel")


def worksheets(app, file):
    app.open(file(CLUES, "water.txt"))
    yield "is-a-list"
    app.press("Make a puzzle")
    app.click_text(app.dialog.words.box, "cloud")
    yield "make"
    app.press("More…")
    yield "make-more"
    app.press("Show as a table")
    yield "make-table"
    app.dialog.copies.show(28)
    app.press("Make it")
    yield "set"
    app.press("Print…")
    yield "print"
    app.press("More…")
    yield "print-more"
    app.press("Cancel")
    app.press("More sheets…")
    yield "more-grids"
    app.press("Cancel")
    app.open(path := file("CAT\n#\ncat"))
    app.press("Edit")
    app.type(app.view.letters.surface, "b")
    app.menu("File", "Quit")
    yield "save"
    app.press("Cancel")
    app.menu("Help", "How to Use")
    yield "help"
    app.press("Close")
    app.menu("Help", "Third-party Notices")
    yield "notices"
    app.press("Close")
    app.open(path, file("HI\n#\nho", "b.txt"), file(HANDOUT, "farm.txt"))
    yield "check"


def boggle(app, file):
    app.press("Boggle")
    app.paste_board("pers/latg/sine/ters")
    app.boggle.results.table.select([0])
    yield "boggle"
    with app.boggle_rules():
        yield "boggle-rules"
    app.boggle.game_state.editor.set_bonus(app.boggle.board.cursor, "TW")
    yield "boggle-bonus"
    app.press("Play a round")
    yield "boggle-players"
    app.press("Ready")
    app.press("Start", wait=False)
    app.boggle.playing.play("tea")
    app.press("Pause")
    yield "boggle-play"
    app.press("Finish now")
    yield "boggle-lists"
    app.press("Score the round")
    yield "boggle-scores"


TOURS = (word_search, pictures, worksheets, boggle)


def faults_in(window):
    """Each text of a window that is cut off, or that lies over another."""
    parts = [part for part in descendants(window) if part.winfo_toplevel() is window]
    parts = [part for part in parts if isinstance(part, _TEXTS | _BOXES)]
    shown = [part for part in parts if part.winfo_viewable()]
    for part in parts:
        has_place = part.winfo_manager() and part.master.winfo_viewable()
        if has_place and _says(part) and not part.winfo_viewable():
            yield f"no room for {_says(part)}"
    for part in shown:
        if isinstance(part, _TEXTS) and _says(part):
            if part.winfo_height() < part.winfo_reqheight() or part.winfo_width() < _needs(part):
                yield f"too small: {_says(part)}"
            if isinstance(part, FittedLabel) and part["text"] != part.whole and not part["cursor"]:
                yield f"cut short: {part.whole}"
        outer = part
        while outer is not window:
            outer = outer.master
            if not _is_within(_box(part), _box(outer)):
                yield f"sticks out: {_says(part) or part}"
        if type(part).__name__ != "PagePreview" and isinstance(part, tk.Canvas):
            yield from _faults_on_canvas(part)
    for one, other in combinations(shown, 2):
        is_nested = str(other).startswith(f"{one}.") or str(one).startswith(f"{other}.")
        if not is_nested and _overlap(_box(one), _box(other)):
            yield f"{_says(one) or one} is over {_says(other) or other}"


def _faults_on_canvas(canvas):
    texts = {
        item: canvas.itemcget(item, "text")
        for item in canvas.find_all()
        if canvas.type(item) == "text"
    }
    boxes = {item: canvas.bbox(item) for item, text in texts.items() if len(text) > 1}
    for item, (left, _, right, _) in boxes.items():
        if left < -1 or right > canvas.winfo_width() + 1:
            yield f"off its canvas: {texts[item]}"
    for one, other in combinations(boxes, 2):
        if _overlap(boxes[one], boxes[other], slack=2):  # a text's box has a pixel round it
            yield f"{texts[one]} is over {texts[other]}"


def _says(part):
    return str(part["text"]) if isinstance(part, _TEXTS) else ""


def _needs(label):
    """The width of a text, which for one that wraps is that of its longest word."""
    if not (isinstance(label, ttk.Label) and label["wraplength"]):
        return label.winfo_reqwidth()
    font = ttk.Style(label).lookup(label["style"] or "TLabel", "font")
    longest = max(label.tk.call("font", "measure", font, word) for word in _says(label).split())
    return max(longest, int(str(label["wraplength"])) if label["width"] == 1 else 0)


def _box(part):
    x, y = part.winfo_rootx(), part.winfo_rooty()
    return x, y, x + part.winfo_width(), y + part.winfo_height()


def _is_within(inner, outer):
    return all(outer[at] <= inner[at] and inner[at + 2] <= outer[at + 2] for at in (0, 1))


def _overlap(one, other, slack=0):
    return all(one[at] + slack < other[at + 2] and other[at] + slack < one[at + 2] for at in (0, 1))
