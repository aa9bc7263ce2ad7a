"""The few moves that the beam search considers."""

from operator import itemgetter

from .columns import Column, Columns
from .routes import Route, moves_made


def useful_moves(columns: list[Column]) -> list[tuple[int, tuple[int, ...], int]]:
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


def fill_gaps(catalogue: Columns, columns: list[Column], route: Route) -> tuple[list[Column], Route] | None:
    """Fill each empty column by the move that costs least, splitting runs if need be."""
    columns = columns.copy()
    for target, gap in enumerate(columns):
        if gap.size:
            continue
        options = []
        for source, column in enumerate(columns):
            for size in range(1, column.size + 1):
                left = catalogue.take(column, size)
                if left.size:
                    grown = catalogue.put(gap, (column.top + size - 1) << 4 | size)
                    options.append((left.cost - column.cost + grown.cost, source, size, left, grown))
        if not options:
            return None
        _, source, size, left, grown = min(options, key=itemgetter(0))
        columns[source], columns[target] = left, grown
        route = (moves_made(route) + 1, route, source, target, size)
    return columns, route
