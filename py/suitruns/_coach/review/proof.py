"""Where a finished game stopped being winnable. Its time counts positions, so every device gets the same answer."""

from collections.abc import Sequence

from ..._engine.position import Line, Position
from ..._engine.rules import replay
from ..._jobs import Job, run_while
from ..._play.findings import Proof
from ..._solver.outcome import UNKNOWN, Search
from ..hints.knowledge import Knowledge, Positions
from ..hints.way_out import narrow

MOST_LOOKS = 3
# In positions, for the first look. Each further one has so many times as much.
_BUDGET = 130_000
_FURTHER = 3
# The opening gets this much if no win has been found, since nearly every game was dealt winnable.
_OPENING_BUDGET = 400_000
_PLAN_BUDGET = 7000
_POSITIONS_A_SECOND = 15_000


class _CountedKnowledge(Knowledge):
    """Its clock is the positions that it has searched."""

    def __init__(self) -> None:
        self._positions = 0
        super().__init__(lambda: self._positions / _POSITIONS_A_SECOND)

    def _search(self, positions: Positions) -> Search:
        return (yield from run_while(super()._search(positions), self._count)) or UNKNOWN

    def _count(self, examined: int) -> bool:
        self._positions += examined
        return True


def prove(positions: Sequence[Position], moves: Line, known: Proof, plans: Sequence[Line]) -> Job[Proof]:
    """One more look, which can only bring the bounds closer. `plans` has the fair player's plan in each position."""
    knowledge = _CountedKnowledge()
    if known.last_winnable is not None:
        knowledge.learn(positions[known.last_winnable], known.line)
    if known.first_lost is not None:
        knowledge.learn_lost(positions[: known.first_lost + 1])
    yield from narrow(knowledge, positions, knowledge.allow(_BUDGET * _FURTHER**known.looks / _POSITIONS_A_SECOND))
    if knowledge.bounds(positions).won < 0:
        yield from knowledge.judge(positions[:1], knowledge.allow(_OPENING_BUDGET / _POSITIONS_A_SECOND))
    won, lost = knowledge.bounds(positions)
    line = known.line
    if won >= 0 and won != known.last_winnable:
        # A winning move that could be seen teaches more than the solver's.
        plan = () if plans[won][:1] == moves[won : won + 1] else plans[won]
        planned = [*positions[:won], *replay(positions[won], plan)]
        yield from knowledge.judge(planned, knowledge.allow(_PLAN_BUDGET / _POSITIONS_A_SECOND))
        ending = knowledge.line(planned[-1])
        line = knowledge.line(positions[won]) or () if ending is None else plan + ending
    return Proof(won if won >= 0 else None, line, lost if lost < len(positions) else None, known.looks + 1)
