"""A judgement made into a finding, and the player's best find."""

from typing import NamedTuple

from ..._engine.gains import gains_between, moves_in_sight, play_blank
from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import refusal
from ..._fair import Visible
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import Gain, Mistake
from ..judge.contrast import contrast
from ..judge.judgement import Judgement, close_look
from ..judge.principles import breaches

_LEAST_EDGE = 0.2


class Find(NamedTuple):
    """A move that the player found, where the obvious one gains less."""

    at: int
    line: Line
    obvious_line: Line
    # The obvious line's count is the played one here.
    gain: Gain


def explained(seen: Visible, at: int, judged: Judgement) -> Job[Mistake | None]:
    """None for a sound move, and for a slip of which nothing could be said: it has neither a count nor a principle."""
    if judged.size is None:
        return None
    played, better, gain = yield from contrast(seen, judged)
    principle = next((breach.principle for breach in breaches(blind(seen), played, better, gain.kind)), None)
    if (judged.size, gain.kind, principle) == ("slip", "shape", None):
        return None
    return Mistake(at, judged.size, principle, judged.chance, judged.cost, played, better, gain)


def as_find(seen: Visible, at: int, move: Move, obvious: Move) -> Job[Find | None]:
    """None unless the player's move is clearly the better of the two, and has a count to show for it."""
    own, other = (yield from close_look(seen, move)), (yield from close_look(seen, obvious))
    if edge(own.played.chance, other.played.chance) < _LEAST_EDGE:
        return None
    worse, line, gain = yield from contrast(seen, other._replace(best=own.played))
    return Find(at, line, worse, gain) if gain.kind != "shape" and line[:1] == (move,) else None


def edge(chance: float, worse: float) -> float:
    """The share of the odds that the worse chance lacks. It tells moves apart in an easy game too."""
    return 1 - worse * (1 - chance) / (chance * (1 - worse)) if worse < chance else 0


def obvious_move(table: Position) -> Move | None:
    """What gains most at once; or the deal, if nothing gains."""

    def merit(move: Move) -> tuple[int, ...]:
        turns, gaps, runs, joins = gains_between(table, play_blank(table, move))
        return runs, turns, joins, gaps

    move = max(moves_in_sight(table), key=merit, default=None)
    if move and merit(move) > (0, 0, 0, table.columns.count(())):
        return move
    return None if refusal(table, DEAL) else DEAL
