"""The move that a player would most likely make in place of a plan, and what the judge makes of it."""

from typing import Literal, NamedTuple

from ..._engine.gains import COUNTS, count_gains, moves_in_sight
from ..._engine.position import DEAL, Line, Move, Position, is_column, is_foundation
from ..._engine.rules import cards_of, goes_on
from ..._jobs import Job
from ..judge.contrast import lead
from ..judge.lines import deed_of, deeds_of, up_to_first_turn
from ..judge.principles import breaches
from ..judge.stretch import stretch_from
from .aims import goals_met

# In thousandths. With a lesser chance no move costs anything, which does not make it good.
_HOPELESS = 20


class Rival(NamedTuple):
    move: Move
    verdict: Literal["mistake", "worse", "sound"]
    # The one that it breaks, with its best continuation as far as a new card, and that the plan keeps.
    principle: str | None = None


def tempting_moves(position: Position) -> list[Move]:
    """Those that gain something, or put a stray card in order; the greatest gain first."""

    def appeal(move: Move) -> tuple[int, ...]:
        return tuple(map(count_gains(position, (move,)).of, COUNTS))

    moves = (move for move in moves_in_sight(position) if goals_met(position, (move,)) or _builds(position, move))
    return sorted((move for move in moves if not is_foundation(move.source)), key=appeal, reverse=True)


def rival_of(position: Position, plan: Line) -> Job[Rival | None]:
    """None where there is no choice, or nothing to say of it."""
    stretch, planned = stretch_from(position), deeds_of(position, plan)
    move = next((move for move in tempting_moves(position) if deed_of(position, move) not in planned), None)
    if move is None:
        return None
    own, other = (yield from stretch.judge(plan)), (yield from stretch.judge((move,)))
    if other.played.chance >= own.played.chance:
        return None if other.size or other.chance < _HOPELESS else Rival(move, "sound")
    lines = up_to_first_turn(position, other.played.whole), tuple(step for step in plan if step != DEAL)
    principle = next((breach.principle for breach in breaches(position, *lines, lead(position, *lines).kind)), None)
    return Rival(move, "mistake" if other.size else "worse", principle) if other.size or principle else None


def _builds(position: Position, move: Move) -> bool:
    """Whether a card that lies out of order goes onto another."""
    cards = cards_of(position, move.source)
    face_up = len(cards) - (position.hidden[move.source] if is_column(move.source) else 0)
    lies_in_order = move.size < face_up and goes_on(position.game, cards[-move.size], cards[-move.size - 1])
    return bool(cards_of(position, move.target)) and not lies_in_order
