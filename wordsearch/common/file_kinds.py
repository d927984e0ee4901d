"""What kind of file some bytes are, whatever it is called."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import Enum

from wordsearch.common.about import INSTALLER, LINUX_DOWNLOAD
from wordsearch.common.work import InputError, reporting_faults

INSTALL_COMMAND = 'pip install ".[full]"'
PUZZLE_EXTENSIONS = (
    *(".txt", ".csv", ".tsv", ".json", ".md"),
    *(".pdf", ".docx", ".xlsx", ".xls", ".ods", ".html", ".htm", ".svg"),
    *(".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif"),
    *(".tif", ".tiff", ".bmp", ".gif"),
)
"""What dialogs and "Open with" offer. Reading goes by a file's content."""
EXPORT_AS_PDF = "Export it as a PDF, and open that"
_EXPORT_AS_PICTURE = "Export it as a PNG or JPEG picture, and open that"
_SNIFFED = 65_536  # bytes


class Kind(Enum):
    """What a file is, by its content. Each value names it in a message."""

    TEXT = "plain text"
    PDF = "a PDF"
    PICTURE = "a picture"
    OFFICE = "an Office document"
    RTF = "a Rich Text (RTF) document"
    WEB_PAGE = "a web page"
    OTHER = "of another kind"


# What may come before a page's or a drawing's first tag.
_PROLOGUE = rb"(?is)(?:\xef\xbb\xbf)?(?:\s|<!--.*?-->|<\?xml[^>]*>)*+"
_OPEN_DOCUMENT = rb"(?s)PK\x03\x04.{26}mimetype.{0,40}?application/vnd\.oasis\.opendocument\."
_WEB_PAGE = (
    _PROLOGUE + rb"<(?:!doctype (?:html|svg)|html|svg|head|title|body|meta|link|style|script"
    rb"|div|pre|p|h\d|table|center|main|section|article|header|form|font|ul|ol)[\s>/]"
    rb"|(?s:.*?)(?:<tr\b[^<>]{0,200}>\s*<t[dh]\b|<body\b|(?:\w\s*<br\s*/?>[^<]{1,200}){3})"
    rb"|(?:\xff\xfe|\xfe\xff\0)(?:\s\0)*<\0[!h]"
)
# Kinds that cannot be read, but that people may well keep a puzzle in.
_OTHERS = {
    rb"8BPS\0": f"a Photoshop file. {_EXPORT_AS_PICTURE}",
    rb"gimp xcf ": f"a GIMP file. {_EXPORT_AS_PICTURE}",
    rb"\xff\x0a|\0\0\0\x0cJXL ": f"a JPEG XL picture. {_EXPORT_AS_PICTURE}",
    rb"%!PS|\xc5\xd0\xd3\xc6": f"a PostScript file. {EXPORT_AS_PDF}",
    rb"(?s)\0\0\0.ftyp(?:qt|mp4|isom|3gp)": "a video. Take a photo or a screenshot of the puzzle",
    rb"(?s)PK\x03\x04.{26}mimetypeapplication/epub": "an e-book. Take a screenshot of the puzzle",
    _OPEN_DOCUMENT + rb"text": "an OpenDocument text. Save it as DOCX or PDF",
    _OPEN_DOCUMENT + rb"(?:pres|graph)": f"a presentation or a drawing. {EXPORT_AS_PDF}",
}
_SIGNATURES = {
    Kind.PDF: rb"(?:\xef\xbb\xbf)?\s*%PDF-",
    Kind.PICTURE: rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a.{0,8}\0|GIF8[79]a.{4}[\x80-\xff]|BM.{4}\0\0"
    rb"|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|\0\0\0.ftyp",
    Kind.OFFICE: rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    Kind.RTF: rb"\{\\rtf",
}


def kind_of(content: str | bytes) -> Kind:
    if _other_kind(content):
        return Kind.OTHER
    head = _head(content)
    for kind, sign in _SIGNATURES.items():
        if re.match(sign, head):
            return kind
    return Kind.WEB_PAGE if _is_markup(_WEB_PAGE, head) else Kind.TEXT


def refuse_other_kinds(content: str | bytes) -> None:
    """Name a kind of file that cannot be read, and say what to open instead."""
    if named := _other_kind(content):
        raise InputError(f"this is {named}")


def _other_kind(content: str | bytes) -> str:
    head = _head(content)
    return next((named for sign, named in _OTHERS.items() if re.match(sign, head)), "")


def _is_markup(sign: bytes, head: bytes) -> bool:
    return b"<" in head and bool(re.match(sign, head))  # the first test spares a slow pattern


def _head(content: str | bytes) -> bytes:
    head = content[:_SNIFFED]
    return head.encode(errors="replace") if isinstance(head, str) else head


def has_full_extra() -> bool:
    from importlib.util import find_spec  # not at the top, where it would slow every launch

    return find_spec("reportlab") is not None


class LibraryError(InputError):
    """A kind of file needs a library that is missing, or that did not start."""


@contextmanager
def with_full_extra(kind: Kind, is_writing: bool = False) -> Iterator[None]:
    """Turn a missing library into the way to get it, and a reader's failure into a message."""
    with nullcontext() if kind is Kind.TEXT or is_writing else reporting_faults():
        try:
            yield
        except ImportError as error:
            way = _way_to("write" if is_writing else "read", error)
            raise LibraryError(f"this is {kind.value}, and {way}") from None


def _way_to(verb: str, error: ImportError) -> str:
    is_built = hasattr(sys, "frozen")
    if not isinstance(error, ModuleNotFoundError):
        remedy = "Install the app again" if is_built else f"Run {INSTALL_COMMAND} again"
        return f"the part of the app that {verb}s it did not start ({error}). {remedy}"
    if not is_built:
        doing = f"{verb.removesuffix('e')}ing"
        return f"{doing} it needs more libraries. Run {INSTALL_COMMAND} in the app's folder"
    download = INSTALLER if sys.platform == "win32" else LINUX_DOWNLOAD
    kinds = "text files" if verb == "read" else "text files and web pages"
    return (
        f"this small edition {verb}s only {kinds}. The full edition {verb}s it: "
        f"download {download} from where you got this one"
    )
