"""Tunes and measures the fair player. See docs/fair-player.md."""
