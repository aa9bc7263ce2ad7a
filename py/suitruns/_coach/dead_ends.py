"""Moves of the Scorpion family that lose however the hidden cards lie, such as burying a card under its own suit.

The fair player judges by the look of a table and can miss these, but the solver proves most such losses at once.
"""

from collections import Counter
from contextlib import closing
from random import Random

from .._engine.position import Line, Move, Position
from .._engine.rules import play
from .._fair import Thinking, advise, purpose_of, sample, visible
from .._fair.sight import blind
from .._solver import search
from .._solver.outcome import UNKNOWN, Search, resume
from .turning_points import TurningPoint

SHUFFLES = 24
# A better move must win in this many of the shuffles, and no more are looked for than twice that.
_LEAST_WINS = 3
_POSITIONS_PER_SEARCH = 3000


def dead_end(position: Position, move: Move, at: int) -> Thinking[TurningPoint | None]:
    """A mistake, if the move loses in every shuffle of the unseen cards and one other move wins in several."""
    seen, random = visible(position), Random(0)
    shuffles = [sample(blind(seen), random) for _ in range(SHUFFLES)]
    for shuffled in shuffles:
        if (yield from _glance(play(shuffled, move))).verdict != "lost":
            return None
    wins: dict[Position, Line] = {}
    for shuffled in shuffles:
        if len(wins) < 2 * _LEAST_WINS and (line := (yield from _glance(shuffled)).moves):
            wins[shuffled] = line
    if len(wins) < _LEAST_WINS:
        return None
    advice = yield from advise(seen)
    # What even the fair player would do is too hard to see to be called a mistake.
    if advice.moves[:1] == (move,):
        return None
    [(commonest, _count)] = Counter(line[0] for line in wins.values()).most_common(1)
    for better in dict.fromkeys([*advice.moves[:1], commonest]):
        won = 0
        for shuffled in wins:
            won += (yield from _glance(play(shuffled, better))).verdict == "winnable"
        if won >= _LEAST_WINS:
            plan = advice.moves if advice.moves[:1] == (better,) else (better,)
            return TurningPoint(at, "mistake", advice.chance, 0, plan, purpose_of(seen, plan), is_fatal=True)
    return None


def _glance(position: Position) -> Search:
    with closing(search(position)) as steps:
        return (yield from resume(steps, _POSITIONS_PER_SEARCH)) or UNKNOWN
