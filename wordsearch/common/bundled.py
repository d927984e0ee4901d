"""Where the samples and dictionaries are."""

import os
import zlib

_GZIP = 31  # zlib's name for that format; the gzip module is slower to load
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def bundled(folder: str, name: str = "") -> str:
    """The path of a data file: inside the package in a wheel, beside it everywhere else."""
    is_wheel = os.path.isdir(os.path.join(_PACKAGE, "dictionaries"))
    return os.path.join(_PACKAGE if is_wheel else os.path.dirname(_PACKAGE), folder, name)


def bundled_text(folder: str, name: str) -> str:
    """The text of a data file, which may be gzipped."""
    with open(bundled(folder, name), "rb") as file:
        data = file.read()
    return (zlib.decompress(data, _GZIP) if name.endswith(".gz") else data).decode()
