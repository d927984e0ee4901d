"""The board on screen and the rules in force. Nothing here knows Tk."""

__all__: list[str] = []
