"""The review of a finished game. It fills in as the work is done, and can be taken up again if that is interrupted."""

from typing import Literal

from .._engine.position import Line, Position
from .._engine.rules import is_won, replay
from .._fair import Price, chance, price, purpose_of, visible
from .._play.allowance import Job, paced
from .._solver import par
from .dead_ends import dead_end
from .endgame import is_all_in_view
from .knowledge import Bounds, Knowledge
from .narrowing import narrow
from .over_par import over_par
from .turning_points import TurningPoint, chosen, mistakes, strokes_of_luck
from .way_out import LastChance, last_chance

# Seconds of proving: before the curve is drawn, after it, for an unproved opening, and for the fair player's plan.
_FIRST_SECONDS = 1.0
PROOF_SECONDS = 4.0
_OPENING_SECONDS = 10.0
_PLAN_SECONDS = 1.0


class Review:
    def __init__(self, knowledge: Knowledge, start: Position, moves: Line, known_par: Line | None = None) -> None:
        self.knowledge = knowledge
        self.moves = moves
        self.positions = replay(start, moves)
        self.won = is_won(self.positions[-1])
        # The chance of winning in each position, as far as they have been worked out.
        self.chances: list[float] = []
        self.turning_points: list[TurningPoint] = []
        self.over_par = over_par(self.positions, moves, known_par) if self.won and known_par else None
        self.stage: Literal["starting", "weighing", "proving", "complete"] = "starting"
        self._prices: list[Price] = []
        # Wins that begin with the fair player's plan, by the position that they start from.
        self._fair_wins: dict[int, Line] = {}
        self._dead_ends: list[TurningPoint] = []

    @property
    def bounds(self) -> Bounds:
        return self.knowledge.bounds(self.positions)

    @property
    def last_chance(self) -> LastChance | None:
        last = last_chance(self.knowledge, self.positions, self.moves)
        return last and last._replace(line=self._fair_wins.get(last.at, last.line))

    def study(self, seconds: float = PROOF_SECONDS) -> Job[None]:
        knowledge = self.knowledge
        if self.won:
            yield from self._compare_with_par()
        else:
            yield from narrow(knowledge, self.positions, knowledge.allow(_FIRST_SECONDS))
            if self.bounds.won < 0:
                yield from knowledge.judge(self.positions[:1], knowledge.allow(_OPENING_SECONDS))
        self.stage = "weighing"
        yield from self._draw_curve()
        yield from self._find_dead_end()
        self._find_turning_points()
        self.stage = "proving"
        yield from narrow(knowledge, self.positions, knowledge.allow(seconds))
        yield from self._prove_fair_plan()
        knowledge.rest()
        self._find_turning_points()
        self.stage = "complete"

    def _draw_curve(self) -> Job[None]:
        for at in range(len(self._prices), len(self.moves)):
            self._prices.append((yield from paced(price(visible(self.positions[at]), self.moves[at]))))
            self.chances.append(self._prices[at].best.chance)
            yield
        if len(self.chances) == len(self.moves):
            self.chances.append((yield from paced(chance(visible(self.positions[-1])))))

    def _prove_fair_plan(self) -> Job[None]:
        """At the last chance, a winning move that could be seen teaches more than the solver's."""
        at = self.bounds.won
        plan = self._prices[at].best.moves if 0 <= at < len(self.moves) else ()
        if plan and plan[0] != self.moves[at]:
            planned = self.positions[:at] + replay(self.positions[at], plan)
            yield from self.knowledge.judge(planned, self.knowledge.allow(_PLAN_SECONDS))
            if (ending := self.knowledge.line(planned[-1])) is not None:
                self._fair_wins[at] = plan + ending

    def _find_turning_points(self) -> None:
        fatal = self._dead_ends or self._proved_mistake()
        errors = {point.at: point for point in [*mistakes(self.moves, self._prices), *fatal]}
        luck = strokes_of_luck(self.positions, self.moves, self._prices, self.chances)
        self.turning_points = chosen(list(errors.values()), luck, won=self.won)

    def _proved_mistake(self) -> list[TurningPoint]:
        """The losing move, if it was made with every card in view."""
        last = self.last_chance
        if last is None or not last.is_exact:
            return []
        position = self.positions[last.at]
        if not is_all_in_view(position):
            return []
        purpose = purpose_of(visible(position), last.line)
        return [TurningPoint(last.at, "mistake", self.chances[last.at], 0, last.line, purpose, is_fatal=True)]

    def _find_dead_end(self) -> Job[None]:
        """A move that led to a position proved winnable cannot be one."""
        for at in range(max(self.bounds.won, 0), len(self.moves)):
            position = self.positions[at]
            if self._dead_ends or position.game.moves != "tail" or is_all_in_view(position):
                return
            if point := (yield from paced(dead_end(position, self.moves[at], at))):
                self._dead_ends.append(point)

    def _compare_with_par(self) -> Job[None]:
        if self.over_par is None and (line := (yield from paced(par(self.positions[0])))):
            self.over_par = over_par(self.positions, self.moves, line)
