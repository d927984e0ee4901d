"""What other programs hand to the window: pasted text, pictures and files, and dropped files."""

import io
import os
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote_to_bytes, urlsplit

from wordsearch.common.work import InputError
from wordsearch.widgets.inputs import is_x11
from wordsearch.widgets.tasks import TaskQueue

_WINDOWS_FILES = 15  # a clipboard format
_MAC_FILE = (
    "if (clipboard info for «class furl») is not {} "
    "then POSIX path of (the clipboard as «class furl»)"
)


async def pasted(widget: tk.Misc, tasks: TaskQueue) -> str | bytes | list[str]:
    """The paths of copied files, or else any text, or else the content of a picture file."""
    if files := _windows_files() or _mac_files(widget):  # Tk would give only their names
        return files
    with suppress(tk.TclError):  # empty, or not text
        if is_x11(widget):
            # Some programs answer any request with their picture, so ask what is on offer first.
            offered = widget.clipboard_get(type="TARGETS").split()
            if "text/uri-list" in offered and (files := _x11_files(widget)):
                return files
            if "UTF8_STRING" not in offered and "STRING" not in offered:
                raise tk.TclError
        if (text := widget.clipboard_get()).strip():
            return text
    return await tasks.work("Pasting…", lambda _: _picture())


def _picture() -> str | bytes | list[str]:
    with suppress(ImportError, OSError):
        from PIL import ImageGrab

        try:
            grabbed = ImageGrab.grabclipboard()
        except NotImplementedError:
            raise InputError("pasting a picture needs xclip or wl-paste to be installed") from None
        if isinstance(grabbed, list):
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


def _mac_files(widget: tk.Misc) -> list[str]:
    """The first of the files that were copied in Finder."""
    if sys.platform == "darwin":
        with suppress(tk.TclError):
            return str(widget.tk.call("exec", "osascript", "-e", _MAC_FILE)).splitlines()
    return []


def _x11_files(widget: tk.Misc) -> list[str]:
    addresses = widget.clipboard_get(type="text/uri-list").split()
    if all(address.startswith("0x") for address in addresses):  # how Tk gives a type it lacks
        addresses = bytes(int(byte, 16) for byte in addresses).decode().split()
    paths = (urlsplit(address).path for address in addresses if address.startswith("file:"))
    return [os.fsdecode(unquote_to_bytes(path)) for path in paths]


def accept_drops(window: tk.Tk | tk.Toplevel, on_drop: Callable[[list[str]], object]) -> bool:
    """Let files be dropped on the window, if the optional tkinterdnd2 is there and loads."""
    try:
        from tkinterdnd2 import TkinterDnD

        TkinterDnD._require(window)
    except (ImportError, RuntimeError, tk.TclError):
        return False

    def dropped(paths: str) -> str:
        # Later, because the program that the files came from waits for this call to return.
        window.after_idle(on_drop, list(window.tk.splitlist(paths)))
        return "copy"

    window.tk.call("tkdnd::drop_target", "register", window, "DND_Files")
    window.tk.call("bind", window, "<<Drop>>", f"{window.register(dropped)} %D")
    return True
