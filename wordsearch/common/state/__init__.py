"""State that both games keep outside their widgets."""

__all__: list[str] = []
