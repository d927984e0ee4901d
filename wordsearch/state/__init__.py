"""What is open in the window, and its rules. Nothing here knows Tk."""
