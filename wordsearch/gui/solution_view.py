"""The solved puzzle: the grid of Labels beside the word bank."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from wordsearch.common.palette import Palette, Role
from wordsearch.common.phrases import count, first_few, shortened
from wordsearch.common.widgets.dialog import Dialog
from wordsearch.common.widgets.inputs import Action, bind_keys
from wordsearch.common.widgets.label_grid import GridStyle, LabelGrid, Position
from wordsearch.common.widgets.theme import em
from wordsearch.gui.details import Details
from wordsearch.gui.notices import DictionaryNotice, NotesStrip
from wordsearch.gui.word_list import WordList
from wordsearch.letter import Letter
from wordsearch.point import Point
from wordsearch.puzzle import Puzzle
from wordsearch.solution import NearMiss, Result, Solution
from wordsearch.state import corrections, spotlight
from wordsearch.state.spotlight import HINTS, Spotlight
from wordsearch.writing import describe

_PANEL_WIDTH, _LEAST_SIZE = 24, 28  # in lines of text


class ViewActions(NamedTuple):
    """What the view asks of its owner."""

    correct: Callable[[Puzzle, str], object]
    """Solve a corrected puzzle, then select a word."""
    solve_again: Action
    add_bank: Action
    edit: Action
    show_answers: Action


class SolutionView(ttk.Frame):
    solution: Solution

    def __init__(self, parent: tk.Misc, actions: ViewActions) -> None:
        super().__init__(parent)
        self._actions = actions
        self._hints_only = False
        self._hints_given: dict[str, int] = {}
        self._revealed: set[Point] = set()
        self._spotlight = Spotlight()
        self._clicked: Point | None = None
        gap = em(self, 0.6)
        self.letters = LabelGrid(self, self._on_letter, GridStyle())
        self._notes = NotesStrip(self)
        panel = ttk.Frame(self, padding=gap, width=em(self, _PANEL_WIDTH))
        panel.pack_propagate(False)
        self.letters.grid(row=0, column=0, sticky="nsew")
        panel.grid(row=0, column=1, rowspan=2, sticky="nsew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)

        self.tally = ttk.Label(panel, style="Heading.TLabel")
        self.tally.pack(anchor="w", pady=(0, gap))
        self.dictionary_notice = DictionaryNotice(panel, actions.solve_again, actions.add_bank)
        self.words = WordList(panel, self._on_select, self._is_hidden)
        self.details = Details(panel)
        footer = ttk.Frame(panel)
        footer.pack(side="bottom", fill="x")
        self._extra = ttk.Button(footer)
        self._extra.pack(side="left")
        ttk.Button(footer, text="Edit puzzle", command=actions.edit).pack(side="right")
        self.details.pack(side="bottom", fill="x", pady=gap)
        self.words.pack(fill="both", expand=True)
        bind_keys(self.words.table.tree, {"Return": self._hint_selected})

    def show(self, solution: Solution, is_new: bool) -> None:
        self.solution = solution
        if is_new:
            self._hints_given.clear()
            self.letters.reset_view()
        grid = solution.puzzle.grid
        self.letters.show(grid.width, grid.height, self._letter_at)
        self._notes.grid_remove()
        if solution.notes:
            self._notes.show(solution.notes)
            self._notes.grid(row=1, column=0, sticky="ew")
        self.dictionary_notice.pack_forget()
        if solution.source == "dictionary":
            self.dictionary_notice.pack(after=self.tally, fill="x", pady=(0, em(self, 0.6)))
        self.words.show(solution)
        self._show_mode()

    def set_mode(self, hints_only: bool, palette: Palette) -> None:
        self.letters.pool.palette = palette
        self.letters.repaint()
        if hints_only != self._hints_only:
            self._hints_only = hints_only
            self._hints_given.clear()
            if hasattr(self, "solution"):
                self.clear_selection()
                self._show_mode()

    def preferred_size(self) -> tuple[int, int]:
        width, height = self.letters.preferred_size()
        least = em(self, _LEAST_SIZE)
        notice = em(self, 7) if self.solution.source == "dictionary" else 0
        notes = em(self, 2.4) if self.solution.notes else 0
        return max(width, least) + em(self, _PANEL_WIDTH), max(height + notes, least + notice)

    def clear_selection(self) -> None:
        self.words.clear()
        self._clicked = None
        self._on_select()

    def show_leftover(self) -> None:
        leftover = self.solution.leftover
        message = (
            "The letters that no word uses, in reading order. Some puzzles hide a message here."
        )
        message = message if leftover else "Every letter is part of a word."
        if missing := sum(not result.matches for result in self.solution.results):
            message += f" With {count(missing, 'word')} missing, there may be extra letters."
        Dialog(self, "Leftover letters", message, copyable=leftover)

    def _show_mode(self) -> None:
        if self._hints_only:
            self.tally.configure(text=f"{count(len(self.solution.results), 'word')} to find")
            self._extra.configure(text="Show all answers", command=self._actions.show_answers)
        else:
            self.tally.configure(text=describe.tally(self.solution))
            self._extra.configure(text="Leftover letters", command=self.show_leftover)
        self._reveal_words()
        self._on_select()

    def _is_hidden(self, result: Result) -> bool:
        return self._hints_only and self._hints_given.get(result.word, 0) < len(HINTS)

    def _reveal_words(self) -> None:
        results = self.solution.results if self._hints_given else ()
        shown = (result for result in results if not self._is_hidden(result))
        self._revealed = {point for r in shown for match in r.matches[:1] for point in match.points}

    def _letter_at(self, position: Position) -> Letter:
        point = Point(*position)
        is_hidden = self._hints_only and point not in self._revealed
        role = self._spotlight.roles.get(point, Role.PLAIN if is_hidden else None)
        return self.solution.letter_at(point).show_as(role)

    def _on_letter(self, position: Position) -> None:
        if not self._hints_only:
            self._clicked = Point(*position)
            self.words.select_through(self._clicked)

    def _on_select(self) -> None:
        results, clicked, self._clicked = self.words.selection, self._clicked, None
        if clicked and len(results) == 1:
            self._show_word(results[0], [m.covers(clicked) for m in results[0].matches].index(True))
        elif clicked:
            self._light(spotlight.on_letter(results, clicked), {})
        elif results:
            self._show_word(results[0], 0)
        else:
            self._light(Spotlight(), {})

    def _show_word(self, result: Result, place: int) -> None:
        if self._is_hidden(result):
            given = self._hints_given.get(result.word, 0)
            ask: dict[str, Action] = {HINTS[given]: partial(self._give_hint, result)}
            return self._light(spotlight.on_hint(result, given), ask)
        light = spotlight.on_word(result, place)
        actions = self._corrections(result.word, light.miss) if light.miss else {}
        if (places := spotlight.places_of(result)) > 1:
            caption = "Next place" if result.matches else "Next near miss"
            actions[caption] = partial(self._show_word, result, (place + 1) % places)
        return self._light(light, actions)

    def _hint_selected(self) -> None:
        for result in filter(self._is_hidden, self.words.selection):
            self._give_hint(result)

    def _give_hint(self, result: Result) -> None:
        given = self._hints_given.get(result.word, 0) + 1
        self._hints_given[result.word] = given if spotlight.places_of(result) else len(HINTS)
        self._reveal_words()
        self.words.table.repaint()
        self._show_word(result, 0)

    def _corrections(self, word: str, miss: NearMiss) -> dict[str, Action]:
        puzzle, correct = self.solution.puzzle, self._actions.correct
        actions: dict[str, Action] = {}
        if word in puzzle.entries and corrections.fits_grid(miss):
            caption = f"Change the grid to {shortened(word.upper(), 18)}"
            if broken := corrections.words_broken(self.solution, miss):
                caption += f" (breaks {shortened(first_few(broken, 1), 18)})"
            actions[caption] = lambda: correct(corrections.correct_grid(puzzle, word, miss), word)
        if word in puzzle.entries:
            spelling = corrections.respelled(puzzle, word, miss)
            caption = f"Change the word to {shortened(spelling, 18)}"
            actions[caption] = lambda: correct(
                corrections.correct_entry(puzzle, word, miss), spelling
            )
        return actions

    def _light(self, light: Spotlight, actions: dict[str, Action]) -> None:
        self._spotlight = light
        self.details.show(light.text or self._advice(), actions, is_advice=not light.text)
        if light.focus:
            self.letters.see(light.focus.points)
        self.letters.repaint()

    def _advice(self) -> str:
        if self._hints_only:
            return "The answers are hidden. Select a word to get a hint."
        if any(result.near_misses for result in self.solution.results):
            return "Select a missing word to see where it nearly is."
        return "Select a word or click a letter."
