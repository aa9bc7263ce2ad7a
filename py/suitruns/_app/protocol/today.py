"""The part of the protocol for Today and its calendar."""

from .base import Intent


class ShowToday(Intent): ...


class ShowCalendar(Intent):
    """With no day, today is chosen."""

    day: str = ""
