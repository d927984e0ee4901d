"""What has been copied: text, a picture, or files."""

import io
import tkinter as tk
from contextlib import suppress

from wordsearch.common.widgets.inputs import clipboard_text


def pasted(widget: tk.Misc) -> str | bytes | list[str]:
    """Text if there is any, or else a picture file's content, or else the paths of files."""
    if (text := clipboard_text(widget)).strip():
        return text
    if widget.tk.call("tk", "windowingsystem") == "x11":  # where Pillow would need another program
        for kind in ("image/png", "image/jpeg", "image/bmp"):
            with suppress(tk.TclError):
                data = widget.tk.call("selection", "get", "-selection", "CLIPBOARD", "-type", kind)
                is_listed = isinstance(data, str) and data.startswith("0x")  # as Tk gives bytes
                return bytes(int(byte, 16) for byte in data.split()) if is_listed else bytes(data)
        return ""
    with suppress(ImportError, OSError):
        from PIL import ImageGrab

        if isinstance(grabbed := ImageGrab.grabclipboard(), list):
            return grabbed
        if grabbed:
            grabbed.save(png := io.BytesIO(), "PNG", compress_level=1)
            return png.getvalue()
    return ""
