"""How state tells its views of a change without knowing them."""

from collections.abc import Callable


class Signal:
    """Calls its listeners when something has changed."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[], object]) -> None:
        self._listeners.remove(listener)

    def emit(self) -> None:
        for listener in self._listeners:
            listener()
