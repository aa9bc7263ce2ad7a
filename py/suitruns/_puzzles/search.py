"""Lines to a puzzle's goal from any of its tables, and proofs that none is left."""

from heapq import heappop, heappush
from typing import Literal, NamedTuple

from .._engine.gains import tables_along
from .._engine.position import Line, Position
from .._jobs import Job
from .puzzle import Puzzle
from .tables import PileBytes, Reached, Tables, key_of

POSITIONS = 30_000
_PAUSE_EVERY = 32
# A search takes the nearest tables first for this share of its budget, and after that the most promising.
_NEAREST_SHARE = 1 / 3


class Prospect(NamedTuple):
    # "lost" only when every table that can still be reached has been seen.
    verdict: Literal["reachable", "lost", "unknown"]
    moves: Line = ()


class Shortest(NamedTuple):
    # One to each table that solves the puzzle in the fewest moves; those found, if the budget ran out among them.
    lines: list[Line]
    is_complete: bool


def line_to_goal(puzzle: Puzzle, table: Position, positions: int = POSITIONS) -> Job[Prospect]:
    """The shortest line that is found. On the solution's own tables that is the rest of the solution."""
    along = tables_along(puzzle.position, puzzle.solution)
    if table in along:
        return Prospect("reachable", puzzle.solution[along.index(table) :])
    if puzzle.is_solved(table):
        return Prospect("reachable")
    tables = Tables(puzzle.position, puzzle.goal)
    # A table is promising if it has the piles that the solution makes, and the later ones above all.
    # Towards a win those soon lift, and the joins tell more.
    is_win, worth = puzzle.goal.kind == "win", dict[PileBytes, int]()
    for made, step in enumerate(() if is_win else along):
        for pile in tables.node(step).piles:
            worth.setdefault(pile, made + 1)

    def by_depth(node: Reached) -> int:
        return node.depth

    def by_promise(node: Reached) -> int:
        return node.depth - 4 * tables.progress(node) - sum(worth.get(pile, 0) for pile in set(node.piles))

    root = tables.node(table)
    seen, waiting, order = {key_of(root)}, [(0, 0, root)], by_promise if is_win else by_depth
    added = reported = 0
    while waiting:
        for node in tables.following(heappop(waiting)[-1], seen):
            if tables.is_solved(node):
                return Prospect("reachable", tables.line(node))
            added += 1
            heappush(waiting, (order(node), added, node))
        if added >= positions:
            return Prospect("unknown")
        if order is by_depth and added >= positions * _NEAREST_SHARE:
            order, nearest, waiting = by_promise, waiting, []
            for count, (_depth, place, node) in enumerate(nearest):
                heappush(waiting, (order(node), place, node))
                if not count % (8 * _PAUSE_EVERY):
                    yield 0
        # Near the end of a proof, few tables are new.
        if (expanded := added - len(waiting)) >= reported + _PAUSE_EVERY // 4:
            yield expanded - reported
            reported = expanded
    return Prospect("lost")


def shortest_lines(puzzle: Puzzle, table: Position, positions: int) -> Job[Shortest]:
    """From a table that does not solve the puzzle. With no lines, a complete search proves that there are none."""
    tables = Tables(puzzle.position, puzzle.goal)
    found: list[Reached] = []
    is_complete = True
    for count, node in enumerate(tables.nearest_first(tables.node(table)), 1):
        if found and node.depth > found[0].depth:
            break
        if tables.is_solved(node):
            found.append(node)
        if count >= positions:
            is_complete = False
            break
        if not count % _PAUSE_EVERY:
            yield _PAUSE_EVERY
    return Shortest([tables.line(node) for node in found], is_complete)
