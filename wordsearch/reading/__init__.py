"""From a file or a text to its puzzles, by whichever reader suits it."""
