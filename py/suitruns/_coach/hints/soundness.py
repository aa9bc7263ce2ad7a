"""Sound play: what the judge of stretches would not call a mistake. It rests on what can be seen."""

from ..._engine.position import Line, Position
from ..._engine.rules import replay
from ..._fair import FairAdvice, advise, visible
from ..._jobs import Job
from ..judge.stretch import stretch_from
from .aims import plan_of


class Soundness:
    def __init__(self) -> None:
        self._sound: set[tuple[Position, Line]] = set()
        self._advice: dict[Position, FairAdvice] = {}

    def is_sound(self, position: Position, plan: Line) -> Job[bool]:
        """A plan is judged as a whole, so what is left of a sound one is sound."""
        if (position, plan) not in self._sound and (yield from stretch_from(position).judge(plan)).size:
            return False
        self._sound.update((along, plan[made:]) for made, along in enumerate(replay(position, plan)))
        return True

    def advice(self, position: Position, *, at_once: bool = False) -> Job[FairAdvice]:
        """The fair player's; or the judge's, where that would blame it or there is no time for it."""
        stretch = stretch_from(position)
        if position not in self._advice:
            found = self._advice[position] = yield from stretch.prepare() if at_once else advise(visible(position))
            # A long plan is worth most when it is followed to its end, so the rest of it is the advice along it.
            for made, along in enumerate(replay(position, found.moves)[:-1]):
                self._advice[along] = found._replace(moves=found.moves[made:], whole=found.whole[made:])
        advice = self._advice[position]
        is_sound = not advice.moves or (yield from self.is_sound(position, advice.moves))
        return advice if is_sound else (yield from stretch.prepare())

    def plan(self, position: Position, line: Line, *, at_once: bool = False) -> Job[Line]:
        """The first plan of a line, stopping short of a mistake. `at_once` tries only the whole and its first move."""
        plan = plan_of(position, line)
        while plan and not (yield from self.is_sound(position, plan)):
            plan = plan_of(position, plan[:-1][: 1 if at_once else None])
        return plan
