"""The libraries inside wheels whose own notices leave them out, or only name them."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

LICENCES = Path(__file__).with_name("licences")


class Library(NamedTuple):
    """A library that a wheel has inside it, with its credit and licences."""

    name: str
    credit: str
    licences: tuple[str, ...]
    """Files in `LICENCES`."""


_LGPL_3 = ("LGPL-3.0", "GPL-3.0")  # the first is written as an addition to the second
_GCC_RUNTIME = ("GCC-exception-3.1", "GPL-3.0")
_FSF = "Copyright Free Software Foundation, Inc. Source: "
_STRUKTUR = "Copyright Dirk Farin and struktur AG. Source: https://github.com/strukturag/"
_X265 = (
    "It is not included, whatever pillow-heif's notice says of its wheels. The file of that name "
    "is an empty stand-in, made for this program."
)
# By a pattern for the name of the file that holds each.
_LIBRARIES = {
    r"libheif": Library("libheif", f"{_STRUKTUR}libheif", _LGPL_3),
    r"libde265": Library("libde265", f"{_STRUKTUR}libde265", _LGPL_3),
    r"libx265": Library("x265", _X265, ()),
    r"etree\.": Library("iconv", f"{_FSF}https://www.gnu.org/software/libiconv/", ("LGPL-2.1",)),
    r"lexbor\.": Library("Lexbor", "Copyright Alexander Borisov.", ("Apache-2.0",)),
    r"lib.*openblas": Library("OpenBLAS", "It includes LAPACK.", ("OpenBLAS", "LAPACK")),
    r"libgfortran": Library("libgfortran", f"{_FSF}https://gcc.gnu.org/", _GCC_RUNTIME),
    r"libquadmath": Library("libquadmath", f"{_FSF}https://gcc.gnu.org/", ("LGPL-2.1",)),
    r"libgcc_s_seh|libstdc\+\+-6": Library("GCC", f"{_FSF}https://gcc.gnu.org/", _GCC_RUNTIME),
    r"libwinpthread": Library("winpthreads", "Copyright the mingw-w64 project.", ("MIT",)),
}


def libraries_in(paths: Iterable[Path]) -> set[Library]:
    names = {path.name for path in paths}
    return {
        library
        for pattern, library in _LIBRARIES.items()
        if any(re.match(pattern, name) for name in names)
    }


def crates_in(bill_of_materials: Path) -> Iterator[Library]:
    """The Rust crates that a wheel's CycloneDX file lists."""
    for part in json.loads(bill_of_materials.read_text("utf-8")).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/"):
            terms = " AND ".join(licence["expression"] for licence in part["licenses"])
            authors = part.get("author") or "its authors"
            credit = f"Copyright {authors}. Licence: {terms}."
            yield Library(f"{part['name']} {part['version']}", credit, _to_comply_with(terms))


def _to_comply_with(terms: str) -> tuple[str, ...]:
    """Of an SPDX expression: each licence that applies, or one where there is a choice."""
    choices = (re.split(r"\s+OR\s+", part.strip(" ()")) for part in re.split("AND|WITH", terms))
    return tuple("MIT" if "MIT" in choice else choice[0] for choice in choices)
