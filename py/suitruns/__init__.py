"""Spider and the Scorpion family: the rules, numbered deals, a solver and a fair player.

The names in `__all__` are the whole public interface. Modules whose names start with an underscore are private, and
so are the attributes of a `Position`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from . import _jobs
from ._engine import deals as _deals
from ._engine import games as _games
from ._engine import notation as _notation
from ._engine import rules as _rules
from ._engine import unseen as _unseen
from ._engine.errors import InputError
from ._engine.position import Line as _Line
from ._engine.position import Position
from ._engine.position_text import format_position, parse_position
from ._engine.rules import is_won
from ._solver import timed as _timed
from ._solver.timed import Solution

__version__ = "1.3.0"
__all__ = [
    "GAME_IDS",
    "Advice",
    "Check",
    "InputError",
    "Position",
    "Solution",
    "advise",
    "check",
    "deal",
    "format_position",
    "grade",
    "is_won",
    "legal_moves",
    "parse_position",
    "play",
    "solve",
]

GAME_IDS = tuple(_games.GAMES)


@dataclass(frozen=True)
class Advice:
    """The fair player's next moves, why it makes them, and its chance of winning from 0 to 1."""

    moves: tuple[str, ...]
    reason: str
    chance: float


@dataclass(frozen=True)
class Check:
    """Whether the coach would stop a stretch, the size of the mistake, its cost from 0 to 1, and the best plan."""

    stop: bool
    size: Literal["slip", "mistake", "blunder"] | None
    cost: float
    better: tuple[str, ...]


def deal(game: str, number: int) -> Position:
    """The opening position of a numbered deal."""
    return _deals.deal(_games.find_game(game), number)


def legal_moves(position: Position) -> list[str]:
    """Every legal move, in move notation."""
    return [str(move) for move in _rules.legal_moves(position)]


def play(position: Position, moves: str | Iterable[str]) -> Position:
    """The position after some moves, given as one text or one by one."""
    return _rules.replay(position, _line(moves))[-1]


def solve(position: Position, *, seconds: float = 10, shorten: bool = False) -> Solution:
    """Search for at most `seconds`. With `shorten`, spend what remains of them on a shorter line.

    A position with unseen cards is solved by sampling, and its solution also has `samples`.
    """
    if not seconds > 0:
        raise InputError("seconds must be more than 0")
    if _unseen.has_unseen(position):
        from ._solver.sampled import solve_samples

        return solve_samples(position, seconds)
    return _timed.solve_within(position, seconds, shorter=shorten)


def advise(position: Position) -> Advice:
    """What a player would do who sees no hidden card: the moves up to the first that turns a card or deals."""
    from . import _fair  # Not at the top, since the browser waits for this module when it starts.
    from ._coach.hints.words import advice_words

    advice = _jobs.finish(_fair.advise(_fair.visible(position)))
    return Advice(tuple(map(str, advice.moves)), advice_words(position, advice.moves), advice.chance)


def check(position: Position, moves: str | Iterable[str]) -> Check:
    """Judge one stretch on what can be seen. Only the last move may turn a card or deal."""
    from ._coach.judge.stretch import checked_stretch, is_stop, stretch_from
    from ._play.findings import CERTAIN

    stretch = stretch_from(position)
    judged = _jobs.finish(stretch.judge(checked_stretch(position, _line(moves))))
    better = _jobs.finish(stretch.further_plan()) if judged.size else judged.best.moves
    return Check(is_stop(judged.size, "all"), judged.size, judged.cost / CERTAIN, tuple(map(str, better)))


def grade(position: Position) -> Literal["easy", "medium", "hard"]:
    """How hard an opening position is for a player who sees no hidden card."""
    from . import _fair

    return _jobs.finish(_fair.grade(_unseen.playable(position)))


def _line(moves: str | Iterable[str]) -> _Line:
    return _notation.parse_moves(moves if isinstance(moves, str) else " ".join(moves))
