"""From a word list to a new puzzle."""
