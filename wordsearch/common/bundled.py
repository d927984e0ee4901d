"""The data files that come with the app: where they are, and the rude words among them."""

import os
import zlib
from functools import cache

from wordsearch.common.text_files import read_text

_GZIP = 31  # zlib's name for that format; the gzip module is slower to load
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
BUNDLED = ("english", "common", "spanish", "french")
"""The names of the dictionaries."""
RUDE_LANGUAGES = ("en", "es", "fr", "de")


def bundled(folder: str, name: str = "") -> str:
    """The path of a data file: inside the package in a wheel, beside it everywhere else."""
    is_wheel = os.path.isdir(os.path.join(_PACKAGE, "dictionaries"))
    return os.path.join(_PACKAGE if is_wheel else os.path.dirname(_PACKAGE), folder, name)


def bundled_text(folder: str, name: str) -> str:
    """The text of a data file, which may be gzipped."""
    with open(bundled(folder, name), "rb") as file:
        data = file.read()
    return (zlib.decompress(data, _GZIP) if name.endswith(".gz") else data).decode()


@cache
def rude_words(*languages: str) -> frozenset[str]:
    """The rude words of some of RUDE_LANGUAGES, in capitals."""
    lists = (read_text(bundled("dictionaries", f"rude-{language}.txt")) for language in languages)
    return frozenset(" ".join(lists).upper().split())


def masked(word: str) -> str:
    return word[:1] + "*" * (len(word) - 1)
