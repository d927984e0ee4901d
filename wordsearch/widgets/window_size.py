"""A window that keeps the size and place that the user gave it."""

import re
import tkinter as tk

from wordsearch.state.store import Preferences, Setting
from wordsearch.widgets.delay import Delay
from wordsearch.widgets.inputs import is_x11
from wordsearch.widgets.theme import em, text_lines

_LEAST = (46, 29)  # lines of text; in less, the side panel crowds out the grid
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
    """Sizes a window and remembers where it is. As a hidden widget, it hears of new text sizes."""

    def __init__(
        self,
        window: tk.Tk | tk.Toplevel,
        preferences: Preferences,
        key: str,
        usual: tuple[int, int],
    ) -> None:
        """The `usual` size is in lines of text."""
        super().__init__(window)
        self._window, self._preferences, self._usual = window, preferences, usual
        self._size: Setting[list[int]] = Setting(key, [], _is_pair)
        self._place: Setting[list[int]] = Setting(f"{key}_place", [], _is_pair)
        self._maximised = Setting(f"{key}_maximised", False)
        self._asked, self._asked_place = (0, 0), [0, 0]
        self.restyle()
        if preferences.get(self._maximised) and not is_x11(window):
            window.state("zoomed")
        pause = Delay(window, _SETTLED, self.remember)
        own_tag = f"size-of{window}"  # the window's usual tag also hears from every Label in it
        window.bindtags((own_tag, *window.bindtags()))
        window.bind_class(own_tag, "<Configure>", lambda _: pause.restart())

    def restyle(self) -> None:
        """Take the user's size, or else the usual one, but no less than the text needs."""
        window = self._window
        least, usual = ([text_lines(window, n) for n in size] for size in (_LEAST, self._usual))
        if on_screen(window, *least) == window.minsize():
            return
        window.minsize(*on_screen(window, *least))
        self._asked = on_screen(
            window, *map(max, self._preferences.get(self._size) or usual, least)
        )
        if window.state() != "zoomed":
            self._asked_place = self._place_for(*self._asked)
            window.geometry("{}x{}+{}+{}".format(*self._asked, *self._asked_place))

    def remember(self) -> None:
        """Store the window's size and place if the user chose them, and not we."""
        window = self._window
        window.update_idletasks()  # or a size that was just asked for would not have arrived
        size = window.winfo_width(), window.winfo_height()
        self._preferences.set(self._maximised, window.state() == "zoomed")
        if window.state() == "normal" and window.winfo_viewable():
            place = [*map(int, re.findall(r"\+(-?\d+)", window.geometry()))]
            if place != self._asked_place:
                self._asked_place = place
                self._preferences.set(self._place, place)
            if size != self._asked:
                self._asked = size
                self._preferences.set(self._size, list(size))

    def _place_for(self, width: int, height: int) -> list[int]:
        """Where the window last was, unless that is off the screens. Or else, the middle."""
        window = self._window
        if place := self._preferences.get(self._place):
            x, y = place[0] - window.winfo_vrootx(), place[1] - window.winfo_vrooty()
            across, down = window.winfo_vrootwidth() - width, window.winfo_vrootheight() - height
            slack = em(window, 2)
            if -slack <= x <= across + slack and -slack <= y <= down + slack:
                return place
        room_x, room_y = on_screen(window, window.winfo_screenwidth(), window.winfo_screenheight())
        return [(room_x - width) // 2, (room_y - height) // 3]


def _is_pair(numbers: list[int]) -> bool:
    return len(numbers) == 2 and all(type(number) is int for number in numbers)
