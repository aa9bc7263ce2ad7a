"""The fast search: a beam from each deal to the next. It finds wins, and proves nothing by failing."""

from collections.abc import Generator, Iterable, Iterator
from heapq import merge
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from ..._engine.cards import NO_CARD
from ..._engine.games import Game
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import columns_needed_to_deal
from .columns import Column, Columns
from .nodes import NO_MOVES, Child, Node, Route, children_of, line_of, make_node, moves_made
from .offers import GAP_COUNT, Offers
from .weights import Weights

# With this cap on the positions kept between two deals, a beam's memory is bounded whatever its width.
MAX_KEPT = 40_000
MAX_WIDTH = 1000
_NODES_PER_PAUSE = 32
_score = itemgetter(0)


class Beam(NamedTuple):
    weights: Weights
    # How many positions are kept after each move, and how many of them may have the same outline.
    width: int
    alike: int = 1
    # How many moves in a row may fail to better the best score, before the next deal and after the last.
    patience: int = 4
    last_patience: int = 10


def beam_search(position: Position, beam: Beam) -> Generator[int, None, Line | None]:
    game, places = position.game, len(position.columns)
    offers = Offers(game)
    # The last row may be short, and after it comes a row of no cards.
    stock = position.stock + (NO_CARD,) * (-len(position.stock) % places + places)
    rows = (stock[start : start + places] for start in range(0, len(stock), places))
    stages = [Columns(game.ranks, offers, beam.weights, row) for row in rows]
    columns = [stages[0].build(place, cards, position.hidden[place]) for place, cards in enumerate(position.columns)]
    level = [make_node(stages[0], columns, NO_MOVES)]
    for stage, following in pairwise(stages):
        levels = yield from _explore(stage, level, beam, beam.patience)
        level = yield from _deal(stage, following, merge(*levels, key=_score), beam.width, game)
        yield from _release(levels)
        yield from stage.release()
    levels = yield from _explore(stages[-1], level, beam, beam.last_patience)
    won = _cleared(levels[-1]) if levels else None
    yield from _release(levels)
    yield from stages[-1].release()
    return None if won is None else line_of(won)


def _explore(stage: Columns, level: list[Node], beam: Beam, patience: int) -> Generator[int, None, list[list[Node]]]:
    """The best positions after no move, one move, two moves and so on, for as long as they improve."""
    levels = []
    seen = {key for _, key, *_ in level}
    best, idle = _score(level[0]) if level else 0, 0
    while level:
        levels.append(level)
        if idle >= patience or len(seen) > MAX_KEPT or _cleared(level):
            break
        batches = []
        for start in range(0, len(level), _NODES_PER_PAUSE):
            nodes = level[start : start + _NODES_PER_PAUSE]
            batches.append(sorted(children_of(stage, nodes, seen), key=_score))
            yield len(nodes)
        level = yield from _choose(merge(*batches, key=_score) if len(batches) > 1 else batches[0], seen, beam)
        yield from _release(batches)
        idle += 1
        if level and (_score(level[0]) < best or len(levels) == 1):
            best, idle = _score(level[0]), 0
    return levels


def _choose(children: Iterable[Child], seen: set[int], beam: Beam) -> Generator[int, None, list[Node]]:
    """Build the best children. Without the limit on outlines, the beam fills with rearrangements of one position."""
    level: list[Node] = []
    outlines: dict[int, int] = {}
    width, most_alike = beam.width, beam.alike
    for count, (score, key, cost, counters, parent, source, target, size, left, grown) in enumerate(children, 1):
        if not count & 255:
            yield 0
        if key in seen:
            continue
        _, _, outline, _, _, columns, route = parent
        outline += left.outline + grown.outline - columns[source].outline - columns[target].outline
        alike = outlines.get(outline, 0)
        if alike == most_alike:
            continue
        outlines[outline] = alike + 1
        seen.add(key)
        columns = columns.copy()
        columns[source], columns[target] = left, grown
        level.append(
            (score, key, outline, cost, counters, columns, (moves_made(route) + 1, route, source, target, size))
        )
        if len(level) == width:
            break
    return level


def _cleared(level: list[Node]) -> Route | None:
    """The shortest way to an empty table, if the level has one."""
    routes = [route for _, _, _, _, counters, columns, route in level if counters & GAP_COUNT == len(columns)]
    return min(routes, key=moves_made, default=None)


def _deal(
    stage: Columns, following: Columns, nodes: Iterable[Node], width: int, game: Game
) -> Generator[int, None, list[Node]]:
    """Deal on the best positions, and keep those that look best afterwards."""
    dealt: dict[int, Node] = {}
    outlines: set[int] = set()
    covered: list[dict[Column, Column]] = [{} for _ in stage.coming]
    for count, (_, _, outline, _, _, columns, route) in enumerate(nodes, 1):
        if not count & 255:
            yield 0
        if outline in outlines:
            continue
        outlines.add(outline)
        filled = _fill_gaps(stage, columns, route) if columns_needed_to_deal(game) else (columns.copy(), route)
        yield 1
        if filled is None:
            continue
        columns, route = filled
        for place, column in enumerate(columns):
            if column not in covered[place]:
                copy = following.adopt(place, column)
                covered[place][column] = following.put(copy, column.coming << 4 | 1) if column.coming else copy
            columns[place] = covered[place][column]
        node = make_node(following, columns, (moves_made(route) + 1, route, *DEAL))
        score, key, *_ = node
        if score < _score(dealt.setdefault(key, node)):
            dealt[key] = node
        if len(dealt) == 2 * width:
            break
    return sorted(dealt.values(), key=_score)[:width]


def _fill_gaps(stage: Columns, columns: list[Column], route: Route) -> tuple[list[Column], Route] | None:
    """Fill each empty column by the move that costs least, splitting runs if need be."""
    columns = columns.copy()
    for target, gap in enumerate(columns):
        if gap.size:
            continue
        options = []
        for source, column in enumerate(columns):
            for size in range(1, column.size + 1):
                left = stage.take(column, size)
                if left.size:
                    grown = stage.put(gap, (column.top + size - 1) << 4 | size)
                    options.append((left.cost - column.cost + grown.cost, source, size, left, grown))
        if not options:
            return None
        _, source, size, left, grown = min(options, key=itemgetter(0))
        columns[source], columns[target] = left, grown
        route = (moves_made(route) + 1, route, source, target, size)
    return columns, route


def _release(lists: list[list[Any]]) -> Iterator[int]:
    """Free the lists a few at a time: all at once would be a long pause."""
    freed = 0
    while lists:
        freed += len(lists.pop())
        if freed > 1000:
            freed = 0
            yield 0
