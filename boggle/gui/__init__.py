"""The Boggle dialog."""

__all__: list[str] = []
