"""The word-search commands, and what every command shares."""
