"""The columns that play no part in an easy puzzle."""

from .._engine.gains import moves_in_sight
from .._engine.position import Pile, Position
from .._engine.rules import cards_of
from .puzzle import Puzzle

_QUIET_LEVELS = (1, 2)


def quiet_columns(puzzle: Puzzle, table: Position) -> list[Pile]:
    """Those that nothing has touched: the player, the solution, or a first move onto a card that competes with it."""
    start, in_play = puzzle.position, {pile for move in puzzle.solution for pile in move[:2]}
    rivals = [move for move in moves_in_sight(start) if cards_of(start, move.target) and in_play & {*move[:2]}]
    in_play.update(pile for move in rivals for pile in move[:2])
    untouched = (pile for pile, cards in enumerate(start.columns) if cards == table.columns[pile])
    return [pile for pile in untouched if pile not in in_play and puzzle.level in _QUIET_LEVELS]
