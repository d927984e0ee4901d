"""The tkinter parts that both games use."""
