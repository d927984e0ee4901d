"""The text that a web page shows, parsed as a browser parses it. Scripts are not run."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from wordsearch.common.spelling import one_per_letter
from wordsearch.common.text_files import as_utf8
from wordsearch.common.work import InputError
from wordsearch.file_formats import flow
from wordsearch.file_formats.flow import BLANK_LINE, END
from wordsearch.grid import MAX_SIDE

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
_DECLARATION = re.compile(
    r"(?i)(?<![\w-])(display|visibility|opacity|white-space|grid-template-columns)"
    r"\s*:([^;!]*)(!\s*important)?"
)
_ON_ANY_SCREEN = re.compile(r"@media\s+(?:.*,\s*)?(?:only\s+)?(?:screen|all)\s*(?:,.*)?")
_MAX_RULES = 2000  # that set one of those; each is matched against the whole page
_FEWEST_CELLS = 3  # lone letters side by side that make a row

Style = dict[str, str]


def text_of_web_page(page: str | bytes) -> str:
    with _parsed(page) as tree:
        text = _Page(tree).text_of(tree.root, False, True) if tree.root else ""
    return flow.in_lines(re.sub(rf"(?<={END}) +(?=\S)", "", text))


def drawings_in(page: str | bytes) -> list[list[LexborNode]]:
    """The `text` elements that each drawing shows, if the page has nothing but drawings."""
    with _parsed(page) as tree:
        parts = list(tree.body.iter(include_text=True)) if tree.body else []
        if any(part.tag != "svg" and part.text(strip=True) for part in parts):
            return []
        shown = _Page(tree)
        return [list(shown.texts_in(part)) for part in parts if part.tag == "svg"]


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
        self._styles = _styles(tree)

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

    def texts_in(self, node: LexborNode) -> Iterator[LexborNode]:
        for child in filter(self._takes_room, node.iter()):
            if self._is_visible(child, True):
                yield from [child] if child.tag == "text" else self.texts_in(child)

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
        opacity = self._styles.get(node.mem_id, {}).get("opacity", "")
        return re.fullmatch(r"0*\.?0+%?", opacity) is not None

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


def _place(text: LexborNode) -> tuple[float, float]:
    """Where a drawing's text stands: its y, and then its x."""
    y, x = (re.match(r"-?\d*\.?\d+|", text.attributes.get(axis) or "") for axis in "yx")
    return float((y and y[0]) or 0), float((x and x[0]) or 0)


def _own_text(node: LexborNode) -> str:
    """The letter that a picture or a text box shows. Some grids are made of those."""
    attributes = node.attributes
    is_text_box = node.tag == "input" and attributes.get("type", "text") in ("text", "button")
    text = attributes.get("value" if is_text_box else "alt") or ""
    return text if _is_letter(text) else ""


def _is_letter(text: str) -> bool:
    return len(text) < 100 and len(one_per_letter(text.strip(f"{END}\n "))) == 1


def _as_rows(children: list[LexborNode], parts: list[str], style: Style) -> str:
    """The rows of an element that has only boxes in it, of one letter each. Otherwise nothing.

    Such a grid is laid out by its style, or in a drawing by the height of each letter.
    """
    cells = [(child, part) for child, part in zip(children, parts, strict=True) if part.strip(" ")]
    texts = [part.strip(f"{END}\n \xa0") for _, part in cells]
    are_boxes = all(END in part or child.tag == "text" for child, part in cells)
    are_boxes = are_boxes or "grid-template-columns" in style
    if not are_boxes or any(child.tag == "br" for child, _ in cells):
        return ""
    if cells and all(child.tag == "text" for child, _ in cells):
        placed = zip((_place(child) for child, _ in cells), texts, strict=True)
        lines = groupby(sorted(placed, key=lambda pair: pair[0]), lambda pair: pair[0][0])
        return END.join("\t".join(text for _, text in line) for _, line in lines)
    if sum(map(bool, texts)) < _FEWEST_CELLS or not all(map(_is_letter, filter(None, texts))):
        return ""
    columns = re.sub(r"(?:minmax|calc)\([^()]*\)", "auto", style.get("grid-template-columns", ""))
    repeated = re.fullmatch(r"repeat\(\s*([1-9]\d{0,3})\s*,.*", columns)
    is_listed = len(columns.split()) > 1 and "(" not in columns
    width = int(repeated[1]) if repeated else len(columns.split()) if is_listed else len(texts)
    rows = ("\t".join(texts[at : at + width]) for at in range(0, len(texts), width))
    return f"{END}{END.join(rows)}{END}"


def _styles(tree: LexborHTMLParser) -> dict[int, Style]:
    """For each element, those of its properties that decide whether and where its text shows."""
    sheets = (
        sheet.text()
        for sheet in tree.css("style")
        if not re.fullmatch(r"\s*(?:only )?print[^,]*", sheet.attributes.get("media") or "")
    )
    rules = [rule for sheet in sheets for rule in _rules(sheet)][:_MAX_RULES]
    settings = []
    for selectors, declarations in rules:
        for selector in re.split(r",(?![^(]*\))", selectors):
            weight = tuple(len(re.findall(kind, selector)) for kind in ("#", r"[.:\[]", r"\b\w+"))
            with suppress(SelectolaxError):  # a browser passes over what it does not know
                settings += [(weight, node, declarations) for node in tree.css(selector)]
    settings.sort(key=lambda setting: setting[0])
    settings += [((), node, node.attributes["style"] or "") for node in tree.css("[style]")]
    styles: dict[int, Style] = {}
    for is_important in (False, True):
        for _, node, declarations in settings:
            for name, value, mark in _DECLARATION.findall(declarations.lower()):
                if bool(mark) == is_important:
                    styles.setdefault(node.mem_id, {})[name] = value.strip()
    return styles


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """The selectors and declarations of a style sheet's rules, but for those with a condition."""
    heads: list[str] = []
    parts = re.split(r"([{}])", re.sub(r"(?s)/\*.*?(?:\*/|$)|<!--|-->", "", sheet))
    for text, brace in zip(parts[::2], parts[1::2], strict=False):
        if brace == "{":
            heads.append(text.rpartition(";")[2].strip())
        elif heads:
            selectors = heads.pop()
            is_plain = all(map(_ON_ANY_SCREEN.fullmatch, heads))
            if is_plain and not selectors.startswith("@") and _DECLARATION.search(text):
                yield selectors, text
