"""Searches that can be paused. Every line that leaves this package has been replayed by the engine."""

from contextlib import closing
from typing import Protocol

from .._engine.position import Line, Position
from .._engine.rules import is_won, replay
from .._jobs import Job, resume
from . import plain, scorpion, spider
from .outcome import UNKNOWN, Outcome, Search, ShorterLines

# In positions: the most that par spends on finding a win, and what it then spends on shortening it.
_PAR_SEARCH = 2_000_000
_PAR_SHORTENING_SPIDER = 32_000
_PAR_SHORTENING_OTHERS = 3_000


class _Solver(Protocol):
    def search(self, position: Position) -> Search: ...
    def rejoin(self, position: Position, start: Position, line: Line) -> Search: ...
    def shorten(self, position: Position, line: Line) -> ShorterLines: ...


def search(position: Position) -> Search:
    return _checked(position, _solver_for(position).search(position))


def rejoin(position: Position, start: Position, line: Line) -> Search:
    """A search for a hint, helped by a `line` that wins from `start`, a position that the player has strayed from."""
    return _checked(position, _solver_for(position).rejoin(position, start, line))


def shorten(position: Position, line: Line) -> ShorterLines:
    with closing(_solver_for(position).shorten(position, line)) as steps:
        for step in steps:
            yield step if isinstance(step, int) else _winning(position, step)


def par(position: Position) -> Job[Line | None]:
    """A short winning line, the same on every device. None if there is no win, or it is very hard to find."""
    with closing(search(position)) as steps:
        verdict, line = (yield from resume(steps, _PAR_SEARCH)) or UNKNOWN
    if verdict != "winnable":
        return None
    budget = _PAR_SHORTENING_SPIDER if spider.models(position) else _PAR_SHORTENING_OTHERS
    with closing(shorten(position, line)) as improvements:
        for step in improvements:
            if not isinstance(step, int):
                line = step
            elif (budget := budget - step) < 0:
                break
            else:
                yield step
    return line


def _solver_for(position: Position) -> _Solver:
    if spider.models(position):
        return spider
    return scorpion if scorpion.models(position) else plain


def _checked(position: Position, steps: Search) -> Search:
    if is_won(position):
        return Outcome("winnable")
    outcome = yield from steps
    if outcome.verdict == "winnable":
        _winning(position, outcome.moves)
    return outcome


def _winning(position: Position, line: Line) -> Line:
    try:
        won = is_won(replay(position, line)[-1])
    except ValueError as error:
        raise RuntimeError(f"the solver's line breaks the rules: {error}") from error
    if not won:
        raise RuntimeError("the solver's line does not win")
    return line
