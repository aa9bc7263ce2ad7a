"""The beam search's positions between two deals."""

from collections.abc import Generator, Iterator
from typing import TypeAlias

from ..._engine.cards import Cards
from ..._engine.games import Game
from ..._engine.position import DEAL
from ..._engine.rules import columns_needed_to_deal
from .columns import Column, Columns
from .moves import fill_gaps, useful_moves
from .offers import GAP_COUNT, ONE_BREAK, PLAIN_COUNTS, Offers
from .pool import Pool
from .routes import Route, moves_made
from .weights import Weights

# Cost, key, outline and counters, each summed over the columns; then those columns, and the route.
Node: TypeAlias = tuple[int, int, int, int, list[Column], Route]
# A node that is built only if it is taken: its parent, the move's source, target and size, and what becomes of those
# two columns. With a size of 0, it is the parent itself.
Child: TypeAlias = tuple[Node, int, int, int, Column, Column]

_NODES_PER_PAUSE = 24


class Stage:
    def __init__(self, game: Game, offers: Offers, weights: Weights, coming: Cards) -> None:
        self.catalogue = Columns(game.ranks, offers, weights, coming)
        self.seen: set[int] = set()
        self._game, self._offers, self._weights = game, offers, weights
        self._appraise = offers.appraiser(weights)
        # Positions still to be tried, by their breaks. With none left, each empty column counts as one fewer.
        self._levels: dict[int, Pool[Child]] = {}
        self._to_deal_on: Pool[Node] = Pool(weights.crowding)
        self._is_last = not any(coming)
        # For each place, what its columns become in the next stage.
        self._dealt: list[dict[Column, Column]] = [{} for _ in coming]

    def enter(self, columns: list[Column], route: Route) -> None:
        key = outline = 0
        cost, counters = self._weights.move * moves_made(route), self._offers.empty
        for column in columns:
            key += column.key
            outline += column.outline
            cost += column.cost
            counters += column.counters
        if key not in self.seen:
            node = cost, key, outline, counters, columns, route
            self._keep(cost, key, outline, counters, (node, 0, 0, 0, columns[0], columns[0]))

    def sweep(self, width: int) -> Generator[int, None, Route | None]:
        """Try the best `width` positions of each level, from the most breaks to the fewest. Returns a win, if any."""
        tried, places = 0, len(self._dealt)
        for level in range(max(self._levels, default=0), -places - 1, -1):
            pool = self._levels.get(level)
            for _ in range(width):
                if not (pool and (taken := pool.take())):
                    break
                score, child = taken
                node = _, key, outline, _, _, route = self._build(child)
                if not self._is_last:
                    self._to_deal_on.add(score, key, outline, node)
                elif level == -places:
                    return route
                self._expand(node)
                tried += 1
                if tried == _NODES_PER_PAUSE:
                    yield tried
                    tried = 0
        yield tried
        return None

    def deal(self, following: "Stage", width: int) -> Iterator[int]:
        """Deal on the best `width` positions that have been tried and not yet dealt on."""
        for _ in range(width):
            if not (taken := self._to_deal_on.take()):
                return
            _, (_, _, _, _, columns, route) = taken
            must_fill = columns_needed_to_deal(self._game)
            if filled := fill_gaps(self.catalogue, columns, route) if must_fill else (columns, route):
                columns, route = filled
                covered = [self._covered(place, column, following.catalogue) for place, column in enumerate(columns)]
                following.enter(covered, (moves_made(route) + 1, route, *DEAL))
            yield 1

    def is_spent(self) -> bool:
        return not (self._to_deal_on or any(self._levels.values()))

    def release(self) -> Iterator[int]:
        """Free the memory, with pauses."""
        while self._levels:
            _, pool = self._levels.popitem()
            yield from pool.release()
        yield from self._to_deal_on.release()
        self._dealt.clear()
        yield from self.catalogue.release()
        self.seen.clear()

    def _keep(self, cost: int, key: int, outline: int, counters: int, child: Child) -> None:
        self.seen.add(key)
        counts = counters & PLAIN_COUNTS
        level = counts // ONE_BREAK or -(counts & GAP_COUNT)
        pool = self._levels.get(level)
        if pool is None:
            pool = self._levels[level] = Pool(self._weights.crowding)
        pool.add(cost + self._appraise(counters), key, outline, child)

    def _build(self, child: Child) -> Node:
        parent, source, target, size, left, grown = child
        if not size:
            return parent
        cost, key, outline, counters, columns, route = parent
        column, base = columns[source], columns[target]
        columns = columns.copy()
        columns[source], columns[target] = left, grown
        return (
            cost + self._weights.move - column.cost + left.cost - base.cost + grown.cost,
            key - column.key + left.key - base.key + grown.key,
            outline - column.outline + left.outline - base.outline + grown.outline,
            counters - column.counters + left.counters - base.counters + grown.counters,
            columns,
            (moves_made(route) + 1, route, source, target, size),
        )

    def _expand(self, node: Node) -> None:
        """Keep the unseen positions one move on. Their sums are those of `_build`, worked out in place for speed."""
        known, put, seen, keep = self.catalogue.known.get, self.catalogue.put, self.seen, self._keep
        cost, node_key, outline, counters, columns, _ = node
        cost += self._weights.move
        for source, targets, size in useful_moves(columns):
            column = columns[source]
            left = column.under if size == column.size else put(column.under, column.run - size)
            run = (column.top + size - 1) << 4 | size
            rest_key = node_key - column.key + left.key
            for target in targets:
                base = columns[target]
                grown = known(base.serial + run) or put(base, run)
                key = rest_key - base.key + grown.key
                if key not in seen:
                    keep(
                        cost - column.cost + left.cost - base.cost + grown.cost,
                        key,
                        outline - column.outline + left.outline - base.outline + grown.outline,
                        counters - column.counters + left.counters - base.counters + grown.counters,
                        (node, source, target, size, left, grown),
                    )

    def _covered(self, place: int, column: Column, catalogue: Columns) -> Column:
        dealt = self._dealt[place]
        if column not in dealt:
            copy = catalogue.adopt(place, column)
            dealt[column] = catalogue.put(copy, column.coming << 4 | 1) if column.coming else copy
        return dealt[column]
