"""Work done in slices between requests: what the player is waiting for, or else one thing in the background."""

from collections.abc import Callable, Hashable, Iterable
from enum import IntEnum
from typing import NamedTuple

from suitruns._jobs import Job

# Each holds a search's tables.
_KEPT_TO_RESUME = 3
# After an input, work that is watched lets the page draw first, and the rest waits until the cards have come to rest.
_DRAWING_MS, _STILL_MS = 60, 300


class Task(NamedTuple):
    # The task is dropped, and its search with it, when another key is wanted.
    key: Hashable
    job: Job[object]
    # What the tray says while the player waits for it.
    label: str = ""
    shows_progress: bool = False
    lull_ms: int = 0


class Urgency(IntEnum):
    # The player is looking at the result.
    WATCHED = 0
    THIS_GAME = 1
    NEXT_GAME = 2
    LATER = 3


class Wish(NamedTuple):
    """Background work that would be worth doing now. It is started only if it is not running already."""

    key: Hashable
    start: Callable[[], Job[object]]
    shows_progress: bool = False
    # Whether it goes on where it stopped, after something more pressing has come between.
    resumes: bool = False
    urgency: Urgency = Urgency.WATCHED


class Jobs:
    def __init__(self) -> None:
        self.awaited: Task | None = None
        self.background: Task | None = None
        # The keys of tasks that raised. They would only raise again.
        self.failed: set[Hashable] = set()
        # The keys of wishes that have been granted in full, each with whether it has since been withdrawn.
        self._granted: dict[Hashable, bool] = {}
        self._resumable: dict[Hashable, Task] = {}

    @property
    def running(self) -> Task | None:
        return self.awaited or self.background

    def grant(self, wishes: Iterable[Wish]) -> None:
        """Work on the most urgent, and among equals the first. One whose job has finished is passed over."""
        wishes = list(wishes)
        self._granted |= dict.fromkeys(self._granted.keys() - {wish.key for wish in wishes}, True)
        fresh = (wish for wish in wishes if wish.key not in self.failed and wish.key not in self._granted)
        wish = min(fresh, key=lambda wish: wish.urgency, default=None)
        if wish is None:
            self.background = None
            return
        task = self.background
        if task is None or task.key != wish.key:
            task = self._resumable.pop(wish.key, None) or Task(wish.key, wish.start(), "", wish.shows_progress)
            if wish.resumes:
                self._resumable = dict([*self._resumable.items(), (wish.key, task)][-_KEPT_TO_RESUME:])
        self.background = task._replace(lull_ms=_DRAWING_MS if wish.urgency == Urgency.WATCHED else _STILL_MS)

    def note_input(self) -> None:
        """Only after that may a withdrawn wish come back, so a table left alone rests whatever the features want."""
        self._granted = {key: False for key, is_withdrawn in self._granted.items() if not is_withdrawn}

    def drop(self, task: Task) -> None:
        self._resumable.pop(task.key, None)
        if self.awaited is task:
            self.awaited = None
        if self.background is task:
            self.background, self._granted[task.key] = None, False
