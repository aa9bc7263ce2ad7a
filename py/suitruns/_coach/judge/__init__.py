"""Judging play on what could be seen, and saying why one plan beats another."""
