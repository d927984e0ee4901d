"""The class sets in the user's folder. Each is kept as it is made or changed, until it is removed.

They are ordinary puzzle files, so that paper which has been handed out can always get its keys.
"""

import os
import time
from contextlib import suppress
from typing import NamedTuple

from wordsearch.common.errors import InputError
from wordsearch.common.phrases import count, shortened
from wordsearch.common.text_files import read_text, write_text
from wordsearch.state.user_folder import user_folder
from wordsearch.text import saved_format


class KeptSet(NamedTuple):
    path: str
    time: float

    @property
    def date(self) -> str:
        is_this_year = time.localtime(self.time).tm_year == time.localtime().tm_year
        pattern = "%d %B at %H:%M" if is_this_year else "%d %B %Y"
        return time.strftime(pattern, time.localtime(self.time)).lstrip("0")

    @property
    def name(self) -> str:
        """Its title or first words, and its size."""
        with suppress(InputError):
            if (saved := saved_format.from_text(read_text(self.path))) and saved.class_set:
                title = saved.puzzle.title or ", ".join(saved.puzzle.entries)
                return f"{shortened(title, 28)} ({count(len(saved.class_set.grids), 'sheet')})"
        return "A damaged set"


def kept_sets() -> list[KeptSet]:
    """The latest first."""
    sets: list[KeptSet] = []
    with suppress(OSError), os.scandir(_folder()) as files:
        sets += (KeptSet(f.path, f.stat().st_mtime) for f in files if f.name.endswith(".txt"))
    return sorted(sets, key=lambda kept: -kept.time)


def keep_set(name: str, text: str, before: str) -> bool:
    """Keep the text of a set in place of its text `before`, and say whether that could be done.

    A copy that is something else, or that has more sheets, may have been printed. It is set aside.
    """
    path = os.path.join(_folder(), f"{name}.txt")
    try:
        os.makedirs(_folder(), mode=0o700, exist_ok=True)
        held = read_text(path) if os.path.exists(path) else ""
        if held not in ("", before, text) or held.count("\n# Sheet ") > text.count("\n# Sheet "):
            os.rename(path, os.path.join(_folder(), f"{name}-{os.urandom(4).hex()}.txt"))
        if held != text:
            write_text(path, text, sources=())
    except (OSError, InputError):
        return False
    return True


def _folder() -> str:
    return os.path.join(user_folder(), "sets")
