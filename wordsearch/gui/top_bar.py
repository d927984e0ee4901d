"""The bar above the open puzzle: its name, the choice of puzzle and of view, and three buttons."""

from tkinter import ttk
from typing import TYPE_CHECKING

from wordsearch.gui import opening, printing
from wordsearch.widgets.boxes import Segments, TextField
from wordsearch.widgets.fitting import FittedLabel
from wordsearch.widgets.theme import em, text_lines

if TYPE_CHECKING:
    from wordsearch.gui.app import App
    from wordsearch.gui.puzzle_view import PuzzleView

LAYOUTS = ("Grid", "Source", "Both")
_FOR_A_SET = {"Grid": "Key", "Source": "Sheet"}
_CHOOSER_WIDTH, _LEAST_TITLE = 19, 6  # lines of text


class TopBar:
    """Fills the frame's bar. Its buttons keep their widths, so that none moves another."""

    def __init__(self, view: "PuzzleView") -> None:
        self._view, app, bar, gap = view, view.app, view.bar, em(view, 0.4)
        ttk.Button(bar, text="‹ Home", command=app.task(type(app).close)).pack(side="left")
        self._middle = middle = ttk.Frame(bar)
        self.title = FittedLabel(middle)
        self.title_box = TextField(middle, self._set_title, "Title")
        self.chooser = PuzzleChooser(middle, app)
        self._layouts = Segments(bar, LAYOUTS, view.choose_layout)
        self._play = ttk.Button(bar, width=6, command=app.toggle_playing)
        self._edit = ttk.Button(bar, width=5, command=view.toggle_editing)
        self._print = ttk.Button(bar, text="Print…", command=app.task(printing.print_pages))
        for button in (self._print, self._edit, self._play):
            button.pack(side="right", padx=(gap, 0))
        self._layouts.pack(side="right", padx=(0, 2 * gap))
        middle.pack(fill="both", expand=True, padx=2 * gap)
        middle.bind("<Configure>", lambda _: app.document.on_change())

    def refresh(self) -> None:
        view, mode, document = self._view, self._view.app.mode, self._view.app.document
        self._play.configure(text="Reveal" if mode.hides else "Play")
        self._edit.configure(text="Done" if mode.editor else "Edit")
        self._edit.configure(style="Accent.TButton" if mode.editor else "TButton")
        is_worksheet = document.reading.class_set and not mode.hides
        self._print.configure(
            style="Accent.TButton" if is_worksheet and not mode.editor else "TButton"
        )
        self._layouts.rename(_FOR_A_SET if is_worksheet else {})
        self._layouts.show(view.layout, LAYOUTS if view.has_source else LAYOUTS[:1])
        self.title.show(document.puzzle.title or document.name, "Bold.TLabel")
        if (
            " ".join(self.title_box.get().split()) != document.puzzle.title
        ):  # a space just typed stays
            self.title_box.show(document.puzzle.title)
        room, title = self._middle.winfo_width(), self.title_box if mode.editor else self.title
        (self.title if mode.editor else self.title_box).place_forget()
        if has_chooser := (document.total > 1 or document.reading.class_set) and not mode.editor:
            width = min(room, text_lines(view, _CHOOSER_WIDTH))
            self.chooser.refresh()
            self.chooser.place(relx=1, rely=0.5, width=width, anchor="e")
            room -= width + em(view, 0.4)
        else:
            self.chooser.place_forget()
        if has_chooser and room < text_lines(view, _LEAST_TITLE):
            title.place_forget()
        else:
            title.place(rely=0.5, width=room, anchor="w")

    def _set_title(self, title: str) -> None:
        if editor := self._view.app.mode.editor:
            editor.set_title(title)


class PuzzleChooser(ttk.Frame):
    """Lists a set's sheets, or a book's puzzles as far as they have been found."""

    def __init__(self, parent: ttk.Frame, app: "App") -> None:
        super().__init__(parent)
        self._app = app
        self._buttons: dict[int, ttk.Button] = {}
        self.box = ttk.Combobox(self, state="readonly", width=1, height=16)
        self.box.bind("<<ComboboxSelected>>", lambda _: self._choose(self.box.current() + 1))
        for step, text in ((1, "›"), (-1, "‹")):
            turn = app.task(opening.another, step=step)
            self._buttons[step] = ttk.Button(self, text=text, command=turn)
            self._buttons[step].pack(side="right", padx=(em(self, 0.2), 0))
        self._buttons[1].lift()  # so that Tab comes to it last
        self.box.pack(fill="x", expand=True)

    def refresh(self) -> None:
        number, names = self._app.document.number, self._app.document.names
        self.box.configure(values=names)
        self.box.set("".join(names[number - 1 : number]))
        self.box.selection_clear()
        for step, button in self._buttons.items():
            button.configure(state="normal" if 1 <= number + step <= len(names) else "disabled")

    def _choose(self, number: int) -> None:
        self.refresh()  # the box names the open puzzle until another has opened
        self._app.tasks.add(opening.another(self._app, number))
