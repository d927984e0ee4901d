"""The board on screen and the rules in force. Nothing here knows Tk."""
