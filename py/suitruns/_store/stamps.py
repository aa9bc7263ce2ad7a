"""The order of writes, kept apart from their dates.

A stamp is an era and the device's own time, in one number. A clock that is found to have gone back begins a new era.
So each write comes after all that is stored, and yet one wrong clock dates only what was written by it.
"""

from .formats.fields import LARGEST_NUMBER

ERA = 10**15
# Clocks that differ by no more than this are taken to agree.
_TOLERANCE_MS = 10 * 60_000


def stamp_after(latest: int, epoch: int) -> int:
    era, time = divmod(latest, ERA)
    if epoch < time - _TOLERANCE_MS:
        era, time = era + 1, -1
    return min(era * ERA + max(epoch, time + 1), LARGEST_NUMBER)


def epoch_of(stamp: int) -> int:
    """Milliseconds since 1970."""
    return stamp % ERA
