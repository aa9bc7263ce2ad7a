"""The few moves on which a game turned, with what a decision cost kept apart from what the cards did."""

from collections.abc import Sequence
from math import inf, log
from typing import Literal, NamedTuple

from .._engine.position import DEAL, Line, Position
from .._fair import Price, Purpose
from .knowledge import Positions

MOST_POINTS = 5
# A mistake loses this much of the chance, or that much of the logarithm of the odds. The odds tell a blunder in a game
# that is nearly won or nearly lost, where the chance has little room to fall.
_CLEAR_COST = 0.06
_CLEAR_ODDS = 0.3
_LEAST_COST = 0.015
_LEAST_LUCK = 0.08


class TurningPoint(NamedTuple):
    # The position in which the move was made: the move's number, less one.
    at: int
    kind: Literal["mistake", "luck"]
    # The chance of winning, either side of the decision or of the cards' being seen.
    before: float
    after: float
    # For a mistake: what could have been played, and what it was for.
    better: Line = ()
    purpose: Purpose | None = None
    # Whether the mistake left no win at all, as could be told from the cards in view.
    is_fatal: bool = False

    @property
    def swing(self) -> float:
        return abs(self.after - self.before)


def mistakes(moves: Line, prices: Sequence[Price]) -> list[TurningPoint]:
    return [
        TurningPoint(at, "mistake", best.chance, played, best.moves, best.purpose)
        for at, (move, (best, played)) in enumerate(zip(moves, prices, strict=True))
        if best.moves and best.moves[0] != move and _is_clear_loss(best.chance, played)
    ]


def strokes_of_luck(
    positions: Positions, moves: Line, prices: Sequence[Price], chances: Sequence[float]
) -> list[TurningPoint]:
    """One for every move that showed a new card."""
    return [
        TurningPoint(at, "luck", price.played, chances[at + 1])
        for at, price in enumerate(prices)
        if moves[at] == DEAL or _turns_a_card(positions[at], positions[at + 1])
    ]


def chosen(errors: list[TurningPoint], luck: list[TurningPoint], *, won: bool) -> list[TurningPoint]:
    """The largest, in the order of play. Mistakes come first, since they teach, but leave luck one place."""
    blamed = {point.at for point in errors}
    end = min((point.at for point in errors if point.is_fatal), default=inf)
    errors = [point for point in errors if point.at <= end]
    luck = [point for point in luck if point.at not in blamed and point.at < end]
    notable = [point for point in luck if point.swing >= _LEAST_LUCK and (won or point.after < point.before)]
    if not won and not errors and not notable:
        notable = sorted(luck, key=lambda point: point.after - point.before)[:1]
    points = _largest(errors, MOST_POINTS - bool(notable))
    return sorted(points + _largest(notable, min(MOST_POINTS - len(points), 3)), key=lambda point: point.at)


def _largest(points: list[TurningPoint], count: int) -> list[TurningPoint]:
    return sorted(points, key=lambda point: (not point.is_fatal, -point.swing))[:count]


def _is_clear_loss(before: float, after: float) -> bool:
    cost = before - after
    return cost >= _CLEAR_COST or (cost >= _LEAST_COST and _log_odds(before) - _log_odds(after) >= _CLEAR_ODDS)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.999)
    return log(chance / (1 - chance))


def _turns_a_card(before: Position, after: Position) -> bool:
    return after.hidden != before.hidden
