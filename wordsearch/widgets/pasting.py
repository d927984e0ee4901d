"""Pasting text, a picture or files."""

import io
import os
import sys
import tkinter as tk
from contextlib import closing, suppress

from wordsearch.widgets.tasks import TaskQueue

_WINDOWS_FILES = 15  # a clipboard format
_X11_PICTURES = ("image/png", "image/jpeg", "image/bmp")


async def pasted(widget: tk.Misc, tasks: TaskQueue) -> str | bytes | list[str]:
    """The paths of copied files, or else any text, or else the content of a picture file."""
    if widget.tk.call("tk", "windowingsystem") == "x11":
        screen = widget.winfo_screen()
        return await tasks.work("Pasting…", lambda _: _from_x11(screen))
    if files := _windows_files():  # which Tk would give as their names' text
        return files
    with suppress(tk.TclError):  # empty, or not text
        if (text := widget.clipboard_get()).strip():
            return text
    with suppress(ImportError, OSError):
        from PIL import ImageGrab

        if isinstance(grabbed := ImageGrab.grabclipboard(), list):
            return grabbed
        if grabbed:
            grabbed.save(png := io.BytesIO(), "PNG", compress_level=1)
            return png.getvalue()
    return ""


def _windows_files() -> list[str]:
    paths: list[str] = []
    if sys.platform == "win32":
        from ctypes import WinDLL, c_uint, c_void_p, c_wchar_p, create_unicode_buffer

        user32, query = WinDLL("user32"), WinDLL("shell32").DragQueryFileW
        user32.GetClipboardData.restype = c_void_p
        query.argtypes = (c_void_p, c_uint, c_wchar_p, c_uint)
        if user32.OpenClipboard(None):
            files, path = user32.GetClipboardData(_WINDOWS_FILES), create_unicode_buffer(2**15)
            while files and query(files, len(paths), path, len(path)):
                paths.append(path.value)
            user32.CloseClipboard()
    return paths


def _from_x11(screen: str) -> str | bytes | list[str]:
    """What is on the X11 clipboard.

    Some programs answer any request with their picture, so ask what is on offer first.
    """
    from urllib.parse import unquote_to_bytes, urlsplit

    from wordsearch.widgets.x11_clipboard import X11Clipboard

    with closing(X11Clipboard(screen)) as clipboard:
        offered = clipboard.offered("text/uri-list", "UTF8_STRING", "STRING", *_X11_PICTURES)
        addresses = clipboard.get("text/uri-list").split() if "text/uri-list" in offered else []
        if files := [urlsplit(a).path for a in addresses if a.startswith(b"file:")]:
            return [os.fsdecode(unquote_to_bytes(file)) for file in files]
        if "UTF8_STRING" in offered:
            return clipboard.get("UTF8_STRING").decode(errors="replace").strip("\n")
        if picture := next((kind for kind in _X11_PICTURES if kind in offered), None):
            return clipboard.get(picture)
        return clipboard.get("STRING").decode("latin-1").strip("\n") if "STRING" in offered else ""
