"""The layouts of spreadsheets and flash-card exports."""

from collections.abc import Callable

from wordsearch.text.training.banks import Layout, Section
from wordsearch.text.training.clues import Clues, dictionary_notes
from wordsearch.text.training.marking import (
    annotation,
    as_table,
    emphasis,
    entry,
    sounds,
    variations,
)
from wordsearch.text.training.writer import Writer

_DELIMITERS = {",": 9, "\t": 8, "|": 5, ";": 2.5, ", ": 2.5, " ": 1.5}


def table(writer: Writer) -> Section:
    """Columns of words and clues, and of anything else that people keep beside them."""
    clues, delimiter = Clues(writer, 0.35), writer.weighted(_DELIMITERS)
    has_head = writer.maybe(0.95 if delimiter == "|" else 0.5)
    if clues.kind == "synonym" and not has_head and delimiter in "\t ":
        clues.kind = "definition"  # or it would be just a bank in two columns
    style, remark = emphasis(writer, 0.4 if delimiter == "|" else 0.02), annotation(writer, 0.07)
    empty_share, line_break = writer.choice([0] * 8 + [0.15, 0.5]), writer.some(0.04, "\n")
    kinds, numbers = [writer.word() for _ in range(3)], iter(range(writer.randint(0, 1), 9999))
    part, varied = writer.some(0.06, "(%s) "), variations(writer)

    def clue_cell(text: str) -> str:
        cell = part % writer.stock("grammar", "en") + clues(text) if part else clues(text)
        is_broken = line_break and delimiter in ",\t" and writer.maybe(0.3)
        return (
            ""
            if writer.maybe(empty_share)
            else cell.replace(" ", line_break, 1)
            if is_broken
            else cell
        )

    columns: list[tuple[str, Callable[[str], str]]] = [
        ("word-column", lambda text: style(varied(text)) + remark()),
        ("clue-column", clue_cell),
    ]
    if has_head and writer.maybe(0.15):
        del columns[1]
    elif writer.maybe(0.12) and (writer.has_grid or (clues.is_long and writer.phrase_share < 0.5)):
        columns.reverse()
    slashes = writer.choice(["/%s/", "[%s]", "%s"] if has_head else ["/%s/", "[%s]"])
    others: list[tuple[str, Callable[[str], str], list[int]]] = [
        ("grammar-column", lambda _: writer.stock("grammar", "en"), [1, 1, 9]),
        ("sound-column", lambda _: slashes % sounds(writer), [1, 1, 9]),
        ("example-column", writer.sentence, [9]),
        (
            "example-column",
            lambda _: writer.choice([writer.sentence(), writer.definition(), writer.entry()]),
            [9],
        ),
        ("example-column", lambda text: writer.some(0.6, dictionary_notes(writer, text, 3)), [9]),
        (
            "number-column",
            lambda _: f"2024-05-{writer.randint(10, 30)} 09:{writer.randint(10, 59)}",
            [0, 9],
        ),
        ("related-column", lambda _: f"{writer.word()}, {writer.word()}", [9]),
        ("related-column", lambda text: text + writer.choice(["s", "e", "en"]), [9]),
        ("example-column", lambda text: f"*{writer.sentence(text)}* ({writer.sentence()})", [9]),
        ("number-column", lambda _: str(writer.randint(1, 999)), [9]),
        ("kind-column", lambda _: writer.choice(kinds), [0, 9, 9]),
        ("number-column", lambda _: str(next(numbers)), [0]),
    ]
    other_share = writer.choice([0, 0, 0.15, 0.4] if has_head else [0, 0, 0, 0.2])
    for name, cell, places in others:
        if writer.maybe(other_share):
            columns.insert(writer.choice(places), (name, cell))
    head = _column_names(writer, [name for name, _ in columns], clues)
    repeats = 2 if len(columns) == 2 and has_head and writer.maybe(0.04) else 1

    def section(entries: list[str]) -> list[str]:
        rows = [[cell(text) for _, cell in columns] for text in entries]
        if repeats > 1:
            rows = [
                [cell for row in rows[at : at + 2] for cell in row] for at in range(0, len(rows), 2)
            ]
        return as_table(writer, [head * repeats] * has_head + rows, delimiter, has_head)

    return section


def flash_cards(writer: Writer) -> Section:
    """An export of Anki, with its settings and markup, or of Quizlet on one line."""
    clues = Clues(writer, 0.5)
    if writer.maybe(0.25):
        inner, outer = writer.choice(
            [(",", ";"), ("\t", ";"), (" - ", "; "), (":", ","), ("=", ";")]
        )
        return lambda entries: [
            outer.join(entry(text) + inner + clues(text).replace(outer[0], "") for text in entries)
        ]
    before = writer.choice(
        [[], [], [], ["deck"], ["notetype", "deck"], ["guid", "notetype", "deck"]]
    )
    is_html, deck, tags = (
        writer.maybe(0.5),
        writer.phrase("theme"),
        [writer.word(), writer.word(), ""],
    )
    settings = ["#separator:tab", f"#html:{str(is_html).lower()}"]
    settings += [f"#{name} column:{number}" for number, name in enumerate(before, 1)]
    settings += [f"#tags column:{len(before) + 3}"] * writer.maybe(0.6)
    front = writer.choice(
        ["%s", "%s", "<b>%s</b>", "<div>%s</div>", "%s [sound:a1.mp3]", "%s&nbsp;"]
    )
    back, has_sounds = writer.choice(["%s", "%s<br>", "<div>%s</div>"]), writer.maybe(0.2)
    further = writer.choice([0, 0, 0, 1, 3])

    def row(text: str) -> str:
        known = {
            "guid": writer.name()[:3] + "#7q" + writer.name()[:3],
            "notetype": "Basic",
            "deck": deck,
        }
        cells = [front % entry(text), back % clues(text)] if is_html else [entry(text), clues(text)]
        cells[1:1] = [
            writer.choice(["[%s]", "/%s/", '"n. [%s]"', "美 [%s]"]) % sounds(writer)
        ] * has_sounds
        notes = (
            writer.some(0.8, dictionary_notes(writer, text, writer.choice([2, 6, 20])))
            for _ in range(further)
        )
        return "\t".join([*map(known.__getitem__, before), *cells, *notes, writer.choice(tags)])

    heading = settings if before or writer.maybe(0.6) else []
    return lambda entries: [*heading, *map(row, entries)]


def _column_names(writer: Writer, kinds: list[str], clues: Clues) -> list[str]:
    renamed = {"clue-column": "example-column"} if clues.kind == "sentence" else {}
    if clues.kind == "translation" and "clue-column" in kinds and writer.maybe(0.65):
        renamed = dict.fromkeys(("word-column", "clue-column"), "language")
    names = [writer.phrase(renamed.get(kind, kind)) for kind in kinds]
    if len(kinds) > 1 and writer.maybe(0.15):  # named for their subject
        names = [writer.word().title() if writer.maybe(0.7) else name for name in names]
    if kinds[0] == "number-column" and writer.maybe(0.25):
        names[0] = ""
    return list(map(writer.choice([str.lower, writer.recased(0.2), str]), names))


TABLES: dict[Layout, float] = {table: 17, flash_cards: 3}
"""How often each is chosen."""
