"""Puzzles: a table and a goal. See docs/puzzles.md."""
