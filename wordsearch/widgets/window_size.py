"""A window that fits what it shows, until the user gives it a size of their own."""

import tkinter as tk

from wordsearch.state.store import Preferences, Setting
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.theme import em, text_lines

_SETTLED = 500  # milliseconds without a change, after which a drag is over
_TITLE_AND_TASK_BARS = 6.5  # lines of text


def on_screen(window: tk.Misc, width: int, height: int) -> tuple[int, int]:
    """As much of a size as the screen has room for."""
    menu_growth = text_lines(window) - em(window)
    return (
        min(width, window.winfo_screenwidth() - em(window)),
        min(height, window.winfo_screenheight() - em(window, _TITLE_AND_TASK_BARS) - menu_growth),
    )


def is_on_first_screen(window: tk.Misc) -> bool:
    """Whether its middle is. A monitor to the left or above has negative coordinates."""
    x = window.winfo_rootx() + window.winfo_width() // 2
    y = window.winfo_rooty() + window.winfo_height() // 2
    return 0 <= x < window.winfo_screenwidth() and 0 <= y < window.winfo_screenheight()


class WindowSize(tk.Frame):
    """Sizes a window and remembers its size. As a hidden widget, it hears of new text sizes."""

    def __init__(
        self,
        window: tk.Tk | tk.Toplevel,
        preferences: Preferences,
        key: str,
        least: tuple[int, int],
        usual: tuple[int, int],
    ) -> None:
        """`least` and `usual` are in lines of text."""
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._setting: Setting[list[int]] = Setting(
            key, [], lambda size: len(size) == 2 and all(type(side) is int for side in size)
        )
        self._maximised = Setting(f"{key}_maximised", False)
        self._asked = (0, 0)
        self._least = least
        self._fitting: tuple[float, ...] = usual
        """The size that suits what it shows, in lines of text."""
        window.minsize(*on_screen(window, *(text_lines(window, lines) for lines in least)))
        self._resize(
            *preferences.get(self._setting) or (text_lines(window, lines) for lines in usual)
        )
        if preferences.get(self._maximised) and window.tk.call("tk", "windowingsystem") != "x11":
            window.state("zoomed")
        pause = Delay(window, _SETTLED, self.remember)
        own_tag = f"size-of{window}"  # the window's usual tag also hears from every Label in it
        window.bindtags((own_tag, *window.bindtags()))
        window.bind_class(own_tag, "<Configure>", lambda _: pause.restart())

    def restyle(self) -> None:
        window = self._window
        least = on_screen(window, *(text_lines(window, lines) for lines in self._least))
        if least != window.minsize():
            window.minsize(*least)
            fitting = (text_lines(window, lines) for lines in self._fitting)
            if window.state() != "zoomed":
                self._resize(*self._preferences.get(self._setting) or fitting)

    def fit(self, width: int, height: int) -> None:
        self._fitting = tuple(side / text_lines(self) for side in (width, height))
        if not self._preferences.get(self._setting) and self._window.state() != "zoomed":
            self._resize(width, height)

    def remember(self) -> None:
        """Store the window's size if the user chose it, as any size that we did not ask for is."""
        window = self._window
        window.update_idletasks()  # or a size that was just asked for would not have arrived
        size = window.winfo_width(), window.winfo_height()
        self._preferences.set(self._maximised, window.state() == "zoomed")
        if window.state() == "normal" and window.winfo_viewable() and size != self._asked:
            self._asked = size
            self._preferences.set(self._setting, list(size))

    def _resize(self, width: int, height: int) -> None:
        """Take this size as far as the screen allows, and stay on the screen."""
        window = self._window
        least_width, least_height = window.minsize()
        width, height = on_screen(window, max(width, least_width), max(height, least_height))
        self._asked = (width, height)
        room_x, room_y = on_screen(window, window.winfo_screenwidth(), window.winfo_screenheight())
        x, y = window.winfo_x(), window.winfo_y()
        overhangs = x + width > room_x or y + height > room_y + em(window, 1)
        # A window on a second screen lies outside the first, and is left where it is.
        if not window.winfo_viewable() or (overhangs and is_on_first_screen(window)):
            window.geometry(f"{width}x{height}+{(room_x - width) // 2}+{(room_y - height) // 3}")
        else:
            window.geometry(f"{width}x{height}")
