"""The columns that play no part in a puzzle."""

from .._engine.gains import moves_in_sight, tables_along
from .._engine.position import Pile
from .puzzle import Puzzle


def quiet_columns(puzzle: Puzzle) -> list[Pile]:
    """Those that neither the solution touches, nor any move onto a card that offers itself on its tables."""
    moves = list(puzzle.solution)
    for table in tables_along(puzzle.position, puzzle.solution)[:-1]:
        gaps = [column for column, cards in enumerate(table.columns) if not cards]
        in_play = {pile for move in puzzle.solution for pile in move[:2]}
        moves += [move for move in moves_in_sight(table) if move.target not in gaps and in_play & {*move[:2]}]
    return [column for column in range(len(puzzle.position.columns)) if not any(column in move[:2] for move in moves)]
