"""Thinking time. It is spent only while a search runs, so waiting for its turn costs a job nothing."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeAlias

from .._engine.position import Line, Position
from .._jobs import Job, run_while
from .._solver import shorten
from .._solver.outcome import UNKNOWN, Outcome, Search

Timer: TypeAlias = Callable[[], float]


class Allowance:
    def __init__(self, timer: Timer, seconds: float) -> None:
        self._timer = timer
        self.left = seconds

    def run(self, search: Search) -> Job[Outcome]:
        with closing(search):
            return (yield from self.resume(search)) or UNKNOWN

    def resume(self, search: Search) -> Job[Outcome | None]:
        """A search that the time does not suffice for gives None, and can be run on."""
        while self.left > 0:
            started = self._timer()
            try:
                examined = next(search)
            except StopIteration as stop:
                outcome: Outcome = stop.value
                return outcome
            finally:
                self.left -= self._timer() - started
            yield examined
        return None

    def shorten(self, position: Position, line: Line, found: Callable[[Line], None]) -> Job[None]:
        """Pass each shorter line to `found`."""
        with closing(shorten(position, line)) as steps:
            while self.left > 0:
                started = self._timer()
                step = next(steps, None)
                if isinstance(step, tuple):
                    found(step)
                self.left = 0 if step is None else self.left - (self._timer() - started)
                yield 0


def cut_off(job: Job[object], timer: Timer, seconds: float) -> Job[None]:
    """Run a job for no longer than that by the clock, its pauses included, since somebody is waiting."""
    deadline = timer() + seconds
    with closing(job):
        yield from run_while(job, lambda _examined: timer() < deadline)
