"""What the layouts share: the marks for answers, item markers, columns and wrapped lines.

An example is text with each {entry}, «clue» and ‹title› marked. All else in it is other text.
"""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest

from wordsearch.text.training.writer import Writer

GRID = "[grid]"
"""The line that stands for an example's grid."""
MARKS = "{}«»‹›"
Style = Callable[[str], str]

_NUMBERS = {"#. ": 12, "#) ": 3, "(#) ": 1, "#-": 1, "# - ": 1, "# ": 2, "#\t": 1, "#.": 1}
_RARE_NUMBERS = [
    "#.\t",
    "#: ",
    "#.- ",
    "\\# ",
    "#.  ",
    "[#] ",
    "#、",
    "#- ",
    "No. # ",
    "4.2.# ",
    "#th ",
    "Q# ",
    "___ #. ",
    "#)",
]
_BULLETS = {"- ": 10, "* ": 4, "• ": 5, "☐ ": 1, "-": 1, "•\t": 1, "*   ": 1, "[ ] ": 1}
_RARE_BULLETS = ["- [ ] ", "- [x] ", "o\t", "o ", "___ ", "> ", "+ ", "– ", "→ ", "  - ", "·", "★ "]
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]


def entry(text: str) -> str:
    return f"{{{text}}}"


def clue(text: str) -> str:
    return f"«{text}»"


def title(text: str) -> str:
    return f"‹{text}›"


def unmarked(text: str) -> str:
    return re.sub(f"[{MARKS}]", "", text)


def item_markers(writer: Writer, share: float) -> Callable[[], str]:
    """A function that gives each next item's number or bullet, in that share of lists."""
    kinds = {
        writer.weighted({**_NUMBERS, **dict.fromkeys(_RARE_NUMBERS, 0.3)}): 10,
        writer.weighted({**_BULLETS, **dict.fromkeys(_RARE_BULLETS, 0.4)}): 9,
        writer.choice(["a. ", "a) ", "A. ", "(a) ", "A) ", "i. "]): 1,
    }
    form = writer.weighted(kinds) if writer.maybe(share) else ""
    numbers = iter(range(writer.choice([1] * 9 + [0, 11, 101]), 9999))
    digits = writer.choice([1] * 20 + [2])

    def marker() -> str:
        number = next(numbers)
        if form.startswith("i"):
            return form.replace("i", _ROMAN[(number - 1) % len(_ROMAN)])
        counted = re.sub(r"\b[aA]\b", lambda letter: chr(ord(letter[0]) + (number - 1) % 26), form)
        return counted.replace("#", str(number).zfill(digits)).replace("\\", "#")

    return marker


def emphasis(writer: Writer, share: float) -> Style:
    """A way to set an entry off, in that share of lists."""
    forms = {"**%s**": 12, "*%s*": 2, '"%s"': 2, "`%s`": 1, "__%s__": 1, "[[%s]]": 1, "_%s_": 1}
    forms |= {"<b>%s</b>": 1, "[%s](#link)": 1, "'%s'": 1, "[%s]": 1}
    form = writer.weighted(forms) if writer.maybe(share) else "%s"
    return lambda text: form % text


def annotation(writer: Writer, share: float) -> Callable[[], str]:
    """A function that gives a remark to follow an entry, such as its part of speech."""
    brackets = writer.choice([" (%s)"] * 6 + [" [%s]", "(%s)", " *(%s)*", " _%s_"])
    kinds: list[Callable[[], str]] = [
        *[lambda: brackets % writer.stock("grammar", "en")] * 6,
        lambda: brackets % writer.randint(3, 12),
        lambda: brackets % f"p. {writer.randint(3, 99)}",
        lambda: ", " + writer.choice(["n.", "v.", "adj.", "m.", "f."]),
        lambda: " " + writer.choice(["n.", "v.", "adj.", "adv."]),
        lambda: f" /{sounds(writer)}/",
        lambda: f" [{sounds(writer)}]",
        lambda: f" ({writer.name()[:3]}-{writer.name()[:4].upper()})",
    ]
    kind, often = writer.choice(kinds), writer.choice([1, 1, 0.3]) * writer.maybe(share)
    return lambda: kind() if writer.maybe(often) else ""


def sounds(writer: Writer) -> str:
    """A pronunciation."""
    return writer.some(0.7, "ˈ", "'") + writer.name().translate(str.maketrans("aeios", "æəɪɒʃ"))


def variations(writer: Writer) -> Style:
    """A function that marks an entry, and may give it an optional word, ending or alternative."""
    forms = ["%(own)s / %(other)s"] * 4 + ["%(own)s/%(other)s"] * 2 + ["%(own)s vs. %(other)s"]
    forms += ["%(own)s or %(other)s"]
    forms += ["(to) %(own)s"] * 3 + [
        "%(own)s(s)",
        "%(own)s(e)(s)",
        "%(own)s/a",
        "(%(word)s) %(own)s",
    ]
    forms += ["%(own)s (%(short)s)", "%(own)s (or %(word)s)", "%(own)s (pl. %(word)s)", "%(own)s*"]
    forms += ["%(own)s, -en", "%(own)s (to)", "%(own)s (sth)", "(the) %(own)s", "%(own)s 🐟"]
    habit, share = writer.choice(forms), writer.choice([0] * 12 + [0.05, 0.15, 0.15, 0.6])

    def varied(text: str) -> str:
        if not writer.maybe(share):
            return entry(text)
        parts = {"own": entry(text), "other": entry(writer.entry()), "word": writer.word()}
        form = habit if writer.maybe(0.8) else writer.choice(forms)
        return form % (parts | {"short": text[:3].upper()})

    return varied


def in_rows(cells: Sequence[str], across: int, is_down_first: bool) -> list[list[str]]:
    if not is_down_first:
        return [list(cells[at : at + across]) for at in range(0, len(cells), across)]
    height = -(-len(cells) // across)
    return [list(cells[at::height]) for at in range(height)]


def aligned(rows: Sequence[Sequence[str]], gap: int, between: str = "") -> list[str]:
    """Rows with their columns lined up by spaces."""
    columns = zip_longest(*rows, fillvalue="")
    widths = [max(len(unmarked(cell)) for cell in column) + gap for column in columns]
    return [
        between.join(
            cell + " " * (width - len(unmarked(cell)))
            for cell, width in zip(row, widths, strict=False)
        )
        for row in rows
    ]


def as_table(writer: Writer, rows: list[list[str]], delimiter: str, has_head: bool) -> list[str]:
    """Rows parted by a delimiter, where a bar means Markdown and a space means lined up."""
    if delimiter == " ":
        rule = ["-" * 30] * (has_head and writer.maybe(0.4))
        lines = aligned(rows, writer.randint(2, 6))
        return [*lines[:1], *rule, *lines[1:]]
    if delimiter == "|":
        edge = writer.some(0.85, "|")
        lines = aligned(rows, 0, " | ") if writer.maybe(0.5) else [" | ".join(row) for row in rows]
        lines = [f"{edge} {line} {edge}".strip() for line in lines]
        return [*lines[:1], *(["|---" * len(rows[0]) + "|"] if has_head else []), *lines[1:]]
    quoting = writer.weighted({"needed": 6, "all": 1.5, "none": 2, "phrases": 1})
    mark = delimiter.strip(" ")

    def quoted(cell: str) -> str:
        is_needed = quoting != "none" and (mark in cell or "\n" in cell)
        is_wanted = quoting == "all" or (quoting == "phrases" and cell.count(" ") > 1)
        return '"' + cell.replace('"', '""') + '"' if is_needed or is_wanted else cell

    padding = mark * writer.choice([0] * 9 + [1, 3])
    return [delimiter.join(map(quoted, row)) + padding for row in rows]


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1].strip() and len(unmarked(lines[-1] + word)) > width:
            lines.append(indent)
        lines[-1] += word + " "
    return [line.rstrip() for line in lines]
