"""Finding where a game stopped being winnable: which of its positions to think about next, and for how long."""

from math import inf

from ..._jobs import Job
from ..._play.allowance import Allowance
from .knowledge import Bounds, Knowledge, Positions

# Seconds for one position. Most winnable ones are proved at a glance; each further look is longer by a factor.
GLANCE = 0.3
_GROWTH = 2.5
# How the time is shared out, by the moves after the last win or before the first loss. Neighbours differ greatly in
# how hard they are to prove, so every position gets a little.
_SHARE_AFTER_WIN = {1: 1.0, 2: 0.4, 4: 1.0, 8: 0.5, 16: 0.25}
_SHARE_BEFORE_LOSS = {1: 0.25, 4: 0.25}
_LEAST_SHARE = 0.1


def narrow(knowledge: Knowledge, positions: Positions, allowance: Allowance, patience: float = inf) -> Job[None]:
    """Bring the game's bounds together, until they meet, the time is up, or nothing more is worth trying."""
    while allowance.left > 0 and (look := next_look(knowledge, positions, patience)):
        index, seconds = look
        verdict = yield from knowledge.judge(positions[: index + 1], allowance, until=seconds)
        if verdict == "winnable" and index + 1 < len(positions):
            knowledge.retry(positions[index + 1])
        yield 0


def next_look(knowledge: Knowledge, positions: Positions, patience: float = inf) -> tuple[int, float] | None:
    """The index of the position to try, and the seconds that it should have had by the end.

    No position gets more than its share of `patience` seconds.
    """
    bounds = knowledge.bounds(positions)
    tried = {index: knowledge.tried(positions[index]) for index in range(bounds.won + 1, bounds.lost)}
    if tried.get(len(positions) - 1, GLANCE) < GLANCE:
        return len(positions) - 1, GLANCE
    # First bisect, as if what a glance does not prove were lost.
    ceiling = next((index for index, seconds in tried.items() if seconds >= GLANCE), bounds.lost)
    if ceiling - bounds.won > 1:
        return (bounds.won + ceiling + 1) // 2, GLANCE
    looks = {index: _look_after(seconds) for index, seconds in tried.items() if seconds < inf}
    waits = {index: seconds / _share(bounds, index) for index, seconds in looks.items()}
    index = min(waits, key=waits.__getitem__, default=None)
    return None if index is None or waits[index] > patience else (index, looks[index])


def _look_after(tried: float) -> float:
    """The next length in the series, so that a look that was interrupted is taken up again as it was."""
    seconds = GLANCE
    while seconds <= tried:
        seconds *= _GROWTH
    return seconds


def _share(bounds: Bounds, index: int) -> float:
    return max(_SHARE_AFTER_WIN.get(index - bounds.won, _LEAST_SHARE), _SHARE_BEFORE_LOSS.get(bounds.lost - index, 0))
