"""The beam's moves, on arrays."""

from numba import njit

from suitruns._engine.cards import KING
from suitruns._solver.spider.weights import Weights

from .scores import FIRST, HEIGHT, HIDDEN, Grid, appraise


@njit(cache=True)
def copy(grid: Grid, other: Grid) -> None:
    for place in range(len(grid)):
        for at in range(FIRST + grid[place, HEIGHT]):
            other[place, at] = grid[place, at]


@njit(cache=True)
def move(grid: Grid, source: int, target: int, size: int) -> None:
    grid[source, HEIGHT] -= size
    for offset in range(size):
        _put(grid, target, grid[source, FIRST + grid[source, HEIGHT] + offset])
    _settle(grid, source)
    _settle(grid, target)


@njit(cache=True)
def useful_moves(grid: Grid) -> list[tuple[int, int, int]]:
    moves = []
    for source in range(len(grid)):
        size = _run_length(grid, source)
        top = _top(grid, source)
        head, wants_gap = top + size - 1, size < grid[source, HEIGHT]
        for target in range(len(grid) if size else 0):
            base = _top(grid, target)
            if base & 15 == (head & 15) + 1 or (wants_gap and not base):
                moves.append((source, target, size))
                wants_gap = wants_gap and base != 0
            elif top < base <= head < base + _run_length(grid, target) - 1:
                moves.append((source, target, base - top))
    return moves


@njit(cache=True)
def deal(grid: Grid, coming: Grid, weights: Weights, trial: Grid) -> int:
    """Fill the gaps at the least cost, and deal. Returns how many moves that took, or 0 if it cannot be done."""
    moves = 1
    for target in range(len(grid)):
        if grid[target, HEIGHT]:
            continue
        options = []
        for source in range(len(grid)):
            for size in range(1, _run_length(grid, source) + 1):
                copy(grid, trial)
                move(trial, source, target, size)
                if trial[source, HEIGHT]:
                    _, cost, _, _, _ = appraise(trial, coming, weights)
                    options.append((cost, source, size))
        if not options:
            return 0
        _, source, size = min(options)
        move(grid, source, target, size)
        moves += 1
    for place, card in enumerate(coming):
        if card:
            _put(grid, place, card)
            _settle(grid, place)
    return moves


@njit(cache=True, inline="always")
def _top(grid: Grid, place: int) -> int:
    return int(grid[place, FIRST + grid[place, HEIGHT] - 1]) if grid[place, HEIGHT] else 0


@njit(cache=True, inline="always")
def _run_length(grid: Grid, place: int) -> int:
    last, face_up = FIRST + grid[place, HEIGHT] - 1, grid[place, HEIGHT] - grid[place, HIDDEN]
    size = 0
    while size < face_up and grid[place, last - size] == grid[place, last] + size:
        size += 1
    return size


@njit(cache=True, inline="always")
def _put(grid: Grid, place: int, card: int) -> None:
    grid[place, FIRST + grid[place, HEIGHT]] = card
    grid[place, HEIGHT] += 1


@njit(cache=True)
def _settle(grid: Grid, place: int) -> None:
    while _run_length(grid, place) == KING:
        grid[place, HEIGHT] -= KING
    grid[place, HIDDEN] = min(grid[place, HIDDEN], max(grid[place, HEIGHT] - 1, 0))
