"""What kind of file some bytes are, whatever it is called."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from wordsearch.common.errors import InputError

INSTALL_COMMAND = 'pip install ".[full]"'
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


def kind_of(data: bytes) -> Kind:
    head = data[:_SNIFFED]
    return next((kind for kind, sign in _SIGNATURES.items() if re.match(sign, head)), Kind.TEXT)


@contextmanager
def with_full_extra(kind: Kind) -> Iterator[None]:
    """Turn a missing library into the way to get it."""
    try:
        yield
    except ImportError:
        folder = "a copy of the app's source" if hasattr(sys, "frozen") else "the app's folder"
        cause = f"this is {kind.value}, and reading it needs more libraries"
        raise InputError(f"{cause}. Run {INSTALL_COMMAND} in {folder}") from None
