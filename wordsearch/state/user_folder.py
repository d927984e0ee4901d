"""The small versioned files that the app keeps for its user."""

import json
import os
import sys
from collections.abc import Mapping
from typing import Any

from wordsearch.common.about import NAME
from wordsearch.common.errors import InputError
from wordsearch.common.text_files import write_text

Record = dict[str, Any]

KEEP_WITHIN = 300  # milliseconds from a change to its copy on disk
TRY_AGAIN_AFTER = 3000  # milliseconds, when that could not be written
HOME_VARIABLE = "WORD_PUZZLE_SOLVER_HOME"
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
"""What making sense of a damaged record raises."""


def user_folder() -> str:
    """The system's usual place for one user's settings."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return chosen
    if sys.platform == "win32":
        return os.path.join(os.environ.get("APPDATA") or os.path.expanduser("~"), NAME)
    if sys.platform == "darwin":
        return os.path.expanduser(f"~/Library/Application Support/{NAME}")
    home = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    return os.path.join(home, NAME.lower().replace(" ", "-"))


def read_record(path: str, version: int) -> Record:
    """The file's values, or none if it is missing, damaged or of another version."""
    record = _read(path)
    if _is_newer(record, version):
        record = _read(path_for_version(path, version))
    return record if record.get("version") == version else {}


def path_for_version(path: str, version: int) -> str:
    """Where a record is kept. A file that a newer release wrote stays, and ours goes beside it."""
    return f"{path}.v{version}" if _is_newer(_read(path), version) else path


def _read(path: str) -> Record:
    try:
        with open(path, encoding="utf-8-sig") as file:
            record = json.load(file)
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _is_newer(record: Record, version: int) -> bool:
    return isinstance(record.get("version"), int | float) and record["version"] > version


def require_str(value: object) -> str:
    """The value, if it is a text. Otherwise it raises TypeError."""
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def write_record(path: str, version: int, values: Mapping[str, object]) -> bool:
    """Write the file if that can be done, and say whether it was. The app runs on without it."""
    try:
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        text = json.dumps({"version": version, **values}, indent=1)
        write_text(path_for_version(path, version), text, sources=())
    except (OSError, InputError):
        return False
    return True
