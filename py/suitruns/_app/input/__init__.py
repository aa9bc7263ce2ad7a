"""The one interpreter of taps, drags, keys and the controller."""
