"""Hints, the way out and the review, with no knowledge of the page. See docs/hints.md and docs/coach.md."""
