"""The coach at the table: hints, the way out, the lamp, finishing and the review."""
