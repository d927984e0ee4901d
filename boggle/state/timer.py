"""The time left in a round."""

from collections.abc import Callable
from math import ceil

Clock = Callable[[], float]


class Timer:
    """It is made paused."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        spent = 0 if self._since is None else self._clock() - self._since
        return max(0, self._seconds - spent)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def set_running(self, is_running: bool) -> None:
        self._seconds, self._since = self.seconds, self._clock() if is_running else None

    def __str__(self) -> str:
        return "{}:{:02}".format(*divmod(ceil(self.seconds), 60))
