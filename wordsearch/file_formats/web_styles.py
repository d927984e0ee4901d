"""What a web page's style sheets and `style` attributes say of each element."""

import re
from collections.abc import Iterator
from contextlib import suppress

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

_OF_BOXES = "display|visibility|opacity|white-space|grid-template-columns"
_OF_TYPE = "font|font-size|font-weight|text-anchor|direction|transform"  # which drawings need
_ON_ANY_SCREEN = re.compile(r"@media\s+(?:.*,\s*)?(?:only\s+)?(?:screen|all)\s*(?:,.*)?")
_MAX_RULES = 2000  # that set one of those; each is matched against the whole page

Style = dict[str, str]
Styles = dict[int, Style]
"""Each element's style, by its `mem_id`."""


def is_clear(style: Style) -> bool:
    return re.fullmatch(r"0*\.?0+%?", style.get("opacity", "")) is not None


def styles_in(tree: LexborHTMLParser) -> Styles:
    """For each element, those of its properties that decide whether and where its text shows."""
    names = f"{_OF_BOXES}|{_OF_TYPE}" if tree.css_first("svg text") else _OF_BOXES
    declaration = re.compile(rf"(?i)(?<![\w-])({names})\s*:([^;!]*)(!\s*important)?")
    sheets = (
        sheet.text()
        for sheet in tree.css("style")
        if not re.fullmatch(r"\s*(?:only )?print[^,]*", sheet.attributes.get("media") or "")
    )
    rules = [rule for sheet in sheets for rule in _rules(sheet) if declaration.search(rule[1])]
    settings = []
    for selectors, declarations in rules[:_MAX_RULES]:
        for selector in re.split(r",(?![^(]*\))", selectors):
            weight = tuple(len(re.findall(kind, selector)) for kind in ("#", r"[.:\[]", r"\b\w+"))
            with suppress(SelectolaxError):  # a browser passes over what it does not know
                settings += [(weight, node, declarations) for node in tree.css(selector)]
    settings.sort(key=lambda setting: setting[0])
    settings += [((), node, node.attributes["style"] or "") for node in tree.css("[style]")]
    styles: Styles = {}
    for is_important in (False, True):
        for _, node, declarations in settings:
            for name, value, mark in declaration.findall(declarations.lower()):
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
            if is_plain and not selectors.startswith("@"):
                yield selectors, text
