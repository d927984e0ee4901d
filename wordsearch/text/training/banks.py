"""The layouts of words alone. Each gives a function that lays out one section's entries."""

from collections.abc import Callable

from wordsearch.text.training.marking import (
    aligned,
    annotation,
    as_table,
    clue,
    emphasis,
    entry,
    in_rows,
    item_markers,
    variations,
    wrapped,
)
from wordsearch.text.training.writer import Writer

Section = Callable[[list[str]], list[str]]
"""From some entries to their marked lines."""
Layout = Callable[[Writer], Section]


def one_to_a_line(writer: Writer) -> Section:
    marker, style = item_markers(writer, 0.5), emphasis(writer, 0.06)
    remark, varied = annotation(writer, 0.07), variations(writer)
    ending = writer.some(0.1, ",", ",", ";", ".", " ________", "  ", ": ______", ",,", "\t", ":")
    slip_share = writer.choice([0] * 6 + [0.1])

    def line(text: str) -> str:
        own = style(varied(text)) + remark()
        if writer.maybe(slip_share):
            label = writer.choice([writer.phrase("section"), "Bonus", "Challenge word", "Key"])
            slips = [f"{own}, {entry(writer.entry())}", f"{label}: {own}", f" {own}", f"{own} ✓"]
            own = writer.choice(
                [*slips, f"{own} ({clue(writer.word())})", f"{own} - {clue(writer.definition())}"]
            )
        return marker() + own + ending

    blank_share = writer.choice([0] * 9 + [0.1])
    return lambda entries: [line(text) + writer.some(blank_share, "\n") for text in entries]


def with_numbers(writer: Writer) -> Section:
    """A count after each word, or its place as a generator gives that."""
    forms = ["%(word)s(%(x)d,%(y)d,%(way)s)", "%(word)s (%(x)d, %(y)d, %(way)s)", "%(word)s,%(x)d"]
    forms += ["[%(x)d:%(y)d-%(y)d:%(x)d]%(word)s", "%(word)s %(way)s @ (%(x)d, %(y)d)"]
    forms += ["%(word)s\t%(x)d%(y)d", "%(word)s %(x)d%(y)d", "%(word)s: row %(x)d, column %(y)d"]
    form = writer.choice([*forms, "%(word)s %(x)d %(y)d %(way)s", "%(word)s: %(x)d"])
    head = ["(Over,Down,Direction)"] * (form in forms[:2] and writer.maybe(0.7))

    def line(text: str) -> str:
        x, y, way = (
            writer.randint(1, 15),
            writer.randint(1, 15),
            writer.choice(["N", "E", "SW", "NE", "S"]),
        )
        return form % {"word": entry(text), "x": x, "y": y, "way": way}

    return lambda entries: [*head, *map(line, entries)]


def in_columns(writer: Writer) -> Section:
    marker, across = item_markers(writer, 0.35), writer.choice([2, 2, 3, 3, 3, 4, 4, 5, 6])
    is_down_first, gap = writer.maybe(0.5), writer.randint(1, 12)
    delimiter = writer.weighted({" ": 8, "\t": 5, ",": 2, "|": 1, ";": 0.3, "   ": 2, "\t\t": 0.5})
    if delimiter in ",;|\t" and across == 2 and not writer.has_grid and writer.language != "en":
        across = 3  # since two would be a word and its translation

    def section(entries: list[str]) -> list[str]:
        markers = [marker() for _ in entries]
        cells = [mark + entry(text) for mark, text in zip(markers, entries, strict=True)]
        rows = in_rows(cells, across, is_down_first)
        if delimiter == " ":
            is_marked = bool(markers[0])
            is_run = is_marked and gap > 9
            return (
                [" ".join(row) for row in rows]
                if is_run
                else aligned(rows, max(gap, 2 - is_marked))
            )
        return as_table(writer, rows, delimiter, False)

    return section


def in_a_run(writer: Writer) -> Section:
    separators = {", ": 14, ",": 3, "; ": 1.5, ";": 1, " - ": 1, " | ": 0.7, " / ": 0.7, " • ": 0.7}
    separator = writer.weighted(
        separators | {"、": 0.3, "  ": 1, " · ": 0.3, ". ": 0.2, " , ": 0.2}
    )
    style, width = emphasis(writer, 0.08), writer.choice([30, 45, 60, 80, 9999, 9999, 9999])
    is_sentence = separator == ", " and writer.maybe(0.25)
    per_line = writer.choice([0, 0, 0, 0, 3, 4, 4, 5, 6])

    def section(entries: list[str]) -> list[str]:
        items = [style(entry(text)) for text in entries]
        if per_line and not is_sentence:
            ending = writer.some(0.3, separator.rstrip())
            return [separator.join(row) + ending for row in in_rows(items, per_line, False)]
        if is_sentence and len(items) > 2 and writer.page_language == "en" and writer.maybe(0.6):
            items[-2:] = [items[-2] + writer.choice([" and ", ", and "]) + items[-1]]
        slips = (
            separator if writer.maybe(0.985) else writer.choice([",", ". ", ", "]) for _ in items
        )
        text = "".join(slip + item for slip, item in zip(["", *slips], items, strict=False))
        lead = writer.phrase("lead-in") + " " if is_sentence or writer.maybe(0.1) else ""
        return wrapped(lead + text + writer.some(0.7 if is_sentence else 0.1, "."), width)

    return section


def parted_by_spaces(writer: Writer) -> Section:
    """Only a grid can show a phrase here, or that lines of two words are no phrases."""
    writer.phrase_share = writer.choice([0, 0.1, 0.3]) if writer.has_grid else 0
    per_line = writer.choice([4, 5, 5, 6, 8, 10, 999, 999, 999] + [2, 3, 0] * writer.has_grid)
    lead = writer.some(0.08, writer.phrase("heading") + ": ", "# ")

    def section(entries: list[str]) -> list[str]:
        items = [entry(text) for text in entries if writer.has_grid or " " not in text] or [
            entry("x")
        ]
        if not per_line:  # as in a list that was pasted together
            return ["".join(item + writer.choice("  \n\n\n;,") for item in items).rstrip()]
        return [
            lead * (not at) + " ".join(row)
            for at, row in enumerate(in_rows(items, per_line, False))
        ]

    return section


def in_groups(writer: Writer) -> Section:
    """A line for each group of words, after its name."""
    sign, separator = writer.choice(
        [(": ", ", ")] * 6
        + [(" - ", ", "), (":", ","), ("\t", ", "), (": ", "; "), (" = ", ", ")]
        + [(": ", " ")] * (not writer.phrase_share)
    )
    marker, style = item_markers(writer, 0.25), emphasis(writer, 0.15)
    has_names = writer.maybe(0.9)  # or else the letters that the words share

    def section(entries: list[str]) -> list[str]:
        lines = []
        while entries:
            size = writer.randint(2, 7)
            group, entries = entries[:size], entries[size:]
            name = marker() + style(
                writer.phrase("section").replace(":", "") if has_names else writer.word()[:2]
            )
            lines.append(name + sign + separator.join(map(entry, group)))
        return lines

    return section


def under_kinds(writer: Writer) -> Section:
    """A table with a kind of word to each column, or to each row."""
    delimiter, across = writer.choice([",", ",", "\t", "|", " "]), writer.randint(2, 5)

    def section(entries: list[str]) -> list[str]:
        rows = in_rows(list(map(entry, entries)), across + 1, False)
        if writer.maybe(0.6):
            series = writer.some(0.4, "Week", "List", "Group", "Level", "Column")
            head = [
                f"{series} {n}" if series else writer.phrase("section")
                for n in range(1, across + 2)
            ]
            head = list(map(writer.recased(0.3), head))
            return as_table(writer, [head, *rows], delimiter, True)
        numbered = [f"Word {number}" for number in range(1, across + 2)]
        head = [writer.phrase("kind-column"), *writer.choice([["Words"], ["words"], numbered])]
        is_joined = len(head) == 2 and writer.maybe(0.4)
        rows = [
            [writer.phrase("section"), *([", ".join(row)] if is_joined else row)] for row in rows
        ]
        return as_table(writer, [head, *rows], delimiter, True)

    return section


def in_code(writer: Writer) -> Section:
    quote, name = writer.choice("\"'"), writer.choice(["words", "WORDS", "wordList", writer.word()])
    opening = writer.choice(
        [f"{name} = [", f"const {name} = [", "[", f"var {name} = [", f"{name}: ["]
    )

    def section(entries: list[str]) -> list[str]:
        items = [quote + entry(text) + quote for text in entries]
        if writer.maybe(0.4):
            return [opening + ", ".join(items) + "]" + writer.some(0.3, ";")]
        rows = in_rows(items, writer.choice([1, 1, 4, 6]), False)
        return [opening, *("    " + ", ".join(row) + "," for row in rows), "]"]

    return section


def dictated(writer: Writer) -> Section:
    """A spelling test, which says each word, uses it in a sentence and says it again."""
    marker, style = item_markers(writer, 0.7), emphasis(writer, 0.3)
    lead, between = (
        writer.some(0.5, writer.phrase("dictation") + " "),
        writer.choice([" ", "\n", "\n\n"]),
    )
    label = writer.some(0.4, "Word", "Question", "Number", "Spelling")
    is_repeated = writer.maybe(0.7)

    def item(number: int, text: str) -> str:
        said = [f"{lead}{style(entry(text))}.", clue(writer.sentence(text))]
        start = f"{label} {number}: " if label else marker()
        return start + between.join(said + [f"{lead}{style(text)}."] * is_repeated) + between[1:]

    return lambda entries: [item(*pair) for pair in enumerate(entries, 1)]


BANKS: dict[Layout, float] = {
    one_to_a_line: 30,
    in_columns: 13,
    in_a_run: 11,
    parted_by_spaces: 7,
    in_groups: 2.5,
    under_kinds: 2.5,
    with_numbers: 2,
    in_code: 1.2,
    dictated: 1.2,
}
"""How often each is chosen."""
