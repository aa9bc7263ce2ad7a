"""Help during a game: hints, nudges and the way out. See docs/hints.md."""
