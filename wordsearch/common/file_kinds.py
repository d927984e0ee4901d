"""What kind of file some bytes are, whatever it is called."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import Enum

from wordsearch.common.about import INSTALLER, LINUX_DOWNLOAD
from wordsearch.common.errors import InputError, reporting_faults

INSTALL_COMMAND = 'pip install ".[full]"'
PUZZLE_EXTENSIONS = (
    *(".txt", ".csv", ".tsv", ".json", ".md"),
    *(".pdf", ".docx", ".xlsx", ".xls", ".ods", ".html", ".htm"),
    *(".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".tif", ".tiff", ".bmp", ".gif"),
)
"""What dialogs and "Open with" offer. Reading goes by a file's content."""
_SNIFFED = 65_536  # bytes


class Kind(Enum):
    TEXT = "plain text"
    PDF = "a PDF"
    PICTURE = "a picture"
    OFFICE = "an Office document"
    RTF = "a Rich Text (RTF) document"
    WEB_PAGE = "a web page"


_SIGNATURES = {
    Kind.PDF: rb"\s*%PDF-",
    Kind.PICTURE: rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,8}\0|GIF8[79]a.{4}[\x80-\xff]|BM.{4}\0\0"
    rb"|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|\0\0\0.ftyp",
    Kind.OFFICE: rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    Kind.RTF: rb"\{\\rtf",
    Kind.WEB_PAGE: rb"(?is)(?:\xef\xbb\xbf)?\s*"
    rb"<(?:!doctype html|\?xml|html|head|body|meta|div|pre|p|h\d)\b"
    rb"|.*?<tr\b[^<>]{0,200}>\s*<t[dh]\b",
}


def kind_of(content: str | bytes) -> Kind:
    head = content[:_SNIFFED]
    head = head.encode(errors="replace") if isinstance(head, str) else head
    return next((kind for kind, sign in _SIGNATURES.items() if re.match(sign, head)), Kind.TEXT)


@contextmanager
def with_full_extra(kind: Kind) -> Iterator[None]:
    """Turn a missing library into the way to get it, and a library's failure into a message."""
    with nullcontext() if kind is Kind.TEXT else reporting_faults():
        try:
            yield
        except ImportError as error:
            raise InputError(f"this is {kind.value}, and {_way_to_read(error)}") from None


def _way_to_read(error: ImportError) -> str:
    is_built = hasattr(sys, "frozen")
    if not isinstance(error, ModuleNotFoundError):
        remedy = "Install the app again" if is_built else f"Run {INSTALL_COMMAND} again"
        if not is_built and "DLL load failed" in str(error):  # Python itself brings only a part
            remedy = "Install the Microsoft Visual C++ Redistributable, from Microsoft's site"
        return f"the part of the app that reads it did not start ({error}). {remedy}"
    if not is_built:
        return f"reading it needs more libraries. Run {INSTALL_COMMAND} in the app's folder"
    download = INSTALLER if sys.platform == "win32" else LINUX_DOWNLOAD
    return (
        "this small edition reads only text files. The full edition reads it: "
        f"download {download} from where you got this one"
    )
