"""The sliding text window."""

from collections.abc import Container, Iterator
from operator import length_hint

from wordsearch.point import Point
from wordsearch.rabin_karp import BASE, digits

# By the digits of two letters, what they add to the hash of four: at its back, and at its front.
_AT_BACK = [[first * BASE + second for second in range(BASE)] for first in range(BASE)]
_AT_FRONT = [[pair * BASE**2 for pair in pairs] for pairs in _AT_BACK]


class Window:
    """A few letters' view of one line, which starts at `head` and moves by `point_shift`."""

    def __init__(self, head: Point, point_shift: Point, line: str, length: int) -> None:
        self.head = head
        self.point_shift = point_shift
        self.line = line
        self.length = length

    def slide(self, wanted: Container[int]) -> Iterator[tuple[int, int]]:
        """Roll the hash along the line, and yield (offset, hash) wherever it is wanted.

        The window ends one cell past the line, to see a last word one letter shorter than itself.
        """
        base, modulus = BASE, BASE**self.length
        last_offset = len(self.line) + 1 - self.length
        entering = iter(digits(self.line + " "))
        rolling = 0
        for digit in entering:
            rolling = (rolling * base + digit) % modulus  # quicker than a mask, in CPython
            if rolling in wanted:
                # Asking what is left on a hit is cheaper than counting every step.
                offset = last_offset - length_hint(entering)
                if offset >= 0:
                    yield offset, rolling

    def slide_by_two(self, wanted: Container[int]) -> Iterator[tuple[int, int]]:
        """Like `slide` for a window of four letters, but it stops only at the even offsets."""
        at_back, at_front = _AT_BACK, _AT_FRONT
        last_offset = len(self.line) + 1 - self.length
        entering = iter(digits(self.line + " "))
        staying = 0
        for first, second in zip(entering, entering, strict=False):
            rolling = staying + at_back[first][second]
            staying = at_front[first][second]
            if rolling in wanted and (offset := last_offset - length_hint(entering)) >= 0:
                yield offset, rolling

    def point_at(self, offset: int) -> Point:
        return self.head.move_point(self.point_shift, offset)
