"""The browser's time, as the coach's benchmarks reckon it in CPython."""

from contextlib import closing
from time import process_time

from suitruns._jobs import Job

# Pyodide runs at about half the speed.
SLOWDOWN = 2


def browser_time() -> float:
    return process_time() * SLOWDOWN


def work_for(seconds: float, job: Job[None]) -> float:
    """Run a job until it ends or the time is up, as when a move interrupts it. Returns the seconds that it took."""
    started = browser_time()
    with closing(job):
        for _ in job:
            if browser_time() - started >= seconds:
                break
    return browser_time() - started
