"""Whether a move is a mistake, on what could be seen."""

from math import log

from .._engine.position import Move
from .._fair import Thinking, Visible, price

_CLEAR_COST = 0.06
_CLEAR_ODDS = 0.3
_LEAST_COST = 0.015


def is_mistake(seen: Visible, move: Move) -> Thinking[bool]:
    """Whether the review would blame a legal move."""
    best, played = yield from price(seen, move)
    cost = best.chance - played
    is_clear = cost >= _CLEAR_COST or (
        cost >= _LEAST_COST and _log_odds(best.chance) - _log_odds(played) >= _CLEAR_ODDS
    )
    return bool(best.moves) and best.moves[0] != move and is_clear


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.999)
    return log(chance / (1 - chance))
