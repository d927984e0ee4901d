"""Text in any layout -> Readings, by one principle: the fewest bits win (see `bits`).

`docs/development.md` gives the steps.
"""
