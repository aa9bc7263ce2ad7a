"""Where a finished game stopped being winnable. Budgets count positions, so every device gets the same answer."""

from collections.abc import Sequence

from .._engine.position import Line, Move, Position
from .._engine.rules import is_short_of_cards, is_won, replay
from .._fair import Thinking
from .._play.findings import Proof
from .._solver import rejoin, search
from .._solver.outcome import UNKNOWN, Outcome, Search, resume
from .judging import way_back

MOST_LOOKS = 3
# In positions, for the first look. Each further one has so many times as much.
_BUDGET = 60_000
_FURTHER = 3
# The opening gets this much more if no win has been found, since nearly every game was dealt winnable.
_OPENING_BUDGET = 400_000
# Most winnable positions are proved at a glance. Each return to one doubles what it has had.
_GLANCE = 1500
# How the rest is shared out, by the steps after the last win. Neighbours differ greatly in how hard they are to prove,
# so every position gets a little.
_SHARE_AFTER_WIN = {1: 1.0, 2: 0.4, 3: 0.2, 4: 0.5, 8: 0.3}
_LEAST_SHARE = 0.08
_KEPT_SEARCHES = 6


def prove(positions: Sequence[Position], moves: Line, known: Proof, plans: Sequence[Line]) -> Thinking[Proof]:
    """One more look, which can only bring the bounds closer. `plans` has the fair player's plan in each position."""
    prover = _Prover(positions, moves, known)
    yield from prover.narrow(_BUDGET * _FURTHER**known.looks)
    if prover.won < 0 < prover.lost:
        yield from prover.look_at(0, _OPENING_BUDGET)
        yield from prover.narrow(_BUDGET if prover.won >= 0 else 0)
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
        self._glance = _GLANCE * _FURTHER**known.looks
        self._spent: dict[int, int] = {}
        self._searches: dict[int, Search] = {}
        self._given_up: set[int] = set()
        self.won, self.line = -1 if known.last_winnable is None else known.last_winnable, known.line
        short = (at for at, position in enumerate(positions) if is_short_of_cards(position))
        self.lost = next(short, len(positions)) if known.first_lost is None else known.first_lost

    def narrow(self, budget: int) -> Thinking[None]:
        while budget > 0 and (at := self._next()) is not None:
            budget -= yield from self.look_at(at, min(budget, self._spent.get(at, self._glance)))

    def look_at(self, at: int, budget: int) -> Thinking[int]:
        """Go on with a position's search. Returns how many positions that took."""
        steps = self._searches.pop(at, None) or self._search(self._positions[at])
        outcome, spent = yield from _counted(resume(steps, budget))
        self._spent[at] = self._spent.get(at, 0) + spent
        if outcome is None:
            self._searches[at] = steps
        elif outcome.verdict == "winnable":
            self._learn_win(at, outcome.moves)
        elif outcome.verdict == "lost":
            self.lost = at
        else:
            self._given_up.add(at)
        undecided = sorted((at for at in self._searches if self.won < at < self.lost), key=self._share, reverse=True)
        self._searches = {at: self._searches[at] for at in undecided[:_KEPT_SEARCHES]}
        return max(spent, 1)

    def prefer(self, plan: Line) -> Thinking[None]:
        """A winning move that could be seen teaches more than the solver's."""
        if plan and plan[:1] != self._moves[self.won : self.won + 1] and plan != self.line[: len(plan)]:
            planned = replay(self._positions[self.won], plan)[-1]
            verdict, ending = (yield from resume(self._search(planned), 2 * _GLANCE)) or UNKNOWN
            if verdict == "winnable":
                self.line = plan + ending

    def _next(self) -> int | None:
        open_ = [at for at in self._stretches if self.won < at < self.lost and at not in self._given_up]
        if open_ and not self._spent:
            return open_[-1]
        # First bisect, as if what a glance does not prove were lost.
        untried = next((place for place, at in enumerate(open_) if at in self._spent), len(open_))
        if untried:
            return open_[untried // 2]
        return min(open_, key=lambda at: (self._spent.get(at, 0) + self._glance) / self._share(at), default=None)

    def _share(self, at: int) -> float:
        return _SHARE_AFTER_WIN.get(sum(self.won < first <= at for first in self._stretches), _LEAST_SHARE)

    def _search(self, position: Position) -> Search:
        return rejoin(position, self._positions[self.won], self.line) if self.won >= 0 else search(position)

    def _learn_win(self, at: int, line: Line) -> None:
        """The win carries on through each move that it begins with, or that can be taken back."""
        while at < len(self._moves) and (rest := _after(line, self._moves[at], self._ways_back[at])) is not None:
            at, line = at + 1, rest
        if not is_won(replay(self._positions[at], line)[-1]):
            raise RuntimeError("the line that was carried on does not win")
        self.won, self.line = at, line
        # With a win so near, a fresh search may soon find its way back to it.
        self._spent.pop(at + 1, None)
        self._searches.pop(at + 1, None)


def _after(line: Line, move: Move, back: Move | None) -> Line | None:
    return line[1:] if line[:1] == (move,) else back and (back, *line)


def _counted(steps: Thinking[Outcome | None]) -> Thinking[tuple[Outcome | None, int]]:
    spent = 0
    while True:
        try:
            examined = next(steps)
        except StopIteration as stop:
            return stop.value, spent
        spent += examined
        yield examined
