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
# How many moves in a row may fail to better the best score, before the next deal and after the last.
PATIENCE, LAST_PATIENCE = 4, 10


class Stage:
    """Compares positions that have the same number of breaks, which is the surer way to a win."""

    def __init__(self, game: Game, offers: Offers, weights: Weights, coming: Cards) -> None:
        self.catalogue = Columns(game.ranks, offers, weights, coming)
        self.seen: set[int] = set()
        self._game, self._offers, self._weights = game, offers, weights
        self._appraise = offers.appraiser(weights)
        # Positions still to be tried.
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
        """Try the best `width` positions of each level in turn. Returns a win, if any."""
        tried = 0
        for pool in self._pools():
            for _ in range(width):
                if not (taken := pool.take()):
                    break
                score, child = taken
                node = _, key, outline, counters, columns, route = self._build(child)
                if not self._is_last:
                    self._to_deal_on.add(score, key, outline, node)
                elif counters & GAP_COUNT == len(columns):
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

    def _pools(self) -> Iterator[Pool[Child]]:
        for level in range(max(self._levels, default=0), -len(self._dealt) - 1, -1):
            if pool := self._levels.get(level):
                yield pool

    def _level_of(self, counters: int) -> int:
        """The breaks. With none left, each empty column counts as one fewer."""
        counts = counters & PLAIN_COUNTS
        return counts // ONE_BREAK or -(counts & GAP_COUNT)

    def _keep(self, cost: int, key: int, outline: int, counters: int, child: Child) -> None:
        self.seen.add(key)
        level = self._level_of(counters)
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


class StageByMoves(Stage):
    """Compares positions that are the same number of moves from the deal, which gives shorter wins in easy games."""

    _depth = 0

    def _pools(self) -> Iterator[Pool[Child]]:
        best, idle = None, 0
        while self._depth in self._levels and idle < (LAST_PATIENCE if self._is_last else PATIENCE):
            pool = self._levels[self._depth]
            self._depth += 1
            if pool:
                score = pool.best_score()
                best, idle = (score, 0) if best is None or score < best else (best, idle + 1)
                yield pool
        self._depth = 0

    def _level_of(self, counters: int) -> int:
        return self._depth
