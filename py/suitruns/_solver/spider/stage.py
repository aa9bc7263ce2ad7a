"""The beam search's positions between two deals."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from heapq import heappush
from operator import attrgetter

from ..._engine.cards import Cards
from ..._engine.games import Game
from ..._engine.position import DEAL
from ..._engine.rules import columns_needed_to_deal
from ..._jobs import Job
from .columns import Column, Columns
from .moves import aligning_moves, fill_gaps, useful_moves
from .offers import ONE_BREAK, PLAIN_COUNTS, Offers
from .pool import Candidate, Pool
from .routes import Route
from .weights import Weights

_POSITIONS_PER_PAUSE = 24
# How many moves in a row may fail to better the best score, before the next deal and after the last.
PATIENCE, LAST_PATIENCE = 4, 10
_size_of = attrgetter("size")


class Stage:
    """Compares positions that have the same number of breaks, which is the surer way to a win."""

    # The level that new positions go to. With 0 it is their breaks, or with none left, minus their empty columns.
    _next_level = 0

    def __init__(self, game: Game, offers: Offers, weights: Weights, coming: Cards, aligns: bool) -> None:
        self.catalogue = Columns(game.ranks, offers, weights, coming)
        self.seen: set[int] = set()
        self._must_fill_gaps = bool(columns_needed_to_deal(game))
        self._no_counters, self._move_cost = offers.empty, weights.move
        self._appraise = offers.appraiser(weights)
        # Positions still to be tried.
        self._levels: defaultdict[int, Pool] = defaultdict(partial(Pool, weights.crowding))
        self._to_deal_on = Pool(weights.crowding)
        self._is_last = not any(coming)
        self._moves_from = aligning_moves if aligns and not self._is_last else useful_moves
        # For each place, what its columns become in the next stage.
        self._dealt: list[dict[Column, Column]] = [{} for _ in coming]

    def enter(self, columns: list[Column], route: Route) -> None:
        key = sum(column.key for column in columns)
        if key not in self.seen:
            self.seen.add(key)
            cost, counters = self._sums(columns, route)
            counts = counters & PLAIN_COUNTS
            pool = self._levels[self._next_level or counts // ONE_BREAK or -counts]
            heappush(pool.arrivals, (cost + self._appraise(counters), key, columns, route, 0, 0, 0))

    def sweep(self, width: int) -> Job[Route | None]:
        """Try the best `width` positions of each level in turn. Returns a win, if any."""
        tried = 0
        for pool in self._pools():
            for _ in range(width):
                if not (candidate := pool.take()):
                    break
                columns, route = self._build(candidate)
                if not self._is_last:
                    heappush(self._to_deal_on.arrivals, candidate)
                elif not any(map(_size_of, columns)):
                    return route
                self._expand(candidate[1], columns, route)
                tried += 1
                if tried == _POSITIONS_PER_PAUSE:
                    yield tried
                    tried = 0
        yield tried
        return None

    def deal(self, following: "Stage", width: int) -> Iterator[int]:
        """Deal on the best `width` positions that have been tried and not yet dealt on."""
        for _ in range(width):
            if not (candidate := self._to_deal_on.take()):
                return
            built = self._build(candidate)
            if filled := fill_gaps(self.catalogue, *built) if self._must_fill_gaps else built:
                columns, route = filled
                covered = [self._covered(place, column, following.catalogue) for place, column in enumerate(columns)]
                following.enter(covered, (route[0] + 1, route, *DEAL))
            yield 1

    def is_spent(self) -> bool:
        return not (self._to_deal_on or any(self._levels.values()))

    def thin(self) -> Iterator[int]:
        """Make room, by forgetting the worst positions that wait. Those not yet tried may be met again."""
        for pool in self._levels.values():
            self.seen.difference_update(key for _, key, *_ in pool.thin())
            yield 0
        self._to_deal_on.thin()

    def release(self) -> Iterator[int]:
        """Free the memory, with pauses."""
        while self._levels:
            _, pool = self._levels.popitem()
            yield from pool.release()
            yield 0
        yield from self._to_deal_on.release()
        self._dealt.clear()
        yield from self.catalogue.release()
        self.seen.clear()

    def _pools(self) -> Iterator[Pool]:
        for level in range(max(self._levels, default=0), -len(self._dealt) - 1, -1):
            if pool := self._levels.get(level):
                yield pool

    def _sums(self, columns: list[Column], route: Route) -> tuple[int, int]:
        """A position's cost and counters. Keeping them with each position would take too much memory."""
        cost, counters = self._move_cost * route[0], self._no_counters
        for column in columns:
            cost += column.cost
            counters += column.counters
        return cost, counters

    def _build(self, candidate: Candidate) -> tuple[list[Column], Route]:
        _, _, columns, route, source, target, size = candidate
        if not size:
            return columns, route
        column, columns = columns[source], columns.copy()
        columns[source] = self.catalogue.take(column, size)
        columns[target] = self.catalogue.put(columns[target], (column.top + size - 1) << 4 | size)
        return columns, (route[0] + 1, route, source, target, size)

    def _expand(self, key: int, columns: list[Column], route: Route) -> None:
        """Enter the unseen positions one move on. This is hot code, so their sums are worked out from the parent's."""
        known, put, seen = self.catalogue.known.get, self.catalogue.put, self.seen
        cost = counters = 0
        for source, targets, size in self._moves_from(columns):
            column = columns[source]
            left = column.under if size == column.size else put(column.under, column.run - size)
            run = (column.top + size - 1) << 4 | size
            rest_key = key - column.key + left.key
            for target in targets:
                base = columns[target]
                grown = known(base.serial + run) or put(base, run)
                new_key = rest_key - base.key + grown.key
                if new_key in seen:
                    continue
                seen.add(new_key)
                if not counters:
                    cost, counters = self._sums(columns, route)
                    cost += self._move_cost
                new_counters = counters - column.counters + left.counters - base.counters + grown.counters
                score = cost - column.cost + left.cost - base.cost + grown.cost + self._appraise(new_counters)
                counts = new_counters & PLAIN_COUNTS
                pool = self._levels[self._next_level or counts // ONE_BREAK or -counts]
                heappush(pool.arrivals, (score, new_key, columns, route, source, target, size))

    def _covered(self, place: int, column: Column, catalogue: Columns) -> Column:
        dealt = self._dealt[place]
        if column not in dealt:
            copy = catalogue.adopt(place, column)
            dealt[column] = catalogue.put(copy, column.coming << 4 | 1) if column.coming else copy
        return dealt[column]


class StageByMoves(Stage):
    """Compares positions that are the same number of moves from the deal, which gives shorter wins in easy games."""

    _next_level = 1

    def _pools(self) -> Iterator[Pool]:
        best, idle = None, 0
        while self._next_level in self._levels and idle < (LAST_PATIENCE if self._is_last else PATIENCE):
            pool = self._levels[self._next_level]
            self._next_level += 1
            if pool:
                score = pool.best_score()
                best, idle = (score, 0) if best is None or score < best else (best, idle + 1)
                yield pool
        self._next_level = 1
