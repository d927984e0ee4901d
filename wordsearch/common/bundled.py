"""Where the samples and dictionaries are."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def bundled(folder: str, name: str = "") -> str:
    """The path of a data file: inside the package in a wheel, beside it everywhere else."""
    is_wheel = os.path.isdir(os.path.join(_PACKAGE, "dictionaries"))
    return os.path.join(_PACKAGE if is_wheel else os.path.dirname(_PACKAGE), folder, name)
