"""The text that a web page shows, parsed as a browser parses it. Scripts are not run."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from wordsearch.common.spelling import one_per_letter
from wordsearch.common.text_files import as_utf8
from wordsearch.common.work import InputError, Progress
from wordsearch.file_formats import flow
from wordsearch.file_formats.flow import BLANK_LINE, END
from wordsearch.file_formats.web_styles import Style, is_clear, styles_in
from wordsearch.grid import MAX_SIDE
from wordsearch.values.reading import PuzzleRef

_BLOCKS = {
    *("div", "li", "br", "pre", "dt", "dd", "center", "section", "caption", "textarea", "form"),
    *("article", "aside", "main", "blockquote", "figure", "figcaption", "fieldset", "legend"),
    *("details", "summary", "address"),
}
_SET_OFF = {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "hr", "footer", "header", "svg"}
_UNSEEN = {
    *("head", "title", "script", "style", "template", "noscript", "nav", "select", "datalist"),
    *("iframe", "object", "canvas", "audio", "video", "defs", "desc", "metadata", "rt", "rp"),
}
_FEWEST_CELLS = 3  # lone letters side by side that make a row


def text_of_web_page(page: str | bytes) -> str:
    with _parsed(page) as tree:
        text = _Page(tree).text_of(tree.root, False, True) if tree.root else ""
    return flow.in_lines(re.sub(rf"(?<={END}) +(?=\S)", "", text))


def find_in_drawings(page: str | bytes, progress: Progress) -> list[PuzzleRef]:
    """The puzzles in a page that has nothing but SVG drawings. Any other page has none."""
    with _parsed(page) as tree:
        parts = list(tree.body.iter(include_text=True)) if tree.body else []
        drawings = [part for part in parts if part.tag == "svg"]
        if not drawings or any(part.tag != "svg" and part.text(strip=True) for part in parts):
            return []
        from wordsearch.file_formats.drawings import puzzles_in  # which brings OpenCV

        return list(puzzles_in(drawings, styles_in(tree), progress))


@contextmanager
def _parsed(page: str | bytes) -> Iterator[LexborHTMLParser]:
    """A parsed web page. A file is in the charset that it declares, or else UTF-8."""
    source = page if isinstance(page, bytes) else page.encode(errors="replace")
    try:
        tree = LexborHTMLParser(source, encoding=isinstance(page, bytes), scripting=True)
        if tree.body and "\ufffd" in tree.body.text(skip_empty=True):
            as_utf8(source)  # which says what to do, if that is the cause
        yield tree
    except (SelectolaxError, RecursionError):
        raise InputError("the web page is damaged") from None


class _Page:
    def __init__(self, tree: LexborHTMLParser) -> None:
        self._styles = styles_in(tree)

    def text_of(self, node: LexborNode, keeps_spaces: bool, is_visible: bool) -> str:
        if node.is_text_node:
            text = (node.text_content or "") if is_visible else ""
            return text if keeps_spaces else re.sub(r"[ \t\r\n\f]+", " ", text)
        if not self._takes_room(node):
            return ""
        tag, style = node.tag, self._styles.get(node.mem_id, {})
        is_visible = self._is_visible(node, is_visible)
        if tag == "table":
            return self._table(node, keeps_spaces, is_visible)
        if tag == "svg" and is_visible and node.css_first("text"):
            from wordsearch.file_formats.drawings import lines_in

            return f"{BLANK_LINE}{END.join(lines_in(node, self._styles))}{END}"
        keeps_spaces |= tag in ("pre", "textarea") or style.get("white-space", "").startswith("pre")
        children = list(node.iter(include_text=True))
        if tag == "details" and "open" not in node.attributes:
            children = [child for child in children if child.tag == "summary"]
        parts = [self.text_of(child, keeps_spaces, is_visible) for child in children]
        text = _as_rows(children, parts, style) or "".join(parts)
        text = _own_text(node) + text if is_visible else text
        if tag == "button" and not _is_letter(text):  # a control, unless it is a cell
            return ""
        if style.get("display", "").startswith("inline"):
            return f" {text} " if tag in _BLOCKS else text
        if tag == "p":
            return flow.paragraph(text)
        if tag in _SET_OFF:
            return f"{BLANK_LINE}{text}{END}"
        is_block = tag in _BLOCKS or style.get("display") in ("block", "flex", "grid", "table-row")
        return f"{END}{text}{END}" if is_block else text

    def _takes_room(self, node: LexborNode) -> bool:
        if not node.is_element_node or node.tag in _UNSEEN:
            return False
        is_closed = node.tag == "dialog" and "open" not in node.attributes
        usual = "none" if is_closed or "hidden" in node.attributes else ""
        return self._styles.get(node.mem_id, {}).get("display", usual) != "none"

    def _is_visible(self, node: LexborNode, is_parent_visible: bool) -> bool:
        """Whether an element shows. It may undo its parent's `visibility`, but not `opacity`."""
        if self._is_clear(node):
            return False
        if (visibility := self._styles.get(node.mem_id, {}).get("visibility")) != "visible":
            return is_parent_visible and visibility in (None, "inherit")
        above = node.parent
        while above and not self._is_clear(above):
            above = above.parent
        return above is None

    def _is_clear(self, node: LexborNode) -> bool:
        return is_clear(self._styles.get(node.mem_id, {}))

    def _table(self, table: LexborNode, keeps_spaces: bool, is_visible: bool) -> str:
        captions, rows = [], []
        for part in filter(self._takes_room, table.iter()):
            if part.tag == "caption":
                captions.append(self.text_of(part, keeps_spaces, is_visible))
                continue
            covered: dict[int, int] = {}  # for each column, the first row that no cell reaches into
            for y, row in enumerate(filter(self._takes_room, part.iter())):
                shows = self._is_visible(row, self._is_visible(part, is_visible))
                cells: list[str] = []
                for cell in filter(self._takes_room, row.iter()):
                    while covered.get(len(cells), 0) > y:
                        cells.append("")
                    columns = range(len(cells), len(cells) + _span(cell, "colspan"))
                    covered |= dict.fromkeys(columns, y + _span(cell, "rowspan"))
                    cells += [self.text_of(cell, keeps_spaces, shows), *[""] * (len(columns) - 1)]
                rows.append(cells)
        return "".join(captions) + flow.table(filter(None, rows))


def _span(cell: LexborNode, name: str) -> int:
    span = cell.attributes.get(name) or ""
    return max(1, min(int(span[:4]), MAX_SIDE)) if span.isdecimal() else 1


def _own_text(node: LexborNode) -> str:
    """The letter that a picture or a text box shows. Some grids are made of those."""
    attributes = node.attributes
    is_text_box = node.tag == "input" and attributes.get("type", "text") in ("text", "button")
    text = attributes.get("value" if is_text_box else "alt") or ""
    return text if _is_letter(text) else ""


def _is_letter(text: str) -> bool:
    return len(text) < 100 and len(one_per_letter(text.strip(f"{END}\n "))) == 1


def _as_rows(children: list[LexborNode], parts: list[str], style: Style) -> str:
    """The rows of an element that has only boxes in it, of one letter each. Otherwise nothing."""
    cells = [(child, part) for child, part in zip(children, parts, strict=True) if part.strip(" ")]
    texts = [part.strip(f"{END}\n \xa0") for _, part in cells]
    are_boxes = all(END in part for _, part in cells) or "grid-template-columns" in style
    if not are_boxes or any(child.tag == "br" for child, _ in cells):
        return ""
    if sum(map(bool, texts)) < _FEWEST_CELLS or not all(map(_is_letter, filter(None, texts))):
        return ""
    columns = re.sub(r"(?:minmax|calc)\([^()]*\)", "auto", style.get("grid-template-columns", ""))
    repeated = re.fullmatch(r"repeat\(\s*([1-9]\d{0,3})\s*,.*", columns)
    is_listed = len(columns.split()) > 1 and "(" not in columns
    width = int(repeated[1]) if repeated else len(columns.split()) if is_listed else len(texts)
    rows = ("\t".join(texts[at : at + width]) for at in range(0, len(texts), width))
    return f"{END}{END.join(rows)}{END}"
