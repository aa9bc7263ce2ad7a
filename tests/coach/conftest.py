from itertools import count

import pytest

from suitruns._coach.hints.knowledge import Knowledge


@pytest.fixture
def knowledge():
    """Its clock moves on a millisecond whenever it is read, so that no test depends on the machine."""
    return Knowledge(count(0, 0.001).__next__)
