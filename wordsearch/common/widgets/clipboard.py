"""Copying text, and pasting text, a picture or files."""

import io
import os
import sys
import tkinter as tk
from contextlib import suppress

_WINDOWS_UNICODE_TEXT = 13


def copy_text(widget: tk.Misc, text: str) -> None:
    widget.clipboard_clear()
    widget.clipboard_append(text)


def leave_to_system() -> None:
    """Before quitting. Tk gives Windows only a promise of copied text, so ask for it now."""
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, windll

        user32, owner = windll.user32, c_ulong()
        user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), byref(owner))
        if owner.value == os.getpid() and user32.OpenClipboard(None):
            user32.GetClipboardData(_WINDOWS_UNICODE_TEXT)
            user32.CloseClipboard()


def pasted(widget: tk.Misc) -> str | bytes | list[str]:
    """Text if there is any, or else a picture file's content, or else the paths of files."""
    if widget.tk.call("tk", "windowingsystem") == "x11":  # where Pillow would need another program
        return _x11_picture(widget) or _text(widget).strip("\n")
    if (text := _text(widget)).strip():
        return text
    with suppress(ImportError, OSError):
        from PIL import ImageGrab

        if isinstance(grabbed := ImageGrab.grabclipboard(), list):
            return grabbed
        if grabbed:
            grabbed.save(png := io.BytesIO(), "PNG", compress_level=1)
            return png.getvalue()
    return ""


def _text(widget: tk.Misc) -> str:
    try:
        return widget.clipboard_get()
    except tk.TclError:  # empty, or not text
        return ""


def _x11_picture(widget: tk.Misc) -> bytes:
    """Some programs answer any request with their picture, so ask what is on offer first."""
    get = ("selection", "get", "-selection", "CLIPBOARD", "-type")
    with suppress(tk.TclError):
        offered = [str(kind) for kind in widget.tk.splitlist(widget.tk.call(*get, "TARGETS"))]
        pictures = [kind for kind in ("image/png", "image/jpeg", "image/bmp") if kind in offered]
        if pictures and "UTF8_STRING" not in offered:
            data = widget.tk.call(*get, pictures[0])
            if isinstance(data, bytes):
                return data
            return bytes(int(byte, 16) for byte in str(data).split())  # Tk lists them as 0x89 0x50
    return b""
