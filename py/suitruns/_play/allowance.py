"""Thinking time. It is spent only while a search runs, so waiting for its turn costs a job nothing."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeAlias, TypeVar

from .._engine.position import Line, Position
from .._solver import shorten
from .._solver.outcome import UNKNOWN, Outcome, Search

T = TypeVar("T")
# Work that pauses often, so that input is answered in between, and in the end returns a T.
Job: TypeAlias = Generator[None, None, T]
Timer: TypeAlias = Callable[[], float]


class Allowance:
    def __init__(self, timer: Timer, seconds: float) -> None:
        self._timer = timer
        self.left = seconds

    def run(self, search: Search) -> Job[Outcome]:
        with closing(search):
            while self.left > 0:
                started = self._timer()
                try:
                    next(search)
                except StopIteration as stop:
                    outcome: Outcome = stop.value
                    return outcome
                finally:
                    self.left -= self._timer() - started
                yield
        return UNKNOWN

    def shorten(self, position: Position, line: Line, found: Callable[[Line], None]) -> Job[None]:
        """Pass each shorter line to `found`."""
        with closing(shorten(position, line)) as steps:
            while self.left > 0:
                started = self._timer()
                step = next(steps, None)
                if isinstance(step, tuple):
                    found(step)
                self.left = 0 if step is None else self.left - (self._timer() - started)
                yield


def paced(steps: Generator[int, None, T]) -> Job[T]:
    """Work whose budget counts positions, as a job that runs to its end."""
    with closing(steps):
        while True:
            try:
                next(steps)
            except StopIteration as stop:
                result: T = stop.value
                return result
            yield


def cut_off(job: Job[object], timer: Timer, seconds: float) -> Job[None]:
    """Run a job for no longer than that by the clock, its pauses included, since somebody is waiting."""
    deadline = timer() + seconds
    with closing(job):
        for _ in job:
            if timer() >= deadline:
                return
            yield
