"""A page for the clipboard: as tables for a word processor, and with tabs for anything else."""

from html import escape

from wordsearch.point import Point
from wordsearch.worksheets.printing.content import Page

_CELL = 'align="center" valign="middle" width="32" height="32"'


def as_tables(page: Page) -> str:
    """HTML, in ASCII alone, since clipboards do not agree on anything more."""
    rows = ("".join(f"<td {_CELL}>{escape(cell)}</td>" for cell in row) for row in _rows(page))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    items = "".join(f"<p>{escape(line)}</p>" for line in _items(page))
    table = f'<table border="1" cellspacing="0" cellpadding="0">{body}</table>'
    html = f"<h1>{escape(page.title)}</h1>{table}{items}"
    return html.encode("ascii", "xmlcharrefreplace").decode()


def as_tabbed_text(page: Page) -> str:
    lines = [inert(page.title), "", *map("\t".join, _rows(page)), "", *map(inert, _items(page))]
    return "\n".join(lines).rstrip("\n") + "\n"


def inert(text: str) -> str:
    """The text, such that a spreadsheet does not run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _rows(page: Page) -> list[list[str]]:
    columns, rows = range(page.grid.width), range(page.grid.height)
    return [[page.letters.get(Point(x, y), "") for x in columns] for y in rows]


def _items(page: Page) -> list[str]:
    items = (" ".join(filter(None, (item.number, item.word, item.rest))) for item in page.items)
    return list(filter(None, (page.bank, *items)))
