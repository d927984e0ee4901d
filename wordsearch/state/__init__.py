"""What is open in the window, and its rules. Nothing here knows Tk."""

__all__: list[str] = []
