"""From a board to its words."""
