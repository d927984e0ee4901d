"""For teachers: making puzzles, printing them, and the dialogs for both."""
