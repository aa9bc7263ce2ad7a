"""Running a search against the clock, for callers that can wait."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from time import perf_counter

from .._engine.position import Position
from .._jobs import finish, run_while
from . import search, shorten
from .outcome import UNKNOWN, Verdict


@dataclass(frozen=True)
class Solution:
    """A verdict, the moves that win if it is "winnable", and the seconds and positions that it took."""

    verdict: Verdict
    moves: tuple[str, ...]
    seconds: float
    positions: int


def solve_within(position: Position, seconds: float, *, shorter: bool) -> Solution:
    started = perf_counter()
    deadline = started + seconds
    positions = 0

    def has_time(examined: int) -> bool:
        nonlocal positions
        positions += examined
        return perf_counter() < deadline

    with _collector_off():
        with closing(search(position)) as steps:
            verdict, line = (has_time(0) and finish(run_while(steps, has_time))) or UNKNOWN
        if shorter and line:
            with closing(shorten(position, line)) as improvements:
                for step in improvements:
                    if not isinstance(step, int):
                        line = step
                    elif not has_time(step):
                        break
    return Solution(verdict, tuple(map(str, line)), perf_counter() - started, positions)


@contextmanager
def _collector_off() -> Iterator[None]:
    """Searches leave no reference cycles behind, so the collector would only waste time walking their tables."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
