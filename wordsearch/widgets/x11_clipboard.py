"""Reading the X11 clipboard through Xlib, since Tk refuses any piece of over 400 kB."""

import time
from array import array
from ctypes import CDLL, byref, c_int, c_long, c_ulong, c_void_p, sizeof, string_at

from wordsearch.common.text_files import MAX_BYTES

_PATIENCE = 5  # seconds, for each answer of the program that holds the clipboard
_PROPERTY_NOTIFY, _SELECTION_NOTIFY = 28, 31  # kinds of event
_PROPERTY_CHANGES = 1 << 22  # the mask that asks for the first kind
_EVENT_LONGS = 24


class X11Clipboard:
    """A connection of its own to the clipboard, which a worker can use while Tk goes on."""

    def __init__(self, screen: str) -> None:
        self._xlib = xlib = CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XDefaultRootWindow.restype = xlib.XCreateSimpleWindow.restype = c_ulong
        self._display = display = c_void_p(xlib.XOpenDisplay(screen.encode()))
        if not display:
            raise OSError(f"cannot reach the display {screen}")
        root, black = c_ulong(xlib.XDefaultRootWindow(display)), c_ulong(0)
        self._window = c_ulong(xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, black, black))
        xlib.XSelectInput(display, self._window, c_long(_PROPERTY_CHANGES))
        self._inbox = self._atom("PASTED")

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def offered(self, *kinds: str) -> list[str]:
        """Those of some kinds that the clipboard's content can be had as."""
        listed = self.get("TARGETS")
        atoms = array("L", listed if len(listed) % sizeof(c_long) == 0 else b"")
        return [kind for kind in kinds if self._atom(kind).value in atoms]

    def get(self, kind: str) -> bytes:
        """The clipboard's content as one kind, or nothing if its holder does not answer."""
        request = self._atom("CLIPBOARD"), self._atom(kind), self._inbox, self._window, c_ulong(0)
        self._xlib.XConvertSelection(self._display, *request)
        if not self._wait_for(_SELECTION_NOTIFY):
            return b""
        form, data = self._take()
        if form != self._atom("INCR").value:
            return data
        whole = bytearray()  # it comes in pieces, each sent once the last is taken
        while len(whole) <= MAX_BYTES and self._wait_for(_PROPERTY_NOTIFY):
            form, data = self._take()
            if form and not data:
                return bytes(whole)
            whole += data
        return b""

    def _atom(self, name: str) -> c_ulong:
        return c_ulong(self._xlib.XInternAtom(self._display, name.encode(), False))

    def _wait_for(self, kind: int) -> bool:
        event, deadline = (c_long * _EVENT_LONGS)(), time.monotonic() + _PATIENCE
        while not self._xlib.XCheckTypedEvent(self._display, kind, event):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.001)
        return True

    def _take(self) -> tuple[int, bytes]:
        """Empty the inbox, and give the type and the bytes of what it held."""
        form, bits, items, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
        self._xlib.XGetWindowProperty(
            *(self._display, self._window, self._inbox),
            *(c_long(0), c_long(MAX_BYTES // 4), True, c_ulong(0)),
            *map(byref, (form, bits, items, rest, data)),
        )
        item_size = sizeof(c_long) if bits.value == 32 else bits.value // 8
        taken = string_at(data, items.value * item_size) if data else b""
        self._xlib.XFree(data)
        return form.value, taken
