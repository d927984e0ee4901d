"""Small helpers that both games use. They know neither."""
