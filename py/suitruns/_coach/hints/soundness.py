"""Sound play: what the review would not call a mistake. It rests on what can be seen, and is worked out only once."""

from ..._engine.position import Line, Move, Position
from ..._engine.rules import play
from ..._fair import Advice, advise, visible
from ..._fair.search import Effort
from ..._jobs import Job
from ..judge.judgement import judge
from .aims import plan_of

_NEAR_LOOK = Effort(usual=400, most=2400, varied=400)


class Soundness:
    def __init__(self) -> None:
        self._better: dict[tuple[Position, Move], Advice | None] = {}
        self._advice: dict[Position, Advice] = {}

    def better_than(self, position: Position, move: Move) -> Job[Advice | None]:
        """What the review would set beside a mistake; None for a sound move."""
        if (position, move) not in self._better:
            judgement = yield from judge(visible(position), move)
            self._better[position, move] = judgement.best if judgement.size else None
        return self._better[position, move]

    def is_sound(self, position: Position, move: Move) -> Job[bool]:
        return (yield from self.better_than(position, move)) is None

    def advice(self, position: Position, *, at_once: bool = False) -> Job[Advice]:
        """The fair player's, or the review's where they differ. `at_once` makes do with a near look if need be."""
        if position not in self._advice:
            self._keep(position, (yield from advise(visible(position), _NEAR_LOOK if at_once else None)))
        advice = self._advice[position]
        better = (yield from self.better_than(position, advice.moves[0])) if advice.moves else None
        return better or advice

    def plan(self, position: Position, line: Line, *, at_once: bool = False) -> Job[Line]:
        """The first plan of a line, stopping short of any mistake. `at_once` judges no new move but the first."""
        plan, table = plan_of(position, line), position
        for made, move in enumerate(plan):
            is_late = at_once and made and (table, move) not in self._better
            if is_late or not (yield from self.is_sound(table, move)):
                return plan_of(position, plan[:made])
            table = play(table, move)
        return plan

    def _keep(self, position: Position, advice: Advice) -> None:
        """A long plan is worth most when it is followed to its end, so the rest of it is the advice along the way."""
        self._advice[position] = advice
        for made, move in enumerate(advice.moves[:-1], 1):
            position = play(position, move)
            self._advice[position] = advice._replace(moves=advice.moves[made:], whole=advice.whole[made:])
