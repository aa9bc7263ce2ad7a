"""A judgement made into a finding, and the player's best find."""

from typing import NamedTuple

from .._engine.gains import gains_between, moves_in_sight, play_blank
from .._engine.position import DEAL, Line, Move, Position
from .._engine.rules import refusal
from .._fair import Thinking, Visible
from .._fair.sight import blind
from .._play.findings import Gain, Mistake
from .contrast import contrast
from .judging import Judgement
from .principles import breaches


class Find(NamedTuple):
    """A move that the player found, where the obvious one would have been a mistake."""

    at: int
    line: Line
    obvious_line: Line
    # The obvious line's count is the played one here.
    gain: Gain


def explained(seen: Visible, at: int, judged: Judgement) -> Thinking[Mistake | None]:
    """None for a sound move, and for a slip of which nothing could be said: it has neither a count nor a principle."""
    if judged.size is None:
        return None
    played, better, gain = yield from contrast(seen, judged)
    principle = next((breach.principle for breach in breaches(blind(seen), played, better, gain.kind)), None)
    if (judged.size, gain.kind, principle) == ("slip", "shape", None):
        return None
    return Mistake(at, judged.size, principle, judged.chance, judged.cost, played, better, gain)


def as_find(seen: Visible, at: int, own: Judgement, obvious: Judgement) -> Thinking[Find | None]:
    """None unless the player's move has a count to show for itself."""
    if obvious.size is None:
        return None
    worse, line, gain = yield from contrast(seen, obvious._replace(best=own.played))
    return Find(at, line, worse, gain) if gain.kind != "shape" and line[:1] == own.played.moves[:1] else None


def obvious_move(table: Position) -> Move | None:
    """What gains most at once; or the deal, if nothing gains."""

    def merit(move: Move) -> tuple[int, ...]:
        turns, gaps, runs, joins = gains_between(table, play_blank(table, move))
        return runs, turns, joins, gaps

    move = max(moves_in_sight(table), key=merit, default=None)
    if move and merit(move) > (0, 0, 0, table.columns.count(())):
        return move
    return None if refusal(table, DEAL) else DEAL
