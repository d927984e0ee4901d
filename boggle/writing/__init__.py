"""A solved board as text or JSON."""

__all__: list[str] = []
