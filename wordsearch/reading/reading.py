"""What a reader gives, and how it says that there is nothing to give."""

from wordsearch.common.errors import InputError


class NoGridError(InputError):
    """The file can be read, but holds no grid. It may be a word list."""

    def __init__(self) -> None:
        super().__init__(
            "no grid of letters was found. A grid is rows of equal length, one under the other"
        )
