"""Running a search for so many positions, since no test may depend on time."""

from suitruns._solver.outcome import UNKNOWN


def run(steps, limit):
    """What the search returns, or UNKNOWN if that takes more than `limit` positions."""
    while limit > 0:
        try:
            limit -= next(steps)
        except StopIteration as stop:
            return stop.value
    steps.close()
    return UNKNOWN
