"""Copying text."""

import os
import sys
import tkinter as tk

from wordsearch.widgets.inputs import is_x11

_WINDOWS_UNICODE_TEXT, _WINDOWS_MOVEABLE = 13, 2
_WINDOWS_HTML_HEAD = (
    "Version:0.9\r\nStartHTML:{:010}\r\nEndHTML:{:010}\r\n"
    "StartFragment:{:010}\r\nEndFragment:{:010}\r\n"
)


def copy_text(widget: tk.Misc, text: str, html: str = "") -> None:
    """Copy a text, and the same as ASCII `html` for programs that take that, except on macOS."""
    if html and sys.platform == "win32" and _copy_on_windows(widget, text, html):
        return
    widget.clipboard_clear()
    widget.clipboard_append(text)
    if html and is_x11(widget):
        widget.clipboard_append(html, type="text/html")


def _copy_on_windows(widget: tk.Misc, text: str, html: str) -> bool:
    """Say whether that worked. Another program may be holding the clipboard."""
    import ctypes  # not at the top, where it would slow every launch
    from ctypes import c_void_p, memmove

    if sys.platform != "win32":
        return False
    user32, kernel32 = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    kernel32.GlobalAlloc.restype = kernel32.GlobalLock.restype = c_void_p
    before, after = "<html><body><!--StartFragment-->", "<!--EndFragment--></body></html>"
    start = len(_WINDOWS_HTML_HEAD.format(0, 0, 0, 0))
    part = start + len(before)
    head = _WINDOWS_HTML_HEAD.format(start, part + len(html + after), part, part + len(html))
    contents = {
        _WINDOWS_UNICODE_TEXT: f"{text}\0".replace("\n", "\r\n").encode("utf-16-le"),
        user32.RegisterClipboardFormatW("HTML Format"): f"{head}{before}{html}{after}\0".encode(),
    }
    if not user32.OpenClipboard(c_void_p(widget.winfo_id())):
        return False
    user32.EmptyClipboard()
    for kind, data in contents.items():
        memory = c_void_p(kernel32.GlobalAlloc(_WINDOWS_MOVEABLE, len(data)))
        memmove(kernel32.GlobalLock(memory), data, len(data))
        kernel32.GlobalUnlock(memory)
        user32.SetClipboardData(kind, memory)  # which now owns that memory
    user32.CloseClipboard()
    return True


def leave_to_system() -> None:
    """Make copied text outlast the app on Windows, where Tk hands it over only on request."""
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, windll

        user32, owner = windll.user32, c_ulong()
        user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), byref(owner))
        if owner.value == os.getpid() and user32.OpenClipboard(None):
            user32.GetClipboardData(_WINDOWS_UNICODE_TEXT)
            user32.CloseClipboard()
