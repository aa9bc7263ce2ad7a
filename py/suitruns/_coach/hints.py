"""Choosing a hint: the fair player's move where it is proved to win still, or else the solver's, or else a guess."""

from typing import Literal, NamedTuple

from .._engine.position import Line, Move, Position
from .._engine.rules import replay
from .._fair import QUICK, Advice, Purpose, advise, purpose_of, visible
from .._play.allowance import Allowance, Job, cut_off, paced
from .endgame import is_all_in_view
from .knowledge import Knowledge, Positions
from .routes import Routes

# Seconds: until the answer, for the fair player's plan, for its proof, and to go on after a guess.
HINT_SECONDS = 1.6
_ADVICE_SECONDS = 0.8
_PLAN_SECONDS = 0.8
_FURTHER_SECONDS = 8.0
# The most moves that one plan may add to the shortest win known, and that an unbroken run of hints may add in all.
_LONGEST_DETOUR = 8
_ALL_DETOURS = 24
# What a player can see the point of, whoever chose the move.
_PLAIN_PURPOSES = ("turn", "empty", "lift", "join", "free", "win")


class Hint(NamedTuple):
    kind: Literal["proved", "guess", "lost"]
    # None when the game is lost, or the fair player has nothing left to try.
    move: Move | None = None
    # None when the reason lies in the hidden cards.
    purpose: Purpose | None = None
    # A guess stays free when it comes to be proved.
    is_free: bool = True


class Hinter:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._routes = Routes()
        self._advice: dict[Position, Advice] = {}
        self._guesses: dict[Position, Advice] = {}
        # How many more moves the present run of hints may take.
        self._moves_left: int | None = None

    def ask(self, positions: Positions) -> Job[Hint]:
        position = positions[-1]
        if not self._routes.was_shown(position) and position not in self._guesses:
            goes_on = len(positions) > 1 and self._routes.leads(positions[-2], position)
            self._moves_left = self._moves_left - 1 if goes_on and self._moves_left else None
            yield from cut_off(self._think(positions), self._knowledge.timer, HINT_SECONDS)
            if self._knowledge.verdict(position) == "unknown":
                self._guesses[position] = yield from self._advice_at_once(position)
        return self.answer(positions)

    def answer(self, positions: Positions) -> Hint:
        """The hint as it stands, with no more thought."""
        position = positions[-1]
        if self._knowledge.bounds(positions).lost < len(positions):
            return Hint("lost")
        guess = self._guesses.get(position)
        if guess and guess.moves and position not in self._routes and not self._takes_plan(position, guess.moves):
            return Hint("guess", guess.moves[0], guess.purpose)
        if guess and guess.moves:
            line = self._routes.show(position)
        elif not (line := self.settle(position)):
            return Hint("guess")
        return Hint("proved", line[0], self._purpose(position, line), is_free=guess is not None)

    def settle(self, position: Position) -> Line:
        """The win that hints will show from here, now and later; none if no win is known."""
        shortest = self._knowledge.line(position)
        if shortest and not self._routes.was_shown(position):
            self._choose_route(position, shortest)
        return self._routes.show(position) if position in self._routes else ()

    def think_further(self, positions: Positions) -> Job[None]:
        """After a guess: try to prove the move that is shown, and then any."""
        knowledge, allowance = self._knowledge, self._knowledge.allow(_FURTHER_SECONDS)
        guess = self._guesses.get(positions[-1])
        for seconds in (_FURTHER_SECONDS / 4, _FURTHER_SECONDS / 2):
            if guess and guess.moves and knowledge.verdict(positions[-1]) != "lost":
                yield from self._try_plan(positions, guess.moves, allowance, seconds)
            yield from knowledge.judge(positions, allowance, until=seconds)

    def withdraw_guess(self, position: Position) -> None:
        """The player would rather see the move that has been proved since."""
        self._guesses.pop(position, None)

    def advice(self, position: Position) -> Job[Advice]:
        if position not in self._advice:
            self._advice[position] = yield from paced(advise(visible(position)))
        return self._advice[position]

    def line_shown(self, position: Position) -> Line | None:
        return self._routes.line(position) if self._routes.was_shown(position) else None

    def _advice_at_once(self, position: Position) -> Job[Advice]:
        if position not in self._advice:
            self._advice[position] = yield from paced(advise(visible(position), QUICK))
        return self._advice[position]

    def _think(self, positions: Positions) -> Job[None]:
        knowledge, position = self._knowledge, positions[-1]
        allowance = knowledge.allow(HINT_SECONDS)
        if knowledge.bounds(positions).lost == len(positions):
            # A slow device makes do with a glance, so that the solver still has its turn.
            yield from cut_off(self.advice(position), knowledge.timer, _ADVICE_SECONDS)
            advice = yield from self._advice_at_once(position)
            if advice.moves:
                yield from self._try_plan(positions, advice.moves, allowance, _PLAN_SECONDS)
        yield from knowledge.judge(positions, allowance)

    def _try_plan(self, positions: Positions, plan: Line, allowance: Allowance, seconds: float) -> Job[None]:
        planned = [*positions, *replay(positions[-1], plan)[1:]]
        yield from self._knowledge.judge(planned, allowance, until=seconds)
        self._learn_plan(positions[-1], plan)

    def _learn_plan(self, position: Position, plan: Line) -> Line | None:
        """The win that begins with a plan, or with as much of it as is proved."""
        along = replay(position, plan)
        for made in range(len(plan), 0, -1):
            if (ending := self._knowledge.line(along[made])) is not None:
                self._knowledge.learn(position, plan[:made] + ending)
                return plan[:made] + ending
        return None

    def _takes_plan(self, position: Position, plan: Line) -> bool:
        line = self._learn_plan(position, plan)
        return line is not None and self._routes.prefer(position, line)

    def _choose_route(self, position: Position, shortest: Line) -> None:
        advice = self._advice.get(position)
        planned = self._learn_plan(position, advice.moves) if advice else None
        self._moves_left = self._moves_left or len(shortest) + _ALL_DETOURS
        longest = min(len(shortest) + _LONGEST_DETOUR, max(self._moves_left, len(shortest)))
        if planned and len(planned) <= longest and self._routes.prefer(position, planned):
            return
        if not self._routes.prefer(position, shortest):
            self._routes.join(position, shortest)

    def _purpose(self, position: Position, line: Line) -> Purpose | None:
        advice = self._guesses.get(position) or self._advice.get(position)
        if advice and advice.moves and line[: len(advice.moves)] == advice.moves:
            return advice.purpose
        return purpose_in_view(position, line)


def purpose_in_view(position: Position, line: Line) -> Purpose | None:
    """What the first move of the solver's line is for, unless only the hidden cards can explain it."""
    purpose = purpose_of(visible(position), line)
    return purpose if is_all_in_view(position) or purpose.kind in _PLAIN_PURPOSES else None
