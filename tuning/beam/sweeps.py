"""One sweep of the solver's beam, compiled: a tuner plays far too many games for the solver itself."""

from typing import TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from suitruns._solver.spider.stage import LAST_PATIENCE, PATIENCE
from suitruns._solver.spider.weights import Weights

from .moves import copy, deal, move, useful_moves
from .scores import ROW, Grid, appraise

ROOM = 60_000
MOST_BREAKS = 104
# What is noted about each position. NEXT chains the positions of a pool.
SCORE, OUTLINE, LEVEL, MOVES, NEXT = range(5)
NONE = -1
NO_SCORE = 2**60
Numbers: TypeAlias = NDArray[np.int64]


def workspace(places: int) -> Grid:
    return np.zeros((ROOM, places, ROW), np.int8)


@njit(cache=True)
def sweep(start: Grid, rows: Grid, weights: Weights, width: int, by_moves: bool, grids: Grid) -> tuple[int, int, int]:
    """The moves of the win, or 0; the fewest breaks left after the last deal; and the positions tried."""
    places = len(start)
    notes = np.empty((ROOM, 5), np.int64)
    grids[0], notes[0, MOVES] = start, 0
    made, tried, fewest, entering = 1, 0, MOST_BREAKS, [0]
    for stage in range(len(rows)):
        coming = rows[stage]
        seen = {np.int64(0)}
        pools, to_deal_on = np.full(places + MOST_BREAKS + 1, NONE), NONE
        for index in entering:
            if _note(grids[index], notes, index, coming, weights, seen):
                _add(notes, index, pools, len(pools) - 1 if by_moves else notes[index, LEVEL] + places)
        is_last, best, idle = stage == len(rows) - 1, NO_SCORE, 0
        for pool in range(len(pools) - 1, -1, -1):
            if pools[pool] == NONE or (by_moves and idle == (LAST_PATIENCE if is_last else PATIENCE)):
                continue
            idle += 1
            # Numba needs a first item to know the type of a list or set.
            outlines = [np.int64(0)]
            while len(outlines) <= width and pools[pool] != NONE:
                index, pools[pool] = _take(notes, pools[pool], outlines, weights.crowding)
                tried += 1
                if notes[index, SCORE] < best:
                    best, idle = notes[index, SCORE], 0
                if is_last:
                    fewest = min(fewest, max(notes[index, LEVEL], 0))
                    if notes[index, LEVEL] == -places:
                        return notes[index, MOVES], 0, tried
                notes[index, NEXT], to_deal_on = to_deal_on, index
                for source, target, size in useful_moves(grids[index]):
                    assert made < ROOM - 1
                    copy(grids[index], grids[made])
                    move(grids[made], source, target, size)
                    notes[made, MOVES] = notes[index, MOVES] + 1
                    if _note(grids[made], notes, made, coming, weights, seen):
                        _add(notes, made, pools, max(pool - 1, 0) if by_moves else notes[made, LEVEL] + places)
                        made += 1
        entering = entering[:0]
        outlines = [np.int64(0)]
        while len(outlines) <= width and to_deal_on != NONE:
            index, to_deal_on = _take(notes, to_deal_on, outlines, weights.crowding)
            moves = deal(grids[index], coming, weights, grids[-1])
            if moves:
                notes[index, MOVES] += moves
                entering.append(index)
    return 0, fewest, tried


@njit(cache=True)
def _note(grid: Grid, notes: Numbers, index: int, coming: Grid, weights: Weights, seen: set[np.int64]) -> bool:
    """Appraise a position, and say whether it is new."""
    score, _, key, outline, level = appraise(grid, coming, weights)
    if key + 1 in seen:
        return False
    seen.add(np.int64(key + 1))
    notes[index, SCORE] = score + weights.move * notes[index, MOVES]
    notes[index, OUTLINE], notes[index, LEVEL] = outline, level
    return True


@njit(cache=True)
def _add(notes: Numbers, index: int, pools: Numbers, pool: int) -> None:
    notes[index, NEXT], pools[pool] = pools[pool], index


@njit(cache=True)
def _take(notes: Numbers, first: int, outlines: list[np.int64], crowding: int) -> tuple[int, int]:
    """The best position of a pool, given the outlines already taken from it; and the pool's new first position."""
    best = before_best = before = NONE
    least, index = 0, first
    while index != NONE:
        score = notes[index, SCORE]
        if best == NONE or score < least:
            score += crowding * outlines.count(notes[index, OUTLINE])
            if best == NONE or score < least:
                least, best, before_best = score, index, before
        before, index = index, notes[index, NEXT]
    outlines.append(notes[best, OUTLINE])
    if before_best == NONE:
        return best, notes[best, NEXT]
    notes[before_best, NEXT] = notes[best, NEXT]
    return best, first
