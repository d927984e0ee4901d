"""The sliding text window."""

from collections.abc import Container, Iterator

from wordsearch.point import Point
from wordsearch.rabin_karp import BASE, digits


class Window:
    """A few letters' view of one line, which starts at `head` and moves by `point_shift`."""

    def __init__(self, head: Point, point_shift: Point, line: str, length: int) -> None:
        self.head = head
        self.point_shift = point_shift
        self.line = line
        self.length = length

    def slide(self, wanted: Container[int]) -> Iterator[tuple[int, int]]:
        """Roll the hash along the line, and yield (offset, hash) wherever it is wanted."""
        modulus, rolling = BASE**self.length, 0
        # The offset is that of the window's first letter, so it is negative until the window fills.
        for offset, entering in enumerate(digits(self.line), 1 - self.length):
            rolling = (rolling * BASE + entering) % modulus
            if rolling in wanted and offset >= 0:
                yield offset, rolling

    def point_at(self, offset: int) -> Point:
        return self.head.move_point(self.point_shift, offset)
