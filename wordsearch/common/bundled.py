"""Where the samples and dictionaries are."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def bundled(folder: str, name: str = "") -> str:
    """The path of a data file: inside the package in a wheel, beside it everywhere else."""
    inside = os.path.join(_PACKAGE, folder)
    home = inside if os.path.isdir(inside) else os.path.join(os.path.dirname(_PACKAGE), folder)
    return os.path.join(home, name)
