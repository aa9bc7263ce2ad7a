"""The moves to a position, shared by all the positions beyond it. Plain tuples, since searches make so many."""

from typing import TypeAlias

from ..._engine.position import Line, Move

# How many moves, the route to the position before, and the last move's source, target and size.
Route: TypeAlias = tuple[int, "Route | None", int, int, int]
NO_MOVES: Route = (0, None, 0, 0, 0)


def line_of(route: Route) -> Line:
    moves = []
    _, before, source, target, size = route
    while before is not None:
        moves.append(Move(source, target, size))
        _, before, source, target, size = before
    return tuple(reversed(moves))
