"""The coach's modules that answer intents."""

from . import finishing, hints, reviewing

__all__ = ["finishing", "hints", "reviewing"]
