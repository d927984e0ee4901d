"""Small helpers that both games use. They know neither."""

__all__: list[str] = []
