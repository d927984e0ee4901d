"""Undo and redo."""

from typing import Generic, NamedTuple, TypeVar

from wordsearch.point import Point

T = TypeVar("T")

_MAX_STEPS = 2000  # enough to take back every letter of a 40x40 grid
_MAX_CELLS = 100_000_000  # each step holds a whole grid, so a huge one gets fewer


class History(Generic[T]):
    """The values that something has had. Each step remembers the cell where it was made."""

    def __init__(self, value: T) -> None:
        self.value = value
        self._past: list[tuple[T, _Snapshot]] = []
        self._future: list[tuple[T, _Snapshot]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, value: T, cells: int, place: Point | None = None, run: str = "") -> None:
        """Move on to a value of so many cells. Steps in a row with the same `run` are one."""
        if value == self.value:
            return
        continues_run = run and self._past and not self._future and self._past[-1][1].run == run
        if not continues_run:
            self._past.append((self.value, _Snapshot(place, run)))
        del self._past[: -min(_MAX_STEPS, _MAX_CELLS // cells)]
        self.value, self._future = value, []

    def take_back(self) -> None:
        """Undo the last step as if it had never been made."""
        self.undo()
        self._future = []

    def undo(self) -> Point | None:
        return self._move(self._past, self._future)

    def redo(self) -> Point | None:
        return self._move(self._future, self._past)

    def _move(
        self, ahead: "list[tuple[T, _Snapshot]]", behind: "list[tuple[T, _Snapshot]]"
    ) -> Point | None:
        if not ahead:
            return None
        value, step = ahead.pop()
        behind.append((self.value, step))
        self.value = value
        return step.place


class _Snapshot(NamedTuple):
    place: Point | None
    run: str
