"""What both games use. It knows neither of them."""

__all__: list[str] = []
