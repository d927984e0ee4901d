"""A text with what was read from it tinted, in which a click says what a part of it is."""

import sys
import tkinter as tk
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, islice
from typing import Any

from wordsearch.common.palette import Role
from wordsearch.common.plain_text import line_offsets
from wordsearch.common.spelling import letters
from wordsearch.state.relabelling import piece_after, piece_at
from wordsearch.values.source import MOST_SHOWN, Part, Source, Span
from wordsearch.widgets.boxes import Segments, TextBox
from wordsearch.widgets.inputs import ARROW_KEYS, bind_keys
from wordsearch.widgets.styles import SMALL_FONT
from wordsearch.widgets.theme import em, scheme_of

ADVICE = "Click or select any text to say what it is: a word, a clue, the title, or nothing."
_PARTS: dict[str, Part] = {"Word": "entry", "Clue": "clue", "Title": "title", "Nothing": "other"}
# From the lowest tint to the highest.
_TINTS = {
    "grid": Role.TILE,
    "clue": Role.HINTED,
    "title": Role.FILLED,
    "entry": Role.FOUND,
    "doubt": Role.NEAR,
    "fault": Role.NEAR,
    "piece": Role.SELECTED,
}


class SourceText(TextBox):
    """A text box that can be tinted. With `on_say`, a click brings up the choice of parts."""

    ground = "surface"

    def __init__(
        self, parent: tk.Misc, on_say: Callable[[Span], object] | None, **options: Any
    ) -> None:
        super().__init__(parent, **options)
        self.source, self._starts = Source(), [0]
        self._rows: Sequence[int] = range(1, sys.maxsize)
        """The line of the box that each line of the source is on."""
        self.piece: Span | None = None
        """What the choice is about."""
        self._on_say = on_say
        self.choice = Segments(self, _PARTS, self._say)
        self.choice.configure(cursor="arrow")
        self.configure(spacing1=em(self, 0.1), spacing3=em(self, 0.1))
        if on_say:
            self.bind("<ButtonRelease-1>", self._on_release)
            self.bind("<KeyRelease>", self._on_key)
            self.bind("<Escape>", lambda _: self._put_away())
            self.bind("<<WidgetViewSync>>", lambda _: self._place_choice())
            scrolled = self["yscrollcommand"]
            self.configure(yscrollcommand=lambda *at: self._on_scroll(scrolled, *at))

    def restyle(self) -> None:
        super().restyle()
        scheme = scheme_of(self)
        for tag, role in _TINTS.items():
            colours = scheme.letters[role]
            self.tag_configure(tag, background=colours.background, foreground=colours.foreground)
        self.tag_configure("other", foreground=scheme.muted)
        self.tag_configure("remark", foreground=scheme.muted, font=SMALL_FONT)
        self.tag_lower("other")
        self.tag_raise("sel")

    def tint(self, source: Source) -> None:
        """Tint the text that is in the box, which has the lines of this source."""
        self.source, self._starts = source, line_offsets(source.text)
        ranges: dict[str, list[str]] = defaultdict(list)
        for span in source.spans:
            if span.stop <= MOST_SHOWN:
                ranges["doubt" if span.is_doubtful else span.role] += self.indices_of(span)
        for tag in {*_TINTS, "other"} - {"piece"}:
            self.tag_remove(tag, "1.0", "end")
        for tag, indices in ranges.items():
            self.tag_add(tag, *indices)
        if source.spans:
            self.tag_add("other", "1.0", self._index(len(source.text)))

    def mark_fault(self, line: int) -> None:
        self.tag_add("fault", f"{line}.0", f"{line + 1}.0")

    def indices_of(self, span: Span) -> tuple[str, str]:
        return self._index(span.start), self._index(span.stop)

    def choose(self, piece: Span | None) -> None:
        """Offer the choice for a piece of the text, or put it away."""
        self.piece = piece
        self.tag_remove("piece", "1.0", "end")
        if piece:
            self.tag_add("piece", *self.indices_of(piece))
        self.choice.show(next((n for n in _PARTS if piece and _PARTS[n] == piece.role), ""), _PARTS)
        self._place_choice()

    def _index(self, offset: int) -> str:
        line = min(bisect(self._starts, offset), max(1, len(self._starts) - 1))
        before = self.source.text[self._starts[line - 1] : offset]
        # Tk 8 counts an emoji as two.
        length = len(before) if before.isascii() else self.tk.call("string", "length", before)
        return f"{self._rows[line - 1]}.{length}"

    def _offset(self, index: str) -> int:
        row = int(self.index(index).split(".")[0])
        line = bisect(self._rows, row) - 1
        if line + 1 >= len(self._starts) or self._rows[line] != row:
            return self._starts[min(line + 1, len(self._starts) - 1)]
        return min(self._starts[line] + len(self.get(f"{row}.0", index)), self._starts[line + 1])

    def _selected(self) -> Span | None:
        if not self.tag_ranges("sel"):
            return None
        start, stop = self._offset("sel.first"), self._offset("sel.last")
        same = (span for span in self.source.spans if (span.start, span.stop) == (start, stop))
        return next(same, Span("grid", start, stop))  # which is none of the choices

    def _on_release(self, event: "tk.Event[tk.Text]") -> None:
        index = f"@{event.x},{event.y}"
        is_on_text = self.compare(index, "<", f"{index} lineend")
        self.choose(
            self._selected() or (piece_at(self.source, self._offset(index)) if is_on_text else None)
        )

    def _on_key(self, _: object) -> None:
        self.choose(self._selected())

    def _put_away(self) -> str | None:
        """Esc goes on to close a dialog only if the choice was not showing."""
        was_showing = self.piece
        self.tag_remove("sel", "1.0", "end")
        self.choose(None)
        return "break" if was_showing else None

    def _on_scroll(self, scrolled: str, *fractions: float) -> None:
        self.tk.call(scrolled, *fractions)
        self._place_choice()

    def _place_choice(self) -> None:
        """Put the choice after the piece's line or, where there is no room, at the box's edge."""
        index = self._index(self.piece.stop) if self.piece else ""
        if not (index and (box := self.bbox(index))):
            return self.choice.place_forget()
        width, height = self.choice.winfo_reqwidth(), self.choice.winfo_reqheight()
        room = self.winfo_width() - width - em(self), self.winfo_height() - height
        end = self.bbox(f"{index} lineend")
        if end and end[1] == box[1] and end[0] + em(self) <= room[0]:
            x, y = end[0] + em(self), box[1] + (box[3] - height) // 2
        else:  # and not under the piece, where a click that is meant for the next line would hit it
            x, y = room[0], room[1] - em(self, 0.3) if box[1] + box[3] < room[1] else 0
        return self.choice.place(x=max(0, x), y=max(0, min(y, room[1])), bordermode="outside")

    def _say(self, name: str) -> None:
        piece = self.piece
        self.choose(None)
        self.focus_set()
        self.tag_remove("sel", "1.0", "end")
        if piece and self._on_say:
            self._on_say(Span(_PARTS[name], piece.start, piece.stop))


class SourceView(SourceText):
    """A source that is not typed in. Arrow keys go from piece to piece, and Tab to the choice."""

    def __init__(self, parent: tk.Misc, on_say: Callable[[Span], object]) -> None:
        super().__init__(parent, on_say, has_border=False, wrap="none", font="TkFixedFont")
        self.configure(width=1, height=1, cursor="arrow", takefocus=True, state="disabled")
        self._at = Span("other", 0, 0)
        bind_keys(self, {key: partial(self._step, sum(way)) for key, way in ARROW_KEYS.items()})

    def show(self, source: Source) -> None:
        if is_new := source.text != self.source.text:
            self._at = Span("other", 0, 0)
            self.choose(None)
        if source != self.source:
            self.configure(state="normal")
            self._delete_remarks()
            if is_new:
                self._fill(source)
            self.tint(source)
            self._add_remarks(source.spans)
            self.configure(state="disabled")
        if is_new and source.spans:
            line = self._index(min(span.start for span in source.spans))
            self.yview(f"{line} - 8 lines")  # unlike `see`, this works before it is drawn

    def choose(self, piece: Span | None) -> None:
        self._at = piece or self._at
        super().choose(piece)

    def _on_key(self, _: object) -> None:
        """Keys only move the choice here, and do not put it away."""

    def _step(self, way: int) -> None:
        if piece := piece_after(self.source, self._at.stop if way > 0 else self._at.start - 1, way):
            self.tag_remove("sel", "1.0", "end")
            self.see(self._index(piece.stop))
            self.choose(piece)

    def _fill(self, source: Source) -> None:
        """Write the text with a sliver of a line under each, so that tints do not run together."""
        starts = line_offsets(source.text)
        in_grid = {bisect(starts, span.start) - 1 for span in source.spans if span.role == "grid"}
        gaps = ["" if {at, at + 1} <= in_grid else "\n" for at in range(len(starts))]
        self._rows = list(accumulate((1 + len(gap) for gap in gaps), initial=1))
        self.delete("1.0", "end")
        lines = zip(source.text.splitlines(), gaps, strict=False)
        self.insert(
            "end", "", "", *(part for line, gap in lines for part in (f"{line}\n", "", gap, "gap"))
        )
        self.delete(f"{self._rows[len(starts) - 2]}.end", "end")
        self.tag_configure("gap", font=("TkFixedFont", -em(self, 0.2)), spacing1=0, spacing3=0)

    def _delete_remarks(self) -> None:
        while ends := self.tag_nextrange("remark", "1.0"):
            self.delete(*ends)

    def _add_remarks(self, spans: Sequence[Span]) -> None:
        """Name the title, the grid and the clues, after the first of each that ends its line."""
        for role in ("title", "grid", "clue"):
            ends = sorted(span.stop for span in spans if span.role == role)
            after = (
                at for at in ends if not letters(self.source.text[at : at + 99].partition("\n")[0])
            )
            for at in islice(after, 1):
                self.insert(f"{self._index(at)} lineend", f"   {role}", "remark")
