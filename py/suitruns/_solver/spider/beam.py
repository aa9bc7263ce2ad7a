"""The fast search: a beam that sweeps the game again and again. It finds wins, and proves nothing by failing."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..._engine.cards import NO_CARD, Cards
from ..._engine.position import Line, Position
from ..._jobs import Job
from .offers import offers_in
from .routes import NO_MOVES, Route, line_of
from .stage import Stage, StageByMoves
from .weights import Weights

# A beam that keeps more positions is thinned, and ends if it still does. That bounds the memory.
MAX_KEPT = 85_000


class Swept(NamedTuple):
    line: Line | None = None
    # Whether the beam tried every position that its few moves reach, so that another would be no use.
    is_spent: bool = False


def beam_search(
    position: Position,
    weights: Weights,
    widths: Iterable[int],
    *,
    by_moves: bool = False,
    deals_on: float = 1,
    aligns: bool = False,
) -> Job[Swept]:
    """One sweep of each width, until one wins. Each takes up the positions that the earlier ones left untried.

    `deals_on` is how many positions go on to the next stage, as a multiple of the width. One that `aligns` also
    tries the moves that only prepare a column for the deal.
    """
    offers, kind = offers_in(position.game), StageByMoves if by_moves else Stage
    stages = [kind(position.game, offers, weights, row, aligns) for row in rows_to_come(position)]
    stages[0].enter(stages[0].catalogue.columns_of(position), NO_MOVES)
    swept, room, is_whole = Swept(), MAX_KEPT, True
    for width in widths:
        if route := (yield from _sweep(stages, width, ceil(width * deals_on))):
            swept = Swept(line_of(route))
            break
        if all(map(Stage.is_spent, stages)):
            swept = Swept(is_spent=is_whole)
            break
        if _kept(stages) > room:
            for stage in stages:
                yield from stage.thin()
            if _kept(stages) > MAX_KEPT:
                break
            room, is_whole = _kept(stages) + MAX_KEPT // 2, False
    for stage in stages:
        yield from stage.release()
    return swept


def rows_to_come(position: Position) -> list[Cards]:
    """The rows of the stock, a short one padded with NO_CARD, and then a row of nothing else."""
    places = len(position.columns)
    stock = position.stock + (NO_CARD,) * (-len(position.stock) % places + places)
    return [stock[start : start + places] for start in range(0, len(stock), places)]


def _sweep(stages: list[Stage], width: int, deals: int) -> Job[Route | None]:
    for stage, following in pairwise(stages):
        yield from stage.sweep(width)
        yield from stage.deal(following, deals)
    return (yield from stages[-1].sweep(width))


def _kept(stages: list[Stage]) -> int:
    return sum(len(stage.seen) for stage in stages)
