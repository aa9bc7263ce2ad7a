"""Finding where a game stopped being winnable: which of its positions to think about next, and for how long."""

from itertools import takewhile
from math import inf

from ..._jobs import Job
from ..._play.allowance import Allowance, cut_off
from .knowledge import Knowledge, Positions, move_between

# Seconds for one position. Most winnable ones are proved at a glance.
GLANCE = 0.3
# Most two-suit wins come in the first round, and most four-suit ones in the second.
_ROUNDS = (0.1, 0.47, 1.3, 4, 12, 36, 110)
# Enough to find a line back to a win that passes nearby.
_STEP = 0.03
SECONDS_PER_MOVE = 1.0
MOST_SECONDS_SAVED = 10.0
# The longest that one position is thought about unasked.
_PATIENCE = 8.0
# By the clock, leaving time to draw the answer within three seconds.
WAY_OUT_SECONDS = 2.6
FURTHER_SECONDS = 15.0


def narrow(knowledge: Knowledge, positions: Positions, allowance: Allowance, patience: float = inf) -> Job[None]:
    """Bring the game's bounds together, until they meet, the time is up, or nothing more is worth trying."""
    while allowance.left > 0 and (look := next_look(knowledge, positions, patience)):
        index, seconds = look
        while (yield from knowledge.judge(positions[: index + 1], allowance, until=seconds)) == "winnable":
            yield from knowledge.carry_on(positions)
            index, seconds = knowledge.bounds(positions).won + 1, _STEP
            if index == len(positions):
                return
        yield 0


def next_look(knowledge: Knowledge, positions: Positions, patience: float = inf) -> tuple[int, float] | None:
    """The index of the position to try, and the seconds, up to `patience`, that it should have had by the end.

    Each round bisects, as if what it cannot decide were lost. A move that can be taken back changes no verdict.
    """
    won, lost = knowledge.bounds(positions)
    decisive = (
        at for at in range(won + 1, lost) if at == won + 1 or not move_between(positions[at], positions[at - 1])
    )
    tried = {at: knowledge.tried(positions[at]) for at in decisive}
    latest = _untried(dict(reversed(tried.items())), _ROUNDS[0])
    if latest:
        return latest[len(latest) // 4 if lost < len(positions) else 0], _ROUNDS[0]
    for seconds, lesser in zip(_ROUNDS, (0, 0, 0, *_ROUNDS[1:]), strict=False):
        if seconds > patience:
            break
        if untried := _untried(tried, seconds):
            # A failure takes longer than a win, so it aims low. Positions just after a deal come first.
            choices = [at for at in untried if at and positions[at].stock != positions[at - 1].stock] or untried
            return choices[len(choices) // 3], seconds
        # Neighbours differ greatly in how hard they are to prove, so those that were passed over get a little.
        if passed_over := [at for at in tried if tried[at] < lesser]:
            return passed_over[0], lesser
    return None


def _untried(tried: dict[int, float], seconds: float) -> list[int]:
    """As far as the first that has had so long."""
    return list(takewhile(lambda at: tried[at] < seconds, tried))


class Lookout:
    """Each move earns a little thinking time, so a table left alone comes to rest."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._saved = knowledge.allow(0)

    def moved(self) -> None:
        self._saved.left = min(self._saved.left + SECONDS_PER_MOVE, MOST_SECONDS_SAVED)

    def is_behind(self, positions: Positions) -> bool:
        return self._saved.left > 0 and not self.has_settled(positions)

    def has_settled(self, positions: Positions) -> bool:
        """Whether the way out is known as well as it will be without a long look."""
        return next_look(self._knowledge, positions, _PATIENCE) is None

    def keep_up(self, positions: Positions) -> Job[None]:
        yield from narrow(self._knowledge, positions, self._saved, _PATIENCE)
        if self.has_settled(positions):
            self._knowledge.rest()


def look_back(knowledge: Knowledge, positions: Positions, seconds: float) -> Job[None]:
    """Narrow the way out while the player waits."""
    return cut_off(narrow(knowledge, positions, knowledge.allow(seconds)), knowledge.timer, seconds)
