"""Working through a range of deals in other processes, until it is done or something stops it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from itertools import islice
from queue import SimpleQueue
from typing import Generic, Self, TypeVar

from ._errors import StoppedError

Result = TypeVar("Result")


class Workers(Generic[Result]):
    """Inside its `with`, Ctrl+C and SIGTERM only end the iteration. No process outlives it."""

    def __init__(self, work: Callable[[int], Result], numbers: range, jobs: int) -> None:
        self._work, self._numbers, self._jobs = work, numbers, min(jobs, len(numbers))
        # Finished work, or None for a signal. A signal's handler may safely put into this kind of queue.
        self._events: SimpleQueue[Future[Result] | None] = SimpleQueue()
        self._cleanup = ExitStack()
        self.stopped: StoppedError | None = None

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM):
            self._cleanup.callback(signal.signal, number, signal.signal(number, self._on_signal))
        self._pool = self._cleanup.enter_context(ProcessPoolExecutor(self._jobs, initializer=_start_worker))
        self._cleanup.callback(_kill_workers)
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def __iter__(self) -> Iterator[tuple[int, Result]]:
        """Each deal's number and result, in order. After a stop, the deals that were not finished are left out."""
        waiting: dict[int, Result] = {}
        due = self._numbers.start
        try:
            for number, result in self._as_finished():
                waiting[number] = result
                while due in waiting:
                    yield due, waiting.pop(due)
                    due += 1
        except BrokenExecutor:
            self.stopped = self.stopped or StoppedError("a worker was killed; if memory ran out, use fewer --jobs", 1)
        yield from sorted(waiting.items())

    def _as_finished(self) -> Iterator[tuple[int, Result]]:
        # Deals are handed out a few at a time, since a range may hold two billion.
        numbers = iter(self._numbers)
        running: dict[Future[Result], int] = {}
        while True:
            for number in islice(numbers, 2 * self._jobs - len(running)):
                future = self._pool.submit(self._work, number)
                future.add_done_callback(self._events.put)
                running[future] = number
            if not running or (finished := self._events.get()) is None:
                return
            yield running.pop(finished), finished.result()

    def _on_signal(self, number: int, _frame: object) -> None:
        self.stopped = StoppedError(f"stopped by {signal.Signals(number).name}", 128 + number)
        self._events.put(None)


def _kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _start_worker() -> None:
    # A terminal sends Ctrl+C to every process, but it is for the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot clean up."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
