"""Sound play: what the review would not call a mistake. It rests on what can be seen, and is worked out only once."""

from .._engine.position import Line, Move, Position
from .._engine.rules import play
from .._fair import QUICK, Advice, advise, visible
from .._fair.search import Effort
from .._play.allowance import Job, paced
from .aims import plan_of
from .judging import is_mistake

# The fair player may see further than the review, or less far. One of these nearer looks agrees with it.
_NEARER = (Effort(usual=800, most=2400), QUICK)


class Soundness:
    def __init__(self) -> None:
        self._mistakes: dict[tuple[Position, Move], bool] = {}
        self._advice: dict[Position, Advice] = {}

    def is_sound(self, position: Position, move: Move) -> Job[bool]:
        if (position, move) not in self._mistakes:
            self._mistakes[position, move] = yield from paced(is_mistake(visible(position), move))
        return not self._mistakes[position, move]

    def advice(self, position: Position, *, at_once: bool = False) -> Job[Advice]:
        """The fair player's, with a sound first move. `at_once` makes do with a near look, if no other was taken."""
        if position not in self._advice:
            for effort in _NEARER if at_once else (None, *_NEARER):
                advice = yield from paced(advise(visible(position), effort))
                if not advice.moves or (yield from self.is_sound(position, advice.moves[0])):
                    break
            self._advice[position] = advice
        return self._advice[position]

    def plan(self, position: Position, line: Line) -> Job[Line]:
        """The first plan of a line, stopping short of any mistake."""
        plan, table = plan_of(position, line), position
        for made, move in enumerate(plan):
            if not (yield from self.is_sound(table, move)):
                return plan_of(position, plan[:made])
            table = play(table, move)
        return plan
