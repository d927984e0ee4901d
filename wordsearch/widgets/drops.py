"""Files dropped on a window."""

import tkinter as tk
from collections.abc import Callable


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
