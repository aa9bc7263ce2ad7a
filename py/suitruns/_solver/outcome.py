"""What every search yields and returns."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias

from .._engine.position import Line
from .._jobs import Job

Verdict: TypeAlias = Literal["winnable", "lost", "unknown"]


class Outcome(NamedTuple):
    verdict: Verdict
    moves: Line = ()


LOST = Outcome("lost")
UNKNOWN = Outcome("unknown")

# Its memory is capped however long it runs.
Search: TypeAlias = Job[Outcome]

# A shortening pauses as a job does, and also yields each winning line that is shorter than the last.
ShorterLines: TypeAlias = Generator[int | Line, None, None]
