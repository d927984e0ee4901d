"""The Boggle command."""

__all__: list[str] = []
