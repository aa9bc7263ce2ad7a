"""Where a finished game stopped being winnable. Budgets count positions, so every device gets the same answer."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from sys import maxsize

from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import is_short_of_cards, is_won, replay
from ..._jobs import Budget, Job, resume
from ..._play.findings import Proof
from ..._solver import rejoin, search
from ..._solver.outcome import UNKNOWN, Search
from ..judge.judgement import way_back

MOST_LOOKS = 3
# In positions, for the first look. Each further one has so many times as much.
_BUDGET = 130_000
_FURTHER = 3
# What one position may take in each round. Most two-suit wins come in the first, and most four-suit ones in the second.
_ROUNDS = (1500, 7000, 20_000, 60_000)
# Enough to find the way back to a win that passes nearby.
_STEP = 400
# The opening gets this much more if no win has been found, since nearly every game was dealt winnable.
_OPENING_BUDGET = 400_000
_KEPT_SEARCHES = 4


def prove(positions: Sequence[Position], moves: Line, known: Proof, plans: Sequence[Line]) -> Job[Proof]:
    """One more look, which can only bring the bounds closer. `plans` has the fair player's plan in each position."""
    prover, scale = _Prover(positions, moves, known), _FURTHER**known.looks
    yield from prover.narrow(_BUDGET * scale, [most * scale for most in _ROUNDS])
    if prover.won < 0 < prover.lost:
        yield from prover.look_at(0, _OPENING_BUDGET)
    if prover.won >= 0 and prover.won != known.last_winnable:
        yield from prover.prefer(plans[prover.won])
    lost = prover.lost if prover.lost < len(positions) else None
    return Proof(prover.won if prover.won >= 0 else None, prover.line, lost, known.looks + 1)


class _Prover:
    def __init__(self, positions: Sequence[Position], moves: Line, known: Proof) -> None:
        self._positions, self._moves = positions, moves
        # A move that can be taken back changes no verdict, so only the first position of such a stretch is searched.
        self._ways_back = [way_back(position, move) for position, move in zip(positions, moves, strict=False)]
        self._stretches = [0] + [at + 1 for at, back in enumerate(self._ways_back) if back is None]
        # The most that each position has had without being decided, and some searches to go on with.
        self._tried: Counter[int] = Counter()
        self._paused: dict[int, tuple[Search, int]] = {}
        self._spent = 0
        self.won, self.line = -1 if known.last_winnable is None else known.last_winnable, known.line
        short = (at for at, position in enumerate(positions) if is_short_of_cards(position))
        self.lost = next(short, len(positions)) if known.first_lost is None else known.first_lost

    def narrow(self, budget: int, rounds: list[int]) -> Job[None]:
        """Each round bisects, as if what it cannot decide were lost. What is left goes to the positions passed over."""
        choices = [(self._towards_the_loss, rounds[0]), *((self._towards_the_win, most) for most in rounds)]
        for choose, most in [*choices, *((self._passed_over, most) for most in rounds[1:])]:
            while self._spent < budget and (at := choose(most)) is not None:
                yield from self.look_at(at, min(most, self._progress(at) + budget - self._spent))
                while self.won >= at and self._open():
                    at = self._open()[0]
                    self._paused.pop(at, None)
                    yield from self.look_at(at, _STEP)

    def look_at(self, at: int, most: int) -> Job[None]:
        """Search a position until it has had so many positions in all."""
        steps, before = self._paused.pop(at) if at in self._paused else (self._search(self._positions[at]), 0)
        budget = Budget(most - before)
        outcome = yield from budget.run(steps)
        spent = most - before - budget.left
        self._spent += max(spent, 1)
        self._tried[at] = max(self._tried[at], maxsize if outcome == UNKNOWN else most)
        if outcome is None:
            self._paused[at] = steps, before + spent
        elif outcome.verdict == "winnable":
            self._learn_win(at, outcome.moves)
        elif outcome.verdict == "lost":
            self.lost = at
        kept = [at for at in self._open() if at in self._paused][:_KEPT_SEARCHES]
        self._paused = {at: self._paused[at] for at in kept}

    def prefer(self, plan: Line) -> Job[None]:
        """A winning move that could be seen teaches more than the solver's."""
        if plan and plan[:1] != self._moves[self.won : self.won + 1] and plan != self.line[: len(plan)]:
            planned = replay(self._positions[self.won], plan)[-1]
            verdict, ending = (yield from resume(self._search(planned), _ROUNDS[1])) or UNKNOWN
            if verdict == "winnable":
                self.line = plan + ending

    def _open(self) -> list[int]:
        return [at for at in self._stretches if self.won < at < self.lost]

    def _progress(self, at: int) -> int:
        return self._paused[at][1] if at in self._paused else 0

    def _towards_the_loss(self, most: int) -> int | None:
        untried = list(takewhile(lambda at: self._tried[at] < most, reversed(self._open())))
        return untried[len(untried) // 4 if self._spent else 0] if untried else None

    def _towards_the_win(self, most: int) -> int | None:
        """A failure takes longer than a win, so it aims low. Positions just after a deal come first."""
        untried = list(takewhile(lambda at: self._tried[at] < most, self._open()))
        dealt = [at for at in untried if at and self._moves[at - 1] == DEAL]
        choices = dealt or untried
        return choices[len(choices) // 3] if choices else None

    def _passed_over(self, most: int) -> int | None:
        """Neighbours differ greatly in how hard they are to prove."""
        return next((at for at in self._open() if self._tried[at] < most), None)

    def _search(self, position: Position) -> Search:
        return rejoin(position, self._positions[self.won], self.line) if self.won >= 0 else search(position)

    def _learn_win(self, at: int, line: Line) -> None:
        """The win carries on through each move that it begins with, or that can be taken back."""
        while at < len(self._moves) and (rest := _after(line, self._moves[at], self._ways_back[at])) is not None:
            at, line = at + 1, rest
        if not is_won(replay(self._positions[at], line)[-1]):
            raise RuntimeError("the line that was carried on does not win")
        self.won, self.line = at, line


def _after(line: Line, move: Move, back: Move | None) -> Line | None:
    return line[1:] if line[:1] == (move,) else back and (back, *line)
