"""What a move achieves, and so where a double-tap or Enter sends cards."""

from collections.abc import Iterable

from .._engine.cards import rank_of
from .._engine.position import Move, Pile, Position, is_cell, is_column, is_foundation
from .._engine.rules import cards_of, continues_run, legal_moves, run_length


def moves_whole_column_to_gap(position: Position, move: Move) -> bool:
    between_columns = is_column(move.source) and is_column(move.target)
    return between_columns and move.size == len(position.columns[move.source]) and not position.columns[move.target]


def breaks_foundation(position: Position, move: Move) -> bool:
    return is_foundation(move.source) and rank_of(cards_of(position, move.source)[0]) == position.game.ranks


def joins_run(position: Position, move: Move) -> bool:
    """Whether the move puts its first card on one whose run it continues."""
    base = cards_of(position, move.target)
    return bool(base) and continues_run(position.game, cards_of(position, move.source)[-move.size], base[-1])


def best_place(position: Position, source: Pile, size: int, carries: Iterable[Move] = ()) -> Move | None:
    def preference(move: Move) -> tuple[int, int, int]:
        if is_cell(move.target):
            return 3, 0, move.target
        rightwards = (move.target - source) % len(position.columns) if is_column(source) else move.target
        if joins_run(position, move):
            return 0, -run_length(position, move.target), rightwards
        return 1 if position.columns[move.target] else 2, 0, rightwards

    if not (is_column(source) or is_cell(source)):
        return None
    moves = (move for move in (*legal_moves(position), *carries) if (move.source, move.size) == (source, size))
    return min((move for move in moves if not moves_whole_column_to_gap(position, move)), key=preference, default=None)
