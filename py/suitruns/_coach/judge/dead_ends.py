"""Lines of the Scorpion family that lose however the hidden cards lie, such as burying a card under its own suit.

The fair player judges by the look of a table and can miss these, but the solver proves most such losses at once.
"""

from contextlib import closing
from random import Random

from ..._engine.position import Line
from ..._engine.rules import replay, settle
from ..._fair import Visible, sample
from ..._fair.sight import blind
from ..._jobs import Job, resume
from ..._solver import search
from ..._solver.outcome import LOST

_SHUFFLES = 24
_POSITIONS_PER_SEARCH = 100


def is_doomed(seen: Visible, line: Line) -> Job[bool]:
    """Whether the line is quickly proved to lose in every one of some shuffles of the unseen cards."""
    if seen.game.family != "scorpion":
        return False
    random = Random(0)
    for _ in range(_SHUFFLES):
        with closing(search(replay(settle(sample(blind(seen), random)), line)[-1])) as steps:
            if (yield from resume(steps, _POSITIONS_PER_SEARCH)) != LOST:
                return False
    return True
