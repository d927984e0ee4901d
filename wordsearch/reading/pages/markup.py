"""Web pages and Word's XML as plain text, with a tab between the cells of a table.

Both have paragraphs, breaks and tables, under much the same names.
"""

import re
from typing import Any

import lxml.etree
import lxml.html

from wordsearch.common.errors import InputError

_END = "\0"  # ends a line, unless one has just ended
_BLOCKS = {"p", "div", "li", "br", "cr", "pre", "dt", "dd", "center", "section", "caption"}
_SET_OFF = {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "hr", "footer", "header"}
_UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "button", "select"}
_UNSEEN |= {"pPr", "del", "instrText", "Fallback"}  # Word's styles, deletions, fields and doubles
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_ROWS = lxml.etree.XPath("./*[local-name()='tr'] | ./*/*[local-name()='tr']")


def text_of_web_page(page: str | bytes) -> str:
    """The text that a web page shows. A file is in the charset that it declares, or else UTF-8."""
    data = page if isinstance(page, bytes) else page.encode(errors="replace")
    is_declared = isinstance(page, bytes) and re.search(rb"(?i)<meta[^>]{0,200}charset", data)
    parser = lxml.html.HTMLParser(encoding=None if is_declared else "utf-8")
    try:
        text = _flow(lxml.html.document_fromstring(data, parser), keeps_spaces=False)
    except (lxml.etree.LxmlError, RecursionError):
        raise InputError("the web page is empty or damaged") from None
    return _in_lines(re.sub(rf"(?<={_END}) +(?=\S)", "", text))


def text_of_word_body(body: Any) -> str:
    return _in_lines(_flow(body, keeps_spaces=True))


def _in_lines(text: str) -> str:
    return re.sub(f"{_END}(?:[ {_END}]*{_END})?", "\n", text)


def _flow(element: Any, keeps_spaces: bool) -> str:
    if not isinstance(element.tag, str):  # a comment
        return ""
    name = element.tag.rpartition("}")[2]
    if name in _UNSEEN or _HIDDEN.search(element.get("style", "")) or "hidden" in element.attrib:
        return ""
    if name in ("table", "tbl"):
        return f"{_END}\n{_table(element, keeps_spaces)}{_END}\n"
    keeps_spaces = keeps_spaces or name == "pre"
    text = _own_text(element, name, keeps_spaces) + "".join(
        _flow(child, keeps_spaces) + _spaced(child.tail, keeps_spaces) for child in element
    )
    if name == "p" and not text.strip():
        return f"{_END}\n"
    if name in _SET_OFF:
        return f"{_END}\n{text}{_END}"
    return f"{_END}{text}{_END}" if name in _BLOCKS else text


def _own_text(element: Any, name: str, keeps_spaces: bool) -> str:
    """What it shows before its first child."""
    if name == "tab":
        return "\t"
    if len(letter := str(element.get("alt", ""))) == 1:  # some grids are a picture to a letter
        return letter
    is_word_wrapper = "}" in element.tag and name != "t"  # python-docx gives those a summed-up text
    return "" if is_word_wrapper else _spaced(element.text, keeps_spaces)


def _spaced(text: str | None, keeps_spaces: bool) -> str:
    return (text or "") if keeps_spaces else re.sub(r"[ \t\r\n]+", " ", text or "")


def _table(table: Any, keeps_spaces: bool) -> str:
    lines = []
    rows: Any = _ROWS(table)
    for row in rows:
        cells = [
            _flow(cell, keeps_spaces) for cell in row if re.search(r"\bt[dhc]$", str(cell.tag))
        ]
        texts = [cell.strip(f"{_END}\n \xa0") for cell in cells]
        holds_blocks = any(_END in text or "\n" in text for text in texts)
        lines.append(f"{_END}\n".join(cells) if holds_blocks else "\t".join(texts))
    return _END.join(lines)
