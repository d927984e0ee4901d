"""Examples to learn from: marked text with its answers, its grid, and the true tag of each word."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from wordsearch.common.dictionary import is_english
from wordsearch.common.spelling import letters
from wordsearch.common.work import unwatched
from wordsearch.grid import Grid
from wordsearch.text.bits import WordSavings
from wordsearch.text.lines import Line, as_lines, as_rows
from wordsearch.text.tagger import Tag
from wordsearch.text.tokens import TokenLine, ask_grid, tokenize
from wordsearch.text.training.handouts import handout
from wordsearch.text.training.marking import GRID, MARKS, unmarked
from wordsearch.text.training.writer import Writer, like

LISTS = Path(__file__).with_name("lists")
_TAG_OF_MARK = {"{": Tag.ENTRY, "«": Tag.CLUE, "‹": Tag.TITLE}
_ARTICLE = re.compile(r"(?i)\{(el|l[ae]s?|los|un[ae]?|der|die|das|il|het) (?=\w+\})")
_WRITTEN_SHARE, _BORROWING_SHARE = 0.3, 0.25
_MISSING = "~"  # opens an entry that the grid must lack


class Example(NamedTuple):
    """A marked text, with its grid if it has one."""

    marked: str
    grid: Grid | None = None

    @property
    def text(self) -> str:
        return unmarked(self.marked)

    def answers(self, marks: str) -> list[str]:
        """All that stands between a pair of marks, such as the entries for `{}`."""
        found = re.findall(f"(?s){marks[0]}(.*?){marks[1]}", self.marked)
        return [" ".join(text.split()) for text in found]

    def sides(self) -> tuple[list[Line], list[Line]]:
        """The example's lines above the grid and below it, as the reader would get them."""
        if not self.grid:
            return as_lines(self.text), []
        lines = as_rows(self.text, unwatched)
        at = next((at for at, line in enumerate(lines) if line.text == GRID), len(lines))
        return lines[:at], lines[at + 1 :]

    def tagged(self) -> tuple[list[TokenLine], list[Tag]]:
        """The example's words, and the true tag of each."""
        lines = tokenize(*self.sides())
        if self.grid:
            ask_grid(lines, WordSavings(self.grid))
        opened: list[tuple[Tag, int]] = []  # for each character, its tag and where that opened
        tag, start = Tag.OTHER, 0
        for at, char in enumerate(self.marked):
            if char in MARKS:
                tag, start = _TAG_OF_MARK.get(char, Tag.OTHER), at
            else:
                opened.append((tag, start))
        own = [opened[token.start] for line in lines for token in line.tokens]
        return lines, [
            Tag.MORE if this == before and this[0] is Tag.ENTRY else this[0]
            for before, this in zip([None, *own], own, strict=False)
        ]


@cache
def written_lists(*names: str) -> list[str]:
    """The marked lists in some files of `lists/`, or in all. A line of `====` parts them."""
    paths = [LISTS / name for name in names] or sorted(LISTS.glob("*.txt"))
    return [one for path in paths for one in path.read_text("utf-8").strip("\n").split("\n====\n")]


def invented(seed: int) -> Example:
    writer = Writer(seed)
    return with_any_grid(handout(writer), writer)


def for_learning(lists: Sequence[str], seed: int) -> Example:
    """An invented handout or a written list, often amid lines borrowed from other lists."""
    writer = Writer(seed)
    is_written = writer.maybe(_WRITTEN_SHARE)
    marked = _rewritten(writer.choice(lists), writer) if is_written else handout(writer)
    if writer.maybe(_BORROWING_SHARE):
        marked = _with_borrowed_lines(marked, lists, writer)
    return with_any_grid(marked, writer)


def _rewritten(marked: str, writer: Writer) -> str:
    """A written list with other words and clues, so that its layout is learnt, not its subject."""
    marked = _with_other_words(marked, " ".join(Example(marked).answers("{}")), writer)
    if writer.maybe(0.4):
        marked = re.sub(
            r"(?<=«)[A-Za-z]+(?: [a-z]+){3,}(?=[.,»])",
            lambda old: like(old[0], " ".join(re.findall(r"\w+", writer.definition("en")))),
            marked,
        )
    if writer.maybe(0.25):  # fewer entries
        marked = re.sub(
            r"(?m)(?<=\n)^.*\{.*\}[^«{\n]*(?:«.*».*)?\n(?=.*\{)",
            lambda line: writer.some(0.7, line[0]),
            marked,
        )
    return (
        with_place_for_grid(marked, writer) if GRID not in marked and writer.maybe(0.25) else marked
    )


def _with_other_words(marked: str, words: str, writer: Writer) -> str:
    """The text with some of these words changed, wherever they stand."""
    share = writer.choice([0, 0.5, 1])
    swaps = {
        word: writer.word("en") if is_english(word.upper()) else writer.name()
        for word in re.findall(r"\b[a-z]{4,}\b", words.lower().replace(GRID, ""))
        if writer.maybe(share) and word != GRID[1:-1]
    }
    return re.sub(
        r"\w+",
        lambda old: like(old[0], new) if (new := swaps.get(old[0].lower())) else old[0],
        marked,
    )


def _with_borrowed_lines(marked: str, lists: Sequence[str], writer: Writer) -> str:
    """A list under the lines that stand over another, and over those that stand under a third."""
    has_title = "‹" in marked
    head, tail = (writer.choice(lists).replace(GRID, "").split("\n") for _ in range(2))
    head = [
        line
        for line in takewhile(lambda line: not {*"{«"} & {*line}, head)
        if not (has_title and "‹" in line)
    ]
    tail = list(takewhile(lambda line: not {*"}»›"} & {*line}, reversed(tail)))[::-1]
    over, under = (
        _with_other_words("\n".join(lines), writer.some(0.5, " ".join(lines)), writer).strip("\n")
        for lines in (head, tail)
    )
    at = marked.find("\n", marked.index("‹")) + 1 if has_title else 0
    over += writer.choice(["\n", "\n\n", "\n\n"]) * bool(over)
    return marked[:at] + over + marked[at:] + writer.choice(["\n", "\n\n", "\n\n"]) + under


def with_place_for_grid(marked: str, writer: Writer) -> str:
    """A list with a grid at its end or, if it has no title, perhaps at its start."""
    is_first = "‹" not in marked and writer.maybe(0.6)
    return f"{GRID}\n\n{marked}" if is_first else f"{marked}\n\n{GRID}"


def with_any_grid(marked: str, writer: Writer) -> Example:
    """The example, with a grid that holds most of its entries if it has a place for one."""
    marked = unicodedata.normalize("NFC", marked)
    if GRID in marked and len(_ARTICLE.findall(marked)) > 2 and writer.maybe(0.4):
        marked = _ARTICLE.sub(r"\1 {", marked)  # the grid has the nouns alone
    example = Example(marked.replace("{" + _MISSING, "{"))
    if GRID not in marked:
        return example
    entries = [text for text in Example(marked).answers("{}") if not text.startswith(_MISSING)]
    missing_share = writer.weighted({0: 12, 0.08: 5, 0.25: 2, 0.6: 0.7, 0.95: 0.3})
    hidden = list(_hidden(entries, 0 if "{" + _MISSING in marked else missing_share, writer))
    hidden += example.answers("‹›") * writer.maybe(0.08)
    return example._replace(grid=_grid_of(list(map(letters, hidden)), writer))


def _hidden(entries: list[str], missing_share: float, writer: Writer) -> Iterator[str]:
    for text in entries:
        if not writer.maybe(missing_share):
            yield text
        elif writer.maybe(0.4):  # with a wrong letter
            at = writer.randrange(len(text))
            yield f"{text[:at]}Q{text[at + 1 :]}"


def _grid_of(words: list[str], writer: Writer) -> Grid:
    """A grid with each word across a row. The tagger is never told which way a word runs."""
    width = max(writer.choice([4, 6, 8, 10, 12, 15, 15, 20, 30]), *map(len, words), 0)
    width += writer.choice([0] * 99 + [150])
    alphabet = writer.choice(["".join(words), *["ABCDEFGHIJKLMNOPQRSTUVWXYZ"] * 2]) or "ETAOIN"
    writer.shuffle(words)
    rows = [""]
    for word in words:
        rows += [""] * (len(rows[-1]) + len(word) > width)
        rows[-1] += word + writer.choice(alphabet)
    rows += [""] * (width - len(rows))
    return Grid(
        "".join((row + "".join(writer.choices(alphabet, k=width)))[:width] for row in rows), width
    )
