"""What a Word file shows: its text with tracked changes accepted, and its pictures.

python-docx opens no Strict file, and leaves out text boxes and content controls. So the XML is
walked here.
"""

import re
from collections.abc import Iterator

from wordsearch.file_formats import flow
from wordsearch.file_formats.archives import Archive, Element, Inset, attribute, tag_of
from wordsearch.file_formats.flow import END
from wordsearch.grid import MAX_SIDE

_GONE = {"del", "moveFrom", "cellDel"}
# The second copy of a drawing that is kept for older programs, and the notes over ruby text.
_DOUBLES = {"Fallback", "rt"}
_SIGNS = {"tab": "\t", "ptab": "\t", "br": END, "cr": END, "noBreakHyphen": "-"}
_RUNS_ON = "\1"  # ends a paragraph that joins the next, since its mark is gone
_OFF = ("0", "false", "off")
_MAX_STYLE_DEPTH = 20  # styles are based on others, and a faulty file's may go round


def read_word_file(archive: Archive, main_part: str) -> tuple[str, list[Inset]]:
    links = archive.links(main_part)
    listed = archive.xml(links["styles"]).iter("{*}style") if "styles" in links else ()
    styles, texts, insets = {attribute(style, "styleId"): style for style in listed}, [], []
    for block in archive.blocks(main_part):
        first = block.getroottree().getroot()[0]
        _remove_unseen(block, styles, is_on_white=tag_of(first) != "background")
        if block.getparent() is not None:  # or it was unseen itself
            texts.append(_text_of(block))
            insets += archive.insets(block, links)
    return flow.in_lines(re.sub(f"{_RUNS_ON}{END}?", "", "".join(texts))), insets


def _remove_unseen(part: Element, styles: dict[str | None, Element], is_on_white: bool) -> None:
    is_white = any(map(_is_white, part.iter("{*}color")))
    may_hide = is_white or any(True for _ in part.iter("{*}vanish", "{*}rStyle", "{*}pStyle"))
    unseen = []
    for element in part.iter(*(f"{{*}}{tag}" for tag in (*_GONE, *_DOUBLES, "showingPlcHdr", "r"))):
        tag = tag_of(element)
        if tag in _GONE or tag in _DOUBLES:
            # In the properties of a row or a cell, it marks that as deleted.
            holder = element.getparent()
            is_mark = tag_of(holder) in ("trPr", "tcPr")
            if tag_of(holder) != "rPr":
                unseen.append(holder.getparent() if is_mark else element)
        elif tag == "showingPlcHdr" and _is_on(element):  # "Click here to enter text"
            unseen += element.getparent().getparent().iter("{*}t")
        elif tag == "r" and may_hide:
            looks = list(_looks_of(element, styles))
            if _is_hidden(looks) or (is_on_white and _is_white_on_white(element, looks)):
                unseen += (child for child in element if tag_of(child) != "rPr")
    for element in unseen:
        if element.getparent() is not None:
            element.getparent().remove(element)


def _looks_of(run: Element, styles: dict[str | None, Element]) -> Iterator[Element]:
    """The sets of properties that apply to a run, those that prevail first."""
    paragraph = next(run.iterancestors("{*}p"), run)
    yield from run.iterfind("{*}rPr")
    for named in (run.find("{*}rPr/{*}rStyle"), paragraph.find("{*}pPr/{*}pStyle")):
        for _ in range(_MAX_STYLE_DEPTH):
            if named is None or (style := styles.get(attribute(named, "val"))) is None:
                break
            yield from style.iterchildren("{*}rPr", "{*}pPr")
            named = style.find("{*}basedOn")
    yield from paragraph.iterfind("{*}pPr")


def _setting(looks: list[Element], name: str) -> Element:
    return next((found for look in looks for found in look.iterfind(f"{{*}}{name}")), None)


def _is_on(switch: Element) -> bool:
    return switch is not None and attribute(switch, "val") not in _OFF


def _is_hidden(looks: list[Element]) -> bool:
    return _is_on(_setting(looks, "vanish"))


def _is_white(colour: Element) -> bool:
    return (attribute(colour, "val") or "").upper() == "FFFFFF"


def _is_white_on_white(run: Element, looks: list[Element]) -> bool:
    """Tables and boxes may have a colour of their own, so white letters count in those."""
    if not _is_white(_setting(looks, "color")):
        return False
    fill = attribute(_setting(looks, "shd"), "fill") or "auto"
    highlight = attribute(_setting(looks, "highlight"), "val") or "none"
    is_plain = fill.lower() in ("auto", "ffffff") and highlight in ("none", "white")
    is_boxed = next(run.iterancestors("{*}tbl", "{*}txbxContent"), None) is not None
    return not is_boxed and is_plain


def _text_of(element: Element) -> str:
    tag = tag_of(element)
    if tag == "t":
        return str(element.text or "")
    if tag == "tbl":
        return flow.table(list(_cells_of(row)) for row in _parts(element, "tr"))
    if tag in _SIGNS or tag.endswith("Pr"):
        return _SIGNS.get(tag, "")
    text = "".join(map(_text_of, element))
    if tag != "p":
        return f"{flow.BLANK_LINE}{text}{flow.BLANK_LINE}" if tag == "txbxContent" else text
    mark = element.find("{*}pPr/{*}rPr")
    is_mark_gone = mark is not None and (
        _is_hidden([mark]) or any(tag_of(change) in _GONE for change in mark)
    )
    if is_mark_gone:
        return text and f"{END}{text}{_RUNS_ON}"
    return flow.paragraph(text)


def _parts(element: Element, tag: str) -> Iterator[Element]:
    """A table's rows or a row's cells, including any that a content control wraps."""
    for child in element:
        yield from [child] if tag_of(child) == tag else _parts(child, tag)


def _cells_of(row: Element) -> Iterator[str]:
    def number(element: Element, path: str) -> int:
        return min(int(attribute(element.find(path), "val") or 0), MAX_SIDE)

    yield from [""] * number(row, "{*}trPr/{*}gridBefore")
    for cell in _parts(row, "tc"):
        yield _text_of(cell)
        yield from [""] * (number(cell, "{*}tcPr/{*}gridSpan") - 1)
