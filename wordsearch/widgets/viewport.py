"""Which rows or columns of something long are on screen."""


class Viewport:
    """One axis: `visible` of `total` lines, starting at `first`."""

    def __init__(self) -> None:
        self.total = 0
        self.visible = 1
        self.first = 0

    @property
    def lines(self) -> range:
        return range(self.first, self.first + self.visible)

    @property
    def fractions(self) -> tuple[float, float]:
        """The start and end of the part in view, from 0 to 1, as a scrollbar wants them."""
        total = max(1, self.total)
        return self.first / total, min(1, (self.first + self.visible) / total)

    def move_to(self, first: int) -> None:
        self.first = max(0, min(first, self.total - self.visible))

    def move_by(self, lines: int) -> None:
        self.move_to(self.first + lines)

    def reveal(self, line: int) -> None:
        """Scroll no further than it takes to show a line."""
        self.move_to(min(line, max(self.first, line - self.visible + 1)))

    def centre_on(self, lines: list[int]) -> None:
        """Show lines that are not all in view, or at least the first of them."""
        if min(lines) < self.first or max(lines) >= self.first + self.visible:
            self.move_to((min(lines) + max(lines) + 1 - self.visible) // 2)
            self.reveal(lines[0])

    def follow_scrollbar(self, command: str, amount: str, unit: str = "") -> None:
        if command == "moveto":
            self.move_to(round(float(amount) * self.total))
        else:
            self.move_by(int(float(amount)) * (self.visible if unit == "pages" else 1))
