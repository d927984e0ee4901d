"""How a document's paragraphs and tables become plain text, with a tab between a row's cells."""

import re
from collections.abc import Iterable, Sequence

END = "\0"
"""Ends a line, unless one has just ended."""
BLANK_LINE = f"{END}\n"
_ARROWED = re.compile(r"^(\S{1,3}?)[←-↙]+$")  # a key's letter, with the way that its word runs


def paragraph(text: str) -> str:
    return f"{END}{text}{END}" if text.strip() else BLANK_LINE


def table(rows: Iterable[Sequence[str]]) -> str:
    """A table, set off by blank lines. Cells of several lines are written one after another."""
    lines = []
    for cells in rows:
        texts = [_ARROWED.sub(r"\1", cell.strip(f"{END}\n \xa0")) for cell in cells]
        holds_blocks = any(END in text or "\n" in text for text in texts)
        lines.append(BLANK_LINE.join(cells) if holds_blocks else "\t".join(texts))
    return f"{BLANK_LINE}{END.join(lines)}{BLANK_LINE}"


def in_lines(text: str) -> str:
    return re.sub(f"{END}(?:[ {END}]*{END})?", "\n", text)
