"""Searches that can be paused. Every line that leaves this package has been replayed by the engine."""

from contextlib import closing

from .._engine.position import Line, Position
from .._engine.rules import is_won, replay
from . import scorpion, spider
from .outcome import Outcome, Search, Shortening


def search(position: Position) -> Search:
    family = spider if position.game.moves == "run" else scorpion
    return _checked(position, family.search(position))


def rejoin(position: Position, start: Position, line: Line) -> Search:
    """A search for a hint, helped by a `line` that wins from `start`, a position that the player has strayed from."""
    family = spider if position.game.moves == "run" else scorpion
    return _checked(position, family.rejoin(position, start, line))


def shorten(position: Position, line: Line) -> Shortening:
    family = spider if position.game.moves == "run" else scorpion
    with closing(family.shorten(position, line)) as steps:
        for step in steps:
            yield step if isinstance(step, int) else _winning(position, step)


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
