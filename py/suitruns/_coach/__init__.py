"""Hints, the way out and the review, with no knowledge of the page. docs/coach.md explains how they decide."""
