"""The fast search: a beam that sweeps the game again and again. It finds wins, and proves nothing by failing."""

from collections.abc import Generator, Iterable
from itertools import pairwise
from typing import NamedTuple

from ..._engine.cards import NO_CARD, Cards
from ..._engine.position import Line, Position
from .offers import Offers
from .routes import NO_MOVES, Route, line_of
from .stage import Stage, StageByMoves
from .weights import Weights

# No further sweep starts once so many positions are kept, which bounds the memory.
MAX_KEPT = 200_000


class Swept(NamedTuple):
    line: Line | None = None
    # Whether the beam tried every position that its few moves reach, so that another would be no use.
    is_spent: bool = False


def beam_search(
    position: Position, weights: Weights, widths: Iterable[int], *, by_moves: bool = False
) -> Generator[int, None, Swept]:
    """One sweep of each width, until one wins. Each takes up the positions that the earlier ones left untried."""
    offers, kind = Offers(position.game), StageByMoves if by_moves else Stage
    stages = [kind(position.game, offers, weights, row) for row in rows_to_come(position)]
    stages[0].enter(stages[0].catalogue.columns_of(position), NO_MOVES)
    swept = Swept()
    for width in widths:
        route = yield from _sweep(stages, width)
        swept = Swept(line_of(route)) if route else Swept(is_spent=all(map(Stage.is_spent, stages)))
        if route or swept.is_spent or sum(len(stage.seen) for stage in stages) > MAX_KEPT:
            break
    for stage in stages:
        yield from stage.release()
    return swept


def rows_to_come(position: Position) -> list[Cards]:
    """The rows of the stock, a short one padded with NO_CARD, and then a row of nothing else."""
    places = len(position.columns)
    stock = position.stock + (NO_CARD,) * (-len(position.stock) % places + places)
    return [stock[start : start + places] for start in range(0, len(stock), places)]


def _sweep(stages: list[Stage], width: int) -> Generator[int, None, Route | None]:
    for stage, following in pairwise(stages):
        yield from stage.sweep(width)
        yield from stage.deal(following, width)
    return (yield from stages[-1].sweep(width))
