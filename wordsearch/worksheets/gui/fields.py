"""The controls for how sheets look, which the Make and Print dialogs share."""

from functools import partial

from wordsearch.common.plain_text import single_line
from wordsearch.values.sheet_style import (
    KEYS_PER_PAGE,
    LANGUAGES,
    PAPERS,
    ListStyle,
    SheetStyle,
    usual_paper,
)
from wordsearch.widgets.boxes import Choice, TextField
from wordsearch.widgets.dialog import Fields
from wordsearch.widgets.inputs import Action

_LISTINGS: dict[ListStyle, str] = {
    "words": "The words",
    "clues": "The clues",
    "both": "Clues and a word bank",
    "none": "Only how many",
}


class SheetFields:
    """The controls for a `SheetStyle`. The rarer ones go into the `more` column."""

    def __init__(self, usual: Fields, more: Fields, style: SheetStyle, on_change: Action) -> None:
        tick_box = partial(more.add_tick, on_change=on_change)
        self.listing = Choice(usual, _LISTINGS, style.listing, on_change)
        usual.add("Under the grid", self.listing)
        self._ticks = [
            tick_box("Grid", "With lines", style.has_grid_lines),
            tick_box("Letters", "Lower case", style.is_lower_case),
            tick_box("", "Large print", style.is_large_print),
            tick_box("Clues", "With letter counts", style.has_letter_counts),
            tick_box("Keys", "Four to a page", style.keys_per_page > 1),
        ]
        languages = {code: words.language for code, words in LANGUAGES.items()}
        self.language = Choice(more, languages, style.language, on_change)
        papers = {name: name for name in PAPERS}
        self._paper = Choice(more, papers, style.paper or usual_paper(), on_change)
        more.add("Language", self.language)
        more.add("Paper", self._paper)
        self.instruction = TextField(more, lambda _: on_change(), "The usual one")
        self.instruction.configure(width=8)
        self.instruction.show(style.instruction)
        more.add("Instruction", self.instruction)

    @property
    def style(self) -> SheetStyle:
        has_lines, is_lower, is_large, has_counts, is_four = (t.is_ticked for t in self._ticks)
        return SheetStyle(
            listing=self.listing.value,
            is_lower_case=is_lower,
            is_large_print=is_large,
            language=self.language.value,
            paper=self._paper.value,
            has_letter_counts=has_counts,
            keys_per_page=KEYS_PER_PAGE[is_four],
            has_grid_lines=has_lines,
            instruction=single_line(self.instruction.get()),
        )

    @property
    def is_unusual(self) -> bool:
        """Whether a choice in `more` is not at its default."""
        return self.style._replace(listing="words") != SheetStyle(paper=usual_paper())
