"""Handing pages to the user's browser or PDF viewer, which prints them."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordsearch.common.about import NAME
from wordsearch.state.store import user_folder

_SECONDS_TO_LOAD = 60  # a browser that is only starting may still need the page
_MAX_OPEN = 20  # prints at a time


def page_path(extension: str) -> str:
    """A file for a print. The same one is used again, unless a viewer has it locked."""
    with suppress(OSError):  # writing the page will say what is wrong
        os.makedirs(_folder(), exist_ok=True)
    for path in _paths(extension):
        with suppress(PermissionError):
            with suppress(FileNotFoundError, NotADirectoryError), open(path, "r+b"):
                pass
            break
    return path


def remove_pages() -> None:
    """Remove the pages that were printed, each once its viewer has had time to load it."""
    for path in (*_paths(".pdf"), *_paths(".html")):
        with suppress(OSError):
            written = os.path.getmtime(path)
            time.sleep(min(max(0, written + _SECONDS_TO_LOAD - time.time()), _SECONDS_TO_LOAD))
            if os.path.getmtime(path) == written:  # or another running copy has printed since
                os.remove(path)


def _folder() -> str:
    if sys.platform != "linux":
        return user_folder()
    downloads = os.path.expanduser("~/Downloads")  # a snap sees neither /tmp nor hidden folders
    return downloads if os.path.isdir(downloads) else os.path.dirname(downloads)


def _paths(extension: str) -> list[str]:
    endings = ["", *(f" {number}" for number in range(2, _MAX_OPEN + 1))]
    return [os.path.join(_folder(), f"{NAME} - page to print{end}{extension}") for end in endings]


def show_page(path: str) -> bool:
    """Open a file in the program for its kind, and say whether one took it."""
    # Imported here because these would add a tenth to the time that a launch takes.
    import webbrowser
    from pathlib import Path

    with _without_bundled_libraries():
        file = Path(path).absolute()
        # Windows does not decode the letters outside ASCII that an address has to encode.
        return webbrowser.open(str(file) if sys.platform == "win32" else file.as_uri())


@contextmanager
def _without_bundled_libraries() -> Iterator[None]:
    """Hide a built app's own libraries from the programs that it starts, which they can crash."""
    bundle = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and bundle:
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
        return
    if bundle:  # for good, since our own loader read the variable at the start
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    yield
