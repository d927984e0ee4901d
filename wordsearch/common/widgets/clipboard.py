"""Copying text."""

import os
import sys
import tkinter as tk

_WINDOWS_UNICODE_TEXT = 13


def copy_text(widget: tk.Misc, text: str) -> None:
    widget.clipboard_clear()
    widget.clipboard_append(text)


def leave_to_system() -> None:
    """Make copied text outlast the app on Windows, where Tk hands it over only on request."""
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, windll

        user32, owner = windll.user32, c_ulong()
        user32.GetWindowThreadProcessId(user32.GetClipboardOwner(), byref(owner))
        if owner.value == os.getpid() and user32.OpenClipboard(None):
            user32.GetClipboardData(_WINDOWS_UNICODE_TEXT)
            user32.CloseClipboard()
