"""Invented handouts: a list in some layout, amid a title, headings, instructions and footers."""

from collections.abc import Callable

from wordsearch.text.training.banks import BANKS, one_to_a_line
from wordsearch.text.training.glossaries import GLOSSARIES
from wordsearch.text.training.marking import GRID, entry, in_rows, item_markers, title, wrapped
from wordsearch.text.training.tables import TABLES, table
from wordsearch.text.training.writer import Writer

_Block = list[str]
"""Lines that stay together. Blank lines may part one block from the next."""
_LENGTHS = {(1, 3): 5, (4, 7): 38, (8, 14): 42, (15, 30): 13, (31, 90): 2}
_GLOSSARY_SHARE_WITH_GRID = 0.3  # of what it is without one


def handout(writer: Writer) -> str:
    """The marked text of one."""
    writer.has_grid = writer.maybe(0.45)
    scale = _GLOSSARY_SHARE_WITH_GRID if writer.has_grid else 1
    layout = writer.weighted(
        BANKS | {one: scale * weight for one, weight in (GLOSSARIES | TABLES).items()}
    )
    total = writer.randint(*writer.weighted(_LENGTHS))
    total = total if layout in BANKS else min(total, 20)  # which would be slow to learn from
    page = _Page(writer, is_export=layout in TABLES and writer.maybe(0.65))
    section = layout(writer)
    entries = writer.entries(total)
    if writer.has_grid and layout is one_to_a_line and writer.maybe(0.03):
        entries = [str(writer.randint(100, 999_999)) for _ in entries]
    if layout is table and writer.maybe(0.015):
        entries = []  # only a heading
    top, body = page.top(), page.body(section, entries)
    if layout is one_to_a_line and writer.maybe(0.07):  # one column of a spreadsheet
        name = writer.choice([str.lower, writer.recased(0.2)])(
            writer.choice(["Word", writer.phrase("word-column")])
        )
        top, body = [], [[name, *map(entry, entries)]]
    if writer.maybe(0.08 if writer.has_grid else 0.004):  # the words are left to the puzzler
        body, entries = [page.clues()] * writer.maybe(0.75), []
    bottom = page.bottom(entries)
    if not writer.has_grid:
        return page.joined([*top, *body, *bottom])
    grid = [[GRID], page.rows_of_key(entries) if writer.maybe(0.015) else []]
    if top and writer.maybe(0.03):  # in a book, the key to the puzzle before
        top = [[writer.phrase("answers"), ""], *top]
    orders = [[*top, *grid, *body, *bottom]] * 6 + [[*top, *body, *grid, *bottom]] * 3
    return page.joined(writer.choice([*orders, [*top, *body, *bottom, *grid]]))


class _Page:
    """All that stands round a list, in one style."""

    def __init__(self, writer: Writer, is_export: bool) -> None:
        self._writer = writer
        self._fullness = 0 if is_export else writer.choice([0, 0, 0.3, 0.6, 1, 1, 1.5])
        self._is_markdown, self._has_title = writer.maybe(0.25), False
        self._is_empty = True
        self._width = writer.choice([60, 80, 95, 9999, 9999])

    def top(self) -> list[_Block]:
        writer = self._writer
        self._has_title = writer.maybe(0.7 * self._fullness + (0.12 if writer.has_grid else 0.05))
        heads = [self._title() if self._has_title else [], self._lines(0.2, "name")]
        writer.shuffle(heads)
        blocks = [
            self._some(0.04, self._settings),
            *heads,
            self._lines(0.1, "detail"),
            self._lines(0.06, "about"),
        ]
        if writer.has_grid:
            blocks.append(self._some(0.12, lambda: [self._heading(writer.phrase("grid-heading"))]))
        blocks += [self._lines(0.05, "greeting"), self._some(0.16, self._prose)]
        blocks += [self._some(0.04, self._prose), self._lines(0.33, "instruction")]
        blocks += [self._some(0.03, self._steps), self._lines(0.05, "instruction")]
        blocks += [[self._size()] * writer.maybe(0.08 if writer.has_grid else 0.025)]
        self._is_empty = not any(blocks) and not writer.has_grid
        return blocks

    def body(self, section: Callable[[list[str]], _Block], entries: list[str]) -> list[_Block]:
        writer = self._writer
        has_sections = len(entries) > 4 and writer.maybe(0.17 if self._fullness else 0.03)
        if not has_sections:
            heading = [self._heading(writer.phrase("heading"))] * self._maybe(0.45)
            heading += [str(len(entries))] * writer.maybe(0.03 if writer.has_grid else 0.008)
            return (
                [heading, section(entries)] if writer.maybe(0.3) else [heading + section(entries)]
            )
        cuts = sorted(
            writer.sample(range(2, len(entries) - 1), min(writer.randint(1, 3), len(entries) - 3))
        )
        form, kind = self._section_form(), writer.weighted({"section": 12, "instruction": 1})
        is_apart, has_first = writer.maybe(0.7 if self._is_markdown else 0.15), writer.maybe(0.85)
        about_kind = writer.some(0.15, "instruction", "about", "about", "prose")
        series = writer.phrase("section").rstrip("0123456789")
        blocks = []
        for number, (start, stop) in enumerate(zip([0, *cuts], [*cuts, None], strict=True), 1):
            name = f"{series}{number}" if series.endswith(" ") else writer.phrase(kind)
            is_title = self._is_empty and number == 1 and kind == "section"
            heading = [(form % (title(name) if is_title else name)).replace("$n", str(number))]
            about = [*[""] * is_apart, writer.phrase(about_kind)] if about_kind else []
            heading = (heading + about) * (has_first or number > 1)
            blocks.append(
                [""] * writer.maybe(0.85) + heading + [""] * is_apart + section(entries[start:stop])
            )
        return blocks

    def bottom(self, entries: list[str]) -> list[_Block]:
        writer = self._writer
        has_key = entries and writer.has_grid and writer.maybe(0.07)
        return [
            self._some(0.08 if writer.has_grid else 0.04, self.clues),
            self._some(0.04, self._steps),
            self._some(0.03, lambda: [self._heading(writer.phrase("clues")), *self._steps()]),
            self._lines(0.07, "instruction"),
            self._some(0.07, self._prose),
            self._some(0.04, lambda: [writer.phrase("farewell"), writer.phrase("person")]),
            self._answer_key(entries) if has_key else [],
            self.rows_of_key(entries) if writer.has_grid and writer.maybe(0.025) else [],
            self._lines(0.33, "footer"),
            self._lines(0.04, "footer"),
            self._some(0.04 * writer.has_grid, self._next_page),
        ]

    def clues(self) -> _Block:
        """Clues or exercises that have no words of their own."""
        writer, marker = self._writer, item_markers(self._writer, 0.9)

        def brief() -> str:
            return " ".join(writer.definition().split()[: writer.choice([1, 2, 3, 3, 4, 6, 9])])

        kinds: list[Callable[[], str]] = [writer.definition, writer.sentence]
        kinds.append(lambda: writer.sentence("_______"))
        kind = writer.choice(kinds + [brief] * 4 * writer.has_grid)
        ending = writer.some(0.5, " ________", " (5)", " (4, 6)", "\t", "\t")
        lines = [marker() + kind() + ending for _ in range(writer.randint(3, 7))]
        if writer.maybe(0.35):
            lines = ["\t".join(row) for row in in_rows(lines, 2, writer.maybe(0.7))]
        return [self._heading(writer.phrase("clues")), *[""] * writer.maybe(0.4), *lines]

    def joined(self, blocks: list[_Block]) -> str:
        writer = self._writer
        blank_share = writer.choice([1, 1, 1] if self._is_markdown else [0, 0.5, 0.8, 1, 1])
        lines: list[str] = []
        for block in filter(None, blocks):
            if lines and writer.maybe(blank_share):
                lines += writer.choice([[""]] * 12 + [["", ""], ["", "---", ""], ["#"], ["=" * 9]])
            lines += block
        indent, padding = (
            writer.some(0.03, "  ", "    ", "\t"),
            writer.some(0.02, ",", ",,,", "\t\t"),
        )
        between = writer.choice(["\n"] * 24 + ["\n\n", "\n\n\n"])
        lines = "\n".join(lines).split("\n")
        return between.join(line if line == GRID else indent + line + padding for line in lines)

    def _maybe(self, share: float) -> bool:
        return self._writer.maybe(share * self._fullness)

    def _some(self, share: float, block: Callable[[], _Block]) -> _Block:
        return block() if self._maybe(share) else []

    def _lines(self, share: float, kind: str) -> _Block:
        writer = self._writer
        form = writer.choice(["%s"] * 25 + ["# %s", "*%s*", "// %s", "(%s)", "> %s", "**%s**"])
        case = writer.recased(0.12)
        return self._some(share, lambda: [form % case(writer.phrase(kind))])

    def _title(self) -> _Block:
        writer = self._writer
        text = writer.recased(0.4)(writer.phrase("title"))
        if writer.maybe(0.2):  # one that only the grid, its case or a break tells from an entry
            text = " ".join(writer.word() for _ in range(writer.choice([1, 1, 2])))
            text = writer.choice([str.upper, str.title, str.title, writer.in_own_case])(text)
        if writer.maybe(0.015):
            text = " ".join(text.upper())
        if self._is_markdown:
            return [
                writer.choice(["# %s"] * 6 + ["## %s", "### %s", "**%s**", "# 🐝 %s", "## **%s**"])
                % title(text)
            ]
        forms = ["%s"] * 30 + [
            "%s:",
            "%s:",
            "Title: %s",
            "Theme: %s",
            "== %s ==",
            "*** %s ***",
            "[%s]",
        ]
        forms += [f"{writer.phrase('answers')}: %s"] * 3 * writer.has_grid
        line = writer.choice([*forms, "        %s", "%s,", "%s,,", '"%s"', "%s\t"]) % title(text)
        return [line, *[writer.choice("=-") * len(text)] * writer.maybe(0.08)]

    def _heading(self, text: str) -> str:
        writer = self._writer
        text = writer.recased(0.35)(text)
        text = " ".join(text.upper()) if writer.maybe(0.015) else text
        if self._is_markdown:
            return writer.choice(["## %s", "## %s", "### %s", "**%s**", "**%s:**", "%s:"]) % text
        return (
            writer.choice(["%s", "%s:"] * 9 + [":%s:", "--- %s ---", "%s :", "[%s]", "# %s"]) % text
        )

    def _section_form(self) -> str:
        if self._is_markdown:
            return self._writer.choice(
                ["## %s", "## %s", "### %s", "**%s**", "## $n. %s", "#### %s"]
            )
        forms = (
            ["%s"] * 6 + ["%s:"] * 5 + ["[%s]", "# %s", "-- %s --", "$n - %s", "$n. %s", "// %s"]
        )
        return self._writer.choice(forms)

    def _prose(self) -> _Block:
        sentences = (self._writer.sentence() for _ in range(self._writer.choice([1, 2, 3, 5])))
        return wrapped(" ".join(sentences), self._width)

    def _steps(self) -> _Block:
        marker = item_markers(self._writer, 1)
        kinds = ["instruction", "instruction", "task"]
        return [
            marker() + self._writer.phrase(self._writer.choice(kinds))
            for _ in range(self._writer.randint(1, 3))
        ]

    def _settings(self) -> _Block:
        """What a program puts at the top of a file."""
        writer = self._writer
        if writer.maybe(0.25):
            return [writer.choice(["sep=,", "```text", "NO_WRAP", "<!-- generated -->", "#!words"])]
        keys = writer.sample(
            ["tags", "date", "layout", "weight", "draft", "author", "lang", "id"], 3
        )
        values = [
            writer.word(),
            "2024-05-01",
            "false",
            "3",
            f'["{writer.word()}"]',
            f"[{writer.word()}, {writer.word()}]",
        ]
        lines = [f"{key}: {writer.choice(values)}" for key in keys]
        quote = writer.some(0.5, '"')
        return ["---", f"title: {quote}{title(writer.phrase('title'))}{quote}", *lines, "---"]

    def _size(self) -> str:
        forms = (
            ["%d %d"] * 4 + ["%dx%d"] * 2 + ["%d x %d", "%d,%d", "%d\n%d", "Rows: %d\nColumns: %d"]
        )
        side = self._writer.randint(4, 20)
        return self._writer.choice([*forms, "Size: %dx%d", "1\n\n%d %d"]) % (side, side)

    def _next_page(self) -> _Block:
        """The top of the key or of the next puzzle."""
        writer = self._writer
        lead = writer.some(0.7, writer.phrase("answers") + writer.choice([": ", " : ", " - "]))
        return [*self._lines(0.4, "name"), lead + writer.phrase("title")]

    def rows_of_key(self, entries: list[str]) -> _Block:
        """A key's grid, which was not taken for one."""
        writer = self._writer
        filler, between = writer.choice(".+-*"), writer.choice([" ", " ", ""])
        cells = [*"".join(entries).replace(" ", "").upper(), *filler * writer.randint(20, 200)]
        rows = (writer.choices(cells, k=14) for _ in range(writer.randint(3, 12)))
        case = writer.recased(0.5)
        return [case(between.join(row)) for row in rows]

    def _answer_key(self, entries: list[str]) -> _Block:
        writer = self._writer
        forms = ["%s E @ (%d, %d)", "%s (%d,%d)", "%s: row %d, column %d, across", "%s %d %d"]
        form, way = writer.choice(forms), writer.choice([1, 1, -1])
        places = [
            form % (text.upper()[::way], writer.randint(1, 15), writer.randint(1, 15))
            for text in entries
        ]
        heading = writer.phrase("answers") + writer.some(0.7, ":")
        if form == forms[0]:
            return wrapped(f"{heading.rstrip(':')}: {', '.join(places)}", self._width)
        return [heading, *places]
