"""Whole games, with no undo."""

from collections.abc import Callable
from typing import NamedTuple

from .._engine.position import Line, Position
from .._engine.rules import is_won, replay
from .._jobs import Job
from .advice import advise
from .network import Vectors
from .search import Effort, is_open, search
from .sight import Visible, visible


class Played(NamedTuple):
    won: bool
    moves: Line


def play_out(position: Position, effort: Effort | None = None) -> Job[Played]:
    """Follow the advice to the end."""
    line: Line = ()
    while moves := (yield from advise(visible(position), effort)).moves:
        position = replay(position, moves)[-1]
        line += moves
    return Played(is_won(position), line)


def follow_plans(
    position: Position,
    vectors_for: Callable[[Visible], Vectors],
    effort: Effort,
    gives_up: Callable[[list[int]], bool] = lambda _values: False,
) -> Job[tuple[Played, tuple[int, ...]]]:
    """Play by the search alone, even in the ending. With the game comes the value of each plan that turned or dealt."""
    line: Line = ()
    values: list[int] = []
    while not (is_won(position) or gives_up(values)):
        seen = visible(position)
        plan, _complete = yield from search(seen, vectors_for(seen), effort)
        if plan is None:
            break
        position = replay(position, plan.moves)[-1]
        line += plan.moves
        if not is_open(seen):
            values.append(plan.value)
    return Played(is_won(position), line), tuple(values)
