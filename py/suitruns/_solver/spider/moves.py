"""The few moves that the beam search considers."""

from itertools import combinations
from operator import itemgetter

from .columns import Column, Columns
from .routes import Route


def useful_moves(columns: list[Column]) -> list[tuple[int, tuple[int, ...], int]]:
    """Source, targets and size. A run moves whole, or is split to make a longer one; only the first gap is used."""
    places_by_rank: list[tuple[int, ...]] = [()] * 15
    long_runs = []
    for place, column in enumerate(columns):
        places_by_rank[column.top_rank] += (place,)
        if column.size > 1:
            long_runs.append((column.top, column.head, place))
    gap = places_by_rank[0][:1]
    moves = []
    for source, column in enumerate(columns):
        targets = places_by_rank[column.wanted_rank]
        if gap and column.size and column.under.size:
            targets += gap
        if targets and column.size:
            moves.append((source, targets, column.size))
    long_runs.sort()
    for (top, head, source), (base_top, base_head, target) in combinations(long_runs, 2):
        if base_top <= head < base_head and top < base_top:
            moves.append((source, (target,), base_top - top))
    return moves


def aligning_moves(columns: list[Column]) -> list[tuple[int, tuple[int, ...], int]]:
    """The useful moves, and others that leave a column ending in a card that will take the one dealt on it."""
    moves = useful_moves(columns)
    for source, column in enumerate(columns):
        for size in range(1, column.size + 1):
            wanted = column.top_rank + size
            fits_here = size < column.size and column.coming and wanted == (column.coming & 15) + 1
            targets = tuple(
                place
                for place, base in enumerate(columns)
                if base.top_rank in (0, wanted) and (fits_here or column.top_rank - 1 == base.coming & 15 > 0)
            )
            if targets:
                moves.append((source, targets, size))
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
        route = (route[0] + 1, route, source, target, size)
    return columns, route
