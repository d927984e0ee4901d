"""Where the samples and dictionaries are."""

import os
import zlib

_GZIP = 31  # zlib's name for that format; the gzip module is slower to load
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def bundled(folder: str, name: str = "") -> str:
    """The path of a data file: inside the package in a wheel, beside it everywhere else."""
    is_wheel = os.path.isdir(os.path.join(_PACKAGE, "dictionaries"))
    return os.path.join(_PACKAGE if is_wheel else os.path.dirname(_PACKAGE), folder, name)


def unpacked(folder: str, name: str) -> str:
    """The text of a gzipped data file."""
    with open(bundled(folder, name), "rb") as file:
        return zlib.decompress(file.read(), _GZIP).decode()
