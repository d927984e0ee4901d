"""The ZIP archives that Office files are: their size limits, their XML parts and their pictures."""

import io
import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile, ZipInfo

import lxml.etree

from wordsearch.common.work import InputError

MAX_UNPACKED_MEGABYTES = 50
MAX_MEGABYTES_WITH_PICTURES = 200
_PARSING = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}
_PICTURE_NAME = re.compile(r"(?i)(?:media|pictures)/.*\.(png|jpe?g|gif|bmp|tiff?|webp)$")

Element = Any
"""An XML element of lxml, which has no types."""


class Inset(NamedTuple):
    """A picture in a document."""

    name: str
    crop: tuple[float, ...] = (0, 0, 0, 0)
    """The shares of it that are cut off at its left, top, right and bottom."""


class Archive(ZipFile):
    """A zipped office file, refused if it would unpack to too much."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        items = self.infolist()
        if _megabytes([i for i in items if not is_picture(i.filename)]) > MAX_UNPACKED_MEGABYTES:
            raise InputError(f"unpacked, the file is over the limit of {MAX_UNPACKED_MEGABYTES} MB")
        if _megabytes(items) > MAX_MEGABYTES_WITH_PICTURES:
            raise InputError(
                f"unpacked, its pictures are over the limit of {MAX_MEGABYTES_WITH_PICTURES} MB"
            )

    def has(self, name: str) -> bool:
        return name in self.NameToInfo

    def xml(self, name: str) -> Element:
        return lxml.etree.fromstring(self.read(name), lxml.etree.XMLParser(**_PARSING))

    def blocks(self, name: str) -> Iterator[Element]:
        """The grandchildren of an XML part's root. Each is dropped once a table has followed it.

        The whole tree of a class set would take twelve times its size.
        """
        tables = lxml.etree.iterparse(self.open(name), tag="{*}tbl", **_PARSING)
        for _, table in tables:
            body = table.getparent()
            if body.getparent() is table.getroottree().getroot():
                yield from body[: body.index(table)]
                for block in body[: body.index(table)]:
                    block.clear()  # which is far quicker than removing it whole
                    body.remove(block)
        yield from [block for body in tables.root for block in body]

    def links(self, name: str) -> dict[str, str]:
        """The parts that a part refers to, by id and by kind. The whole file's name is empty."""
        folder, file = posixpath.split(name)
        listing, links = posixpath.join(folder, "_rels", f"{file}.rels"), {}
        for link in self.xml(listing) if self.has(listing) else ():
            path = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
            if self.has(target := path.lstrip("/")):
                links[link.get("Id")] = links[link.get("Type").rpartition("/")[2]] = target
        return links

    def insets(self, element: Element, links: dict[str, str]) -> list[Inset]:
        """The pictures that are placed within an element, in order."""
        insets = []
        for image in element.iter("{*}blip", "{*}imagedata"):
            name = links.get(attribute(image, "embed") or attribute(image, "id") or "", "")
            cut = image.getparent().find("{*}srcRect")
            crop = [_share("0" if cut is None else cut.get(side, "0")) for side in "ltrb"]
            insets += [Inset(name, tuple(crop))] if is_picture(name) else []
        return insets


def is_picture(name: str) -> bool:
    return _PICTURE_NAME.search(name) is not None


def tag_of(element: Element) -> str:
    """An element's name without its namespace, in which Strict files differ from others."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element, name: str) -> str | None:
    """An attribute in any namespace, or None if it or the element is absent."""
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), None)


def _share(text: str) -> float:
    """Strict files write a percentage, and others thousandths of one."""
    return max(0, float(text[:-1]) / 100 if text.endswith("%") else float(text) / 100_000)


def _megabytes(items: list[ZipInfo]) -> float:
    return sum(item.file_size for item in items) / 2**20
