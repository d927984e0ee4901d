"""The word-search window."""
