"""Work that can be paused: searches, reviews, and whatever else would hold up the player's input."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

# A job pauses every millisecond or so, and yields how many positions it has examined since the last pause.
# It knows no clock: whoever runs it stops asking when time is up.
Job: TypeAlias = Generator[int, None, T]


def run_while(job: Job[T], goes_on: Callable[[int], bool]) -> Job[T | None]:
    """Ask at each pause, with the positions since the last. A job that is stopped gives None, and can be run on."""
    while True:
        try:
            examined = next(job)
        except StopIteration as stop:
            return cast(T, stop.value)
        stops = not goes_on(examined)
        yield examined
        if stops:
            return None


class Budget:
    """So many positions, which any number of jobs may share."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def run(self, job: Job[T]) -> Job[T | None]:
        return (yield from run_while(job, self._spend)) if self.left > 0 else None

    def _spend(self, examined: int) -> bool:
        self.left -= examined
        return self.left > 0


def resume(job: Job[T], positions: int) -> Job[T | None]:
    """Run a job for so many more positions."""
    return Budget(positions).run(job)


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return cast(T, stop.value)
