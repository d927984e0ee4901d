"""Pages to print. `content` says what is on one, `layout` places that, and each format draws it."""
