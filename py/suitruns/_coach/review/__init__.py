"""The review of a game. See docs/coach.md."""
