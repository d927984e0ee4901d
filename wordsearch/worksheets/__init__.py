"""For teachers: making puzzles, printing them, and the dialogs for both."""

__all__: list[str] = []
