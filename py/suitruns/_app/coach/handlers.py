"""The coach's modules that answer intents."""

from . import finishing, hints, reviewing, way_out

__all__ = ["finishing", "hints", "reviewing", "way_out"]
