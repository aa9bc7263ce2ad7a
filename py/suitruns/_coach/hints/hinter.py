"""Choosing a hint: a sound plan that is proved to win still; else the solver's, owned up to; or else a guess."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import legal_moves, play, refusal, replay
from ..._fair import is_all_known, visible
from ..._jobs import Job
from ..._play.allowance import Allowance, cut_off
from ..judge.stretch import stretch_from
from .aims import Aim, aim_of, plan_of
from .knowledge import Knowledge, Positions
from .rivals import Rival, rival_of, tempting_moves
from .routes import Routes
from .soundness import Soundness
from .way_out import GLANCE

# Seconds: until the answer, for the fair player's plan, for its proof, for another sound move's, and after a guess.
HINT_SECONDS = 1.5
_ADVICE_SECONDS = 0.6
_PLAN_SECONDS = 0.6
_OTHER_SECONDS = 0.25
_FURTHER_SECONDS = 8.0
# The most moves that one plan may add to the shortest win known, and that an unbroken run of hints may add in all.
_LONGEST_DETOUR = 8
_ALL_DETOURS = 24


class HintAnswer(NamedTuple):
    kind: Literal["proved", "guess", "lost"]
    # The move, and those that the next hints will give. Empty when the game is lost, or there is nothing left to try.
    plan: Line = ()
    aim: Aim = Aim("none")
    rival: Rival | None = None
    # Where the move is a mistake on what can be seen, and only the hidden cards excuse it: what sound play would be.
    sound_move: Move | None = None
    # A guess stays free when it comes to be proved.
    is_free: bool = True


class Hinter:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self.soundness = Soundness()
        self._routes = Routes()
        # What is left of a plan, for each position along it.
        self._plans: dict[Position, Line] = {}
        self._guesses: dict[Position, Line] = {}
        # Wins that the player has been told of other than by a hint.
        self._named: dict[Position, Line] = {}
        # How many moves the game may have in all, if the present run of hints is followed.
        self._longest_game = 0

    def ask(self, positions: Positions) -> Job[HintAnswer]:
        position = positions[-1]
        if position not in self._plans and position not in self._guesses:
            if len(positions) < 2 or not self._routes.leads(positions[-2], position):
                self._longest_game = 0
            yield from cut_off(self._think(positions), self._knowledge.timer, HINT_SECONDS)
            if self._knowledge.verdict(position) == "unknown":
                advice = yield from self.soundness.advice(position, at_once=True)
                plan = yield from self.soundness.plan(position, advice.moves, at_once=True)
                self._guesses = {position: plan} | _remainders(position, plan) | self._guesses
        return (yield from self.answer(positions))

    def answer(self, positions: Positions) -> Job[HintAnswer]:
        """The hint as it stands, with no more search for a win."""
        position = positions[-1]
        if self._knowledge.bounds(positions).lost < len(positions):
            return HintAnswer("lost")
        guess = self._guesses.get(position)
        if position not in self._plans:
            if guess and self._wins_by(position, guess):
                self._promise(position, guess)
            elif guess or not self._knowledge.line(position):
                return (yield from self._explained(position, HintAnswer("guess", guess or ())))
            else:
                self._promise(position, (yield from self._choose(positions)))
        return (yield from self._explained(position, HintAnswer("proved", self._plans[position], is_free=bool(guess))))

    def name_a_win(self, position: Position) -> Line:
        """A win to tell the player of, if one is known. A hint will keep to it, unless its plan has a mistake."""
        line = self.line_shown(position) or self._knowledge.line(position) or ()
        return self._named.setdefault(position, line) if line else ()

    def think_further(self, positions: Positions) -> Job[None]:
        """After a guess: try to prove the plan that is shown, and then any move."""
        knowledge, allowance = self._knowledge, self._knowledge.allow(_FURTHER_SECONDS)
        for seconds in (_FURTHER_SECONDS / 4, _FURTHER_SECONDS / 2):
            if knowledge.verdict(positions[-1]) != "lost":
                yield from self._try(positions, self._guesses.get(positions[-1], ()), allowance, seconds)
            yield from knowledge.judge(positions, allowance, until=seconds)

    def withdraw_guess(self, position: Position) -> None:
        """The player would rather see the move that has been proved since."""
        self._guesses.pop(position, None)

    def line_shown(self, position: Position) -> Line | None:
        return self._routes.line(position) if position in self._plans else None

    def _think(self, positions: Positions) -> Job[None]:
        knowledge, soundness, position = self._knowledge, self.soundness, positions[-1]
        if position in self._named and (yield from self._sound_plan(positions)):
            return
        allowance = knowledge.allow(HINT_SECONDS)
        # Deep advice, and judging its steps, may take long. The solver must still have its turn.
        if (yield from knowledge.judge(positions, allowance, until=GLANCE)) == "lost":
            return
        yield from cut_off(soundness.advice(position), knowledge.timer, _ADVICE_SECONDS)
        advice = yield from soundness.advice(position, at_once=True)
        yield from cut_off(soundness.plan(position, advice.moves), knowledge.timer, GLANCE)
        yield from self._try(positions, advice.moves, allowance, _PLAN_SECONDS)
        if (yield from knowledge.judge(positions, allowance)) != "winnable":
            return
        plan = yield from self._seek_sound_plan(positions, advice.moves, allowance)
        if plan and len(self._routes.line(position)) > len(knowledge.line(position) or ()) + _LONGEST_DETOUR:
            # Every shorter win begins with a mistake, so the time that is left goes to making up for the detour.
            yield from knowledge.shorten(replay(position, plan)[-1], allowance)

    def _seek_sound_plan(self, positions: Positions, advised: Line, allowance: Allowance) -> Job[Line]:
        position = positions[-1]
        for move in (*tempting_moves(position), DEAL):
            if plan := (yield from self._sound_plan(positions)):
                return plan
            if not refusal(position, move) and (yield from self.soundness.is_sound(position, (move,))):
                yield from self._try(positions, (move,), allowance, _OTHER_SECONDS)
        if not (yield from self._sound_plan(positions)):
            yield from self._try(positions, advised, allowance, HINT_SECONDS)
        return (yield from self._sound_plan(positions))

    def _try(self, positions: Positions, plan: Line, allowance: Allowance, seconds: float) -> Job[None]:
        if plan:
            planned = [*positions, *replay(positions[-1], plan)[1:]]
            yield from self._knowledge.judge(planned, allowance, until=seconds)
            self._win_after(positions[-1], plan)

    def _win_after(self, position: Position, plan: Line) -> Line:
        """The win that begins with a plan, or with as much of it as is proved; none if none of it is."""
        along = replay(position, plan)
        for made in range(len(plan), 0, -1):
            if (ending := self._knowledge.line(along[made])) is not None:
                self._knowledge.learn(position, plan[:made] + ending)
                return plan[:made] + ending
        return ()

    def _wins_by(self, position: Position, plan: Line) -> bool:
        """Whether the route from here could be made to begin with the whole of a plan."""
        line = self._win_after(position, plan)
        return bool(line) and self._routes.prefer(position, line) and self._routes.line(position)[: len(plan)] == plan

    def _choose(self, positions: Positions) -> Job[Line]:
        """Set the route from a position that is proved winnable, and return its first plan."""
        if plan := (yield from self._sound_plan(positions, at_once=True)):
            return plan
        position = positions[-1]
        line = self._named.get(position) or self._knowledge.line(position) or ()
        if not self._routes.prefer(position, line):
            self._routes.join(position, line)
        # It stops short of a second mistake, which a sound move might yet avoid.
        first, *rest = plan_of(position, self._routes.line(position))
        return (first, *(yield from self.soundness.plan(play(position, first), tuple(rest), at_once=True)))

    def _sound_plan(self, positions: Positions, *, at_once: bool = False) -> Job[Line]:
        """Set the route to the most fitting win whose first plan is sound, if there is one, and return that plan.

        `at_once` makes do with the sound start of a plan. That comes last, since it may only lead up to a mistake.
        """
        position, starts = positions[-1], list[tuple[Line, Line]]()
        advice = yield from self.soundness.advice(position, at_once=True)
        for line in self._wins(position, advice.moves, made=len(positions) - 1):
            if line and self._routes.prefer(position, line):
                route = self._routes.line(position)
                plan = yield from self.soundness.plan(position, route, at_once=at_once)
                if plan == plan_of(position, route):
                    return plan
                starts.append((plan, route))
        return next((plan for plan, route in starts if at_once and plan and self._routes.prefer(position, route)), ())

    def _wins(self, position: Position, advised: Line, made: int) -> Iterator[Line]:
        """Every win that is known from here, in the order in which a hint would like to give them."""
        yield self._named.get(position, ())
        fair, shortest = self._win_after(position, advised), self._knowledge.line(position) or ()
        self._longest_game = self._longest_game or made + len(shortest) + _ALL_DETOURS
        longest = min(len(shortest) + _LONGEST_DETOUR, max(self._longest_game - made, len(shortest)))
        yield from (fair, shortest) if len(fair) <= longest else (shortest, fair)
        yield from sorted((self._win_after(position, (move,)) for move in legal_moves(position)), key=len)

    def _promise(self, position: Position, plan: Line) -> None:
        """The next hints will give the rest of the plan, so that its countdown is true."""
        for along, rest in _remainders(position, plan).items():
            self._routes.show(along)
            self._plans[along] = rest

    def _explained(self, position: Position, hint: HintAnswer) -> Job[HintAnswer]:
        if not hint.plan:
            return hint
        hint = hint._replace(aim=aim_of(position, hint.plan))
        if is_all_known(visible(position)) or (yield from self.soundness.is_sound(position, hint.plan)):
            return hint._replace(rival=(yield from rival_of(position, hint.plan)))
        return hint._replace(sound_move=(yield from stretch_from(position).prepare()).moves[0])


def _remainders(position: Position, plan: Line) -> dict[Position, Line]:
    return {along: plan[made:] for made, along in enumerate(replay(position, plan)[:-1])}
