"""The view, read from the state. Drawing changes nothing."""
