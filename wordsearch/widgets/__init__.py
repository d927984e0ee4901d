"""The tkinter parts that both games use."""

__all__: list[str] = []
