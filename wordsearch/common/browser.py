"""Handing a page to the user's browser, which prints it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordsearch.common.about import NAME
from wordsearch.common.state.user_folder import user_folder

_SECONDS_TO_LOAD = 60  # a browser that is only starting may still need the page


def page_path() -> str:
    """The one file that every print uses."""
    folder = user_folder()
    if sys.platform == "linux":  # a snap or Flatpak browser sees neither /tmp nor hidden folders
        downloads = os.path.expanduser("~/Downloads")
        folder = downloads if os.path.isdir(downloads) else os.path.dirname(downloads)
    with suppress(OSError):  # writing the page will say what is wrong
        os.makedirs(folder, exist_ok=True)
    return os.path.join(folder, f"{NAME} - page to print.html")


def remove_page() -> None:
    path = page_path()
    with suppress(OSError):
        if time.time() - os.path.getmtime(path) > _SECONDS_TO_LOAD:
            os.remove(path)


def show_page(path: str) -> bool:
    """Open a page in the browser, and say whether one took it."""
    # Imported here because these would add a tenth to the time that a launch takes.
    import webbrowser
    from pathlib import Path

    with _without_bundled_libraries():
        return webbrowser.open(Path(path).absolute().as_uri())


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
