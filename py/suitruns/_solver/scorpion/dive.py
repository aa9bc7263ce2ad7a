"""The complete search: greedy dives, each from the best untried position of another level."""

from typing import Literal, TypeAlias

from ..._jobs import Job
from ..visited import Visited
from .board import Board
from .columns import ColumnCosts
from .deadlock import is_deadlocked
from .frontier import Frontier
from .plays import plays

# Most wins come from the first dives, which a thorough test for deadlocks would only slow down.
HASTY_POSITIONS = 1500
MOST_DETOURS = 1000

MEMORY = 110_000_000
# What 64-bit CPython spends on a position besides its cards: a header, a table entry and a place in a queue.
OVERHEAD = 115

# The packed positions from the start to a win, or why there are none.
DiveResult: TypeAlias = list[bytes] | Literal["exhausted", "out of memory"]


def find_path(board: Board) -> Job[DiveResult]:
    root = board.pack(board.start)
    visited, frontier = Visited(root), Frontier()
    frontier.push(0, 0, root)
    finding = yield from _explore(board, visited, frontier, most_positions=MEMORY // (len(root) + OVERHEAD))
    yield from frontier.release()
    yield from visited.release()
    return finding


def _explore(board: Board, visited: Visited, frontier: Frontier, most_positions: int) -> Job[DiveResult]:
    columns = ColumnCosts(board)
    # The children of the last position that was not a dead end, as cost, level and position, the cheapest last.
    children: list[tuple[int, int, bytes]] = []
    while children or frontier:
        packed = children.pop()[-1] if children else frontier.pop()
        piles = board.unpack(packed)
        if board.is_won(piles):
            return visited.path_to(packed)
        most_detours = 0 if 1 < visited.size < HASTY_POSITIONS else MOST_DETOURS
        if (yield from is_deadlocked(board, piles, columns.appraise(piles)[0], most_detours)):
            continue
        if visited.size >= most_positions:
            return "out of memory"
        for sibling in children:
            frontier.push(*sibling)
        children = []
        for count, play in enumerate(plays(board, columns, piles), 1):
            child = board.play(piles, *play)
            if visited.add(key := board.pack(child), packed):
                loose, cost = columns.appraise(child)
                children.append((cost, len(loose), key))
            if count % 16 == 0:
                yield 0
        children.sort(reverse=True)
    return "exhausted"
