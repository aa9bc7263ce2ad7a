"""Positions in the beam search, and the moves that it considers. Plain tuples, since it makes so many."""

from typing import TypeAlias

from ..._engine.position import Line, Move
from .columns import Column, Columns
from .offers import GAP_COUNT

# The way to a position: how many moves, the way to the one before, and the last move's source, target and size.
Route: TypeAlias = tuple[int, "Route | None", int, int, int]
NO_MOVES: Route = (0, None, 0, 0, 0)

# Score, key, outline, cost, counters, columns, route. The score is the cost with the credit for the counters.
Node: TypeAlias = tuple[int, int, int, int, int, list[Column], Route]

# A node that is built only if it is chosen: score, key, cost, counters, its parent, the move's source, target and size,
# and what becomes of those two columns.
Child: TypeAlias = tuple[int, int, int, int, Node, int, int, int, Column, Column]


def moves_made(route: Route) -> int:
    made, _, _, _, _ = route
    return made


def line_of(route: Route) -> Line:
    moves = []
    _, before, source, target, size = route
    while before is not None:
        moves.append(Move(source, target, size))
        _, before, source, target, size = before
    return tuple(reversed(moves))


def make_node(stage: Columns, columns: list[Column], route: Route) -> Node:
    offers, weights = stage.offers, stage.weights
    key = outline = 0
    cost, counters = weights.move * moves_made(route), offers.empty
    for column in columns:
        key += column.key
        outline += column.outline
        cost += column.cost
        counters += column.counters
    met = counters & counters >> offers.wants_shift
    score = cost + weights.ready * (met & offers.ready).bit_count() + (weights.any_gap if counters & GAP_COUNT else 0)
    score += weights.nearly_ready * (met & offers.nearly_ready).bit_count()
    return score, key, outline, cost, counters, columns, route


def children_of(stage: Columns, nodes: list[Node], seen: set[int]) -> list[Child]:
    """The unseen positions one move on, scored as `make_node` would, but from the two columns that change."""
    known, put, weights = stage.known.get, stage.put, stage.weights
    shift, ready, nearly_ready = stage.offers.wants_shift, stage.offers.ready, stage.offers.nearly_ready
    per_move, per_ready, per_nearly, any_gap = weights.move, weights.ready, weights.nearly_ready, weights.any_gap
    children: list[Child] = []
    for node in nodes:
        _, node_key, _, node_cost, node_counters, columns, _ = node
        for source, targets, size in _useful_moves(columns):
            column = columns[source]
            left = column.under if size == column.size else put(column.under, column.run - size)
            run = (column.top + size - 1) << 4 | size
            rest_key = node_key - column.key + left.key
            for target in targets:
                base = columns[target]
                grown = known(base.serial + run) or put(base, run)
                key = rest_key - base.key + grown.key
                if key in seen:
                    continue
                cost = node_cost + per_move - column.cost + left.cost - base.cost + grown.cost
                counters = node_counters - column.counters + left.counters - base.counters + grown.counters
                met = counters & counters >> shift
                score = cost + per_ready * (met & ready).bit_count() + per_nearly * (met & nearly_ready).bit_count()
                if counters & GAP_COUNT:
                    score += any_gap
                children.append((score, key, cost, counters, node, source, target, size, left, grown))
    return children


def _useful_moves(columns: list[Column]) -> list[tuple[int, tuple[int, ...], int]]:
    """Source, targets and size. A run moves whole, or is split to make a longer one; only the first gap is used."""
    places_by_rank: list[tuple[int, ...]] = [()] * 15
    tops = 0
    for place, column in enumerate(columns):
        places_by_rank[column.top_rank] += (place,)
        tops |= 1 << column.top
    gap = places_by_rank[0][:1]
    moves = []
    for source, column in enumerate(columns):
        size = column.size
        if not size:
            continue
        targets = places_by_rank[column.wanted_rank]
        if gap and column.under.size:
            targets += gap
        if targets:
            moves.append((source, targets, size))
        if size > 1 and tops & (2 << column.head) - (2 << column.top):
            top, head = column.top, column.head
            for target, base in enumerate(columns):
                if top < base.top <= head < base.head:
                    moves.append((source, (target,), base.top - top))
    return moves
