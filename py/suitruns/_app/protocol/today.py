"""The part of the protocol for Today and its calendar."""

from .base import Intent


class ShowToday(Intent): ...
