"""A position that the player brings."""
