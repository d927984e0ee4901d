"""Finding a puzzle's words, explaining the missing ones, and describing the result."""
