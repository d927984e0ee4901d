"""The dialogs that make and print worksheets."""

__all__: list[str] = []
