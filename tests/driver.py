"""Drives the real window as a user does: by its buttons, menus, keys and clicks."""

import os
import textwrap
import threading
import time
import tkinter as tk
from _tkinter import DONT_WAIT
from contextlib import contextmanager
from tkinter import filedialog, ttk

import solver_app
from boggle.gui.dialog import BoggleDialog
from wordsearch.common.palette import STANDARD, word_colours
from wordsearch.gui.edit_tools import EditTools
from wordsearch.gui.main_window import MainWindow
from wordsearch.gui.picture_view import PictureView
from wordsearch.gui.puzzle_view import TextPane
from wordsearch.state import browser
from wordsearch.state.store import user_folder
from wordsearch.widgets.dialog import Modal
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.inputs import MODIFIER, wheel_delta
from wordsearch.widgets.screen import Footer
from wordsearch.widgets.tasks import JobBar

_KEYSYMS = {
    ".": "period",
    "+": "plus",
    " ": "space",
    ",": "comma",
    "\n": "Return",
    "?": "question",
    "/": "slash",
}
_PAUSES = (
    "wordsearch.gui.app.KEEP_WITHIN",
    "wordsearch.widgets.window_size._SETTLED",
    "wordsearch.gui.app._WATCHED_EVERY",
    "wordsearch.gui.app._HEAD_START",
    "boggle.gui.dialog.KEEP_WITHIN",
)


def descendants(widget):
    for child in list(widget.children.values()):
        yield child
        yield from descendants(child)


def captions(menu):
    return [menu.entrycget(at, "label") for at in range(menu.index("end") + 1)]


class Driver:
    def __init__(self, monkeypatch):
        self.errors = []
        self._monkeypatch = monkeypatch
        self.is_open, self._closed = False, []
        for pause in _PAUSES:
            monkeypatch.setattr(pause, 30)  # `settle` waits for these
        monkeypatch.setattr("wordsearch.widgets.theme.system_is_dark", lambda _: False)
        folder = os.path.dirname(user_folder())
        monkeypatch.setattr(browser, "_folder", lambda: folder)  # not in the user's Downloads
        monkeypatch.setattr(browser, "_SECONDS_TO_LOAD", 0.5)
        self.launch()

    def launch(self, at_once=lambda window: window.app):
        """Start the app. One that is still open ends as if killed, with no chance to tidy up."""
        self.close()
        self.window = MainWindow(solver_app.open_boggle)
        self.window.report_callback_exception = lambda _, error, __: self.errors.append(error)
        self.is_open = True
        self.window.bind("<Destroy>", self._on_destroy, add=True)
        at_once(self.window)
        self.wait_for(self.window.winfo_viewable)

    def _on_destroy(self, event):
        self.is_open = self.is_open and event.widget is not self.window

    def close(self):
        if self.is_open:
            self.window.destroy()
            self.store.flush()
        self._closed.append(getattr(self, "window", None))  # for the main thread to free

    def wait_for(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while self._pump() or not condition():
            assert not self.errors
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.005)

    def _pump(self):
        """Handle the waiting events. On a slow machine, a progress bar leaves no end to them."""
        until = time.monotonic() + 1
        while self.window.tk.dooneevent(DONT_WAIT) and time.monotonic() < until:
            pass

    def settle(self):
        """Pump events until no job runs and nothing is scheduled."""

        def is_quiet():
            if not self.is_open:
                return True
            tcl = self.window.tk
            endless = {self.window.app._watch_soon._pending}
            timers = (timer for timer in tcl.call("after", "info") if timer not in endless)
            scripts = (tcl.call("after", "info", timer) for timer in timers)
            is_waiting = any("_run" in str(script) for script in scripts)
            return not is_waiting and not any(bar.is_busy for bar in self.all(JobBar))

        for _ in range(3):  # a resize comes back from the window system a moment later
            if self.is_open:
                self.window.winfo_pointerx()
            self.wait_for(is_quiet)

    def all(self, kind, within=None):
        return [w for w in descendants(within or self.window) if isinstance(w, kind)]

    @property
    def dialog(self):
        return next(reversed(self.all(Modal)), None)

    @property
    def store(self):
        return self.window.preferences.store

    @property
    def document(self):
        return self.window.app.document

    picture = property(lambda self: self.view.pane(PictureView))
    chooser = property(lambda self: self.view.top_bar.chooser)
    size_boxes = property(lambda self: self.view.pane(EditTools).size_boxes)
    source = property(lambda self: self.view.pane(TextPane).text)
    card = property(lambda self: self.view.panel.card)

    def doubt(self, word):
        """Uncross a done word of the open picture, and make that its only doubt."""
        picture = self.document.reading.picture
        printed = picture.printed | {word: picture.printed[word]._replace(struck=0)}
        picture = picture._replace(printed=printed)
        self.document.amend(lambda now: now._replace(picture=picture, doubts={}))
        self.settle()

    def click_text(self, box, text):
        box.see(index := box.search(text, "1.0"))
        self.settle()
        x, y, *_ = box.bbox(index)
        self.click(box, x + 2, y + 2)

    def screenshot(self, window):
        from PIL import ImageGrab

        window.lift()
        self.settle()
        x, y = window.winfo_rootx(), window.winfo_rooty()
        return ImageGrab.grab((x, y, x + window.winfo_width(), y + window.winfo_height()))

    def kept(self, search=None):
        """The name of each row of Your puzzles, with what it is. This closes any open puzzle."""
        self.menu("File", "Close, and Show Your Puzzles")
        box = self.window.app.your_puzzles.search
        if search is not None:
            box.delete(0, "end")
            box.insert(0, search)
            self.settle()
        return [(row.item.title, row.item.about) for row in self.window.app.your_puzzles.rows]

    def select_kept(self, name, about=""):
        rows = enumerate(self.kept())
        at = next(at for at, row in rows if row[0] == name and row[1].startswith(about))
        self.window.app.your_puzzles.table.select([at])

    def reopen(self, name, about=""):
        self.select_kept(name, about)
        self.keys(self.window.app.your_puzzles.table.canvas, "Return")

    def change_lines(self, label):
        (button,) = self.all(ttk.Menubutton, self.view.pane(EditTools))
        button.nametowidget(button["menu"]).invoke(label)
        self.settle()

    def click_kept(self, row=0):
        table = self.window.app.your_puzzles.table
        self.click(table.canvas, 60, table.row_height * row + 9)

    @contextmanager
    def dictionary(self):
        self.press("Dictionary…")
        yield self.dialog
        self.press("Done")

    @property
    def view(self):
        return self.window.app.view

    @property
    def words(self):
        return self.view.panel.words

    @property
    def rows(self):
        """The letters on screen, as rows joined by `/`, with `.` for an empty cell."""
        grid = self.view.letters
        cells = "".join(label["text"].strip() or "." for label in grid.pool.labels)
        return "/".join(textwrap.wrap(cells, grid.across.visible))

    def text(self, within=None):
        """Everything that the visible labels, buttons and text boxes say."""
        shown = [w for w in self.all(tk.Widget, within) if w.winfo_viewable()]
        labels = [w for w in shown if isinstance(w, ttk.Label | ttk.Button)]
        said = [w.whole if isinstance(w, FittedLabel) else str(w["text"]) for w in labels]
        said += [caption for menu in self._overflows(within) for caption in captions(menu)]
        return "\n".join(said + [w.get("1.0", "end") for w in shown if isinstance(w, tk.Text)])

    def _overflows(self, within):
        return [one.menu for one in self.all(Footer, within) if one.more.winfo_viewable()]

    def press(self, caption, wait=True):
        for menu in self._overflows(self.dialog):
            if caption in captions(menu):
                menu.invoke(captions(menu).index(caption))
                return self.settle() if wait else None
        buttons = self.all(ttk.Button | ttk.Checkbutton | ttk.Radiobutton, self.dialog)
        self.wait_for(lambda: any(b["text"] == caption and b.winfo_viewable() for b in buttons), 5)
        [b for b in buttons if b["text"] == caption and b.winfo_viewable()][-1].invoke()
        return self.settle() if wait else None

    def menu(self, *labels, wait=True, of=None):
        menu = self.window.nametowidget((of or self.window)["menu"])
        for label in labels[:-1]:
            menu = menu.nametowidget(menu.entrycget(label, "menu"))
            menu.tk.eval(menu["postcommand"])
        menu.invoke(labels[-1])
        if wait:
            self.settle()

    def keys(self, widget, *keys, wait=True):
        widget.focus_force()
        self.wait_for(lambda: widget.focus_get() is widget)
        for key in keys:
            widget.event_generate(f"<{key.replace('Ctrl', MODIFIER)}>")
        if wait:
            self.settle()

    def type(self, widget, text):
        self.keys(widget, *(f"Key-{_KEYSYMS.get(char, char)}" for char in text))

    def choose(self, box, value):
        box.set(value)
        box.event_generate("<<ComboboxSelected>>")
        self.settle()

    def will_choose(self, *paths):
        """Stand in for the system's file dialogs, which are not Tk widgets everywhere."""

        def answering(answer):
            def dialog(**options):
                self.dialog_options = options
                return answer

            return dialog

        self._monkeypatch.setattr(filedialog, "askopenfilenames", answering(paths or ""))
        for name in ("askopenfilename", "asksaveasfilename", "askdirectory"):
            self._monkeypatch.setattr(filedialog, name, answering(paths[0] if paths else ()))

    def open(self, *paths):
        self.will_choose(*paths)
        self.menu("File", "Open Puzzle…")

    def print(self, pages=None, button="Print"):
        self.press("Print…")
        self._order(pages, button)

    def export(self, pages=None, button="Another kind…", wait=True):
        self.menu("File", "Export…", wait=wait)
        self.wait_for(lambda: self.dialog)
        self._order(pages, button, wait)

    def _order(self, pages, button, wait=True):
        if pages:
            self.dialog.pages.set(pages)
        self.press(button, wait)

    @property
    def boggle(self):
        return self.all(BoggleDialog)[0]

    @contextmanager
    def boggle_rules(self):
        self.menu("Game", "Rules…", of=self.boggle)
        yield self.dialog
        self.press("Done")

    def paste_board(self, text):
        self.copy(text)
        self.menu("Edit", "Paste a Board", of=self.boggle)

    def copy(self, text):
        self.window.clipboard_clear()
        self.window.clipboard_append(text)
        self.window.winfo_pointerx()  # so that the window system has heard of it

    def click(self, widget, x=3, y=3):
        root = {"rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
        widget.event_generate("<Button-1>", x=x, y=y, **root)
        widget.event_generate("<ButtonRelease-1>", x=x, y=y, **root)
        self.settle()

    def drag(self, *widgets):
        """Press in the middle of the first, pass through each of the others, and let go."""
        events = ["<Button-1>", *["<B1-Motion>"] * (len(widgets) - 1), "<ButtonRelease-1>"]
        for event, widget in zip(events, (*widgets, widgets[-1]), strict=True):
            x = widget.winfo_rootx() + widget.winfo_width() // 2
            y = widget.winfo_rooty() + widget.winfo_height() // 2
            widgets[0].event_generate(event, rootx=x, rooty=y)
        self.settle()

    def wheel(self, widget, lines_down):
        widget.event_generate("<MouseWheel>", delta=round(wheel_delta(-lines_down)))
        self.settle()

    def select_in_play(self, word):
        columns = self.words.columns
        left, top, *_ = columns.boxes[[item.text for item in columns.items].index(word)]
        self.click(columns.canvas, left + 3, top + 3)

    @property
    def in_play(self):
        """The words that are listed in play, with a tick before those that are found."""
        return [f"{'✓' * item.is_struck}{item.text}" for item in self.words.columns.items]

    def select(self, table, word):
        at = table.view.first + [row[0] for row in listed(table)].index(word)
        x, y, *_ = table.canvas.bbox(f"row{at}")
        self.click(table.canvas, x + 5, y + 5)


def listed(table):
    """The texts of each row that is in view."""
    canvas = table.canvas
    rows = (canvas.find_withtag(f"row{at}") for at in table.view.lines if at < table.view.total)
    return [tuple(canvas.itemcget(item, "text") for item in row) for row in rows]


def shown_as(grid, role, palette=STANDARD):
    """The letters on screen that have a role's colours, in reading order."""
    labels = grid.pool.labels
    return "".join(
        label["text"] for label in labels if (label["fg"], label["bg"]) == palette[role][:2]
    )


def found_in_play(grid):
    """The letters on screen in each colour that a found word may have, by that word's number."""
    groups = {
        number: "".join(
            label["text"]
            for label in grid.pool.labels
            if label["bg"] == word_colours(number, STANDARD).background
        )
        for number in range(10)
    }
    return {number: letters for number, letters in groups.items() if letters}


class Endless:
    """Stands in for work that goes on until it is cancelled."""

    def __init__(self):
        self.started, self.stopped = threading.Event(), threading.Event()

    def __call__(self, _, progress, *__, **___):
        self.started.set()
        try:
            while not self.stopped.wait(0.005):
                progress(0.5)
        finally:
            self.stopped.set()
