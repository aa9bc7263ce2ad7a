"""What every search yields and returns."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias

from .._engine.position import Line

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]


class Outcome(NamedTuple):
    verdict: Verdict
    moves: Line = ()


LOST = Outcome("lost")
UNKNOWN = Outcome("unknown")

# A search pauses every millisecond or so, and yields how many positions it has examined since the last pause.
# It knows no clock: whoever runs it stops asking when time is up. Its memory is capped however long it runs.
Search: TypeAlias = Generator[int, None, Outcome]

# A shortening pauses in the same way, and also yields each winning line that is shorter than the last.
Shortening: TypeAlias = Generator[int | Line, None, None]


def resume(steps: Search, positions: int) -> Generator[int, None, Outcome | None]:
    """Run a search for so many more positions. None if it has not ended by then."""
    while positions > 0:
        try:
            visited = next(steps)
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome
        positions -= visited
        yield visited
    return None
