"""The moves worth a look. It takes no search and no hidden card, so showing them is free."""

from .._engine.position import DEAL, Move, Position, is_cell, is_column, is_foundation
from .._engine.rules import cards_of, continues_run, goes_on, legal_moves, run_length, shift
from .._play.best_place import best_place, joins_run


def useful_moves(position: Position) -> list[Move]:
    """For each group of cards that gains something by moving, the move to its best place."""
    groups = dict.fromkeys((move.source, move.size) for move in legal_moves(position) if move != DEAL)
    best = (best_place(position, source, size) for source, size in groups)
    return [move for move in best if move and not is_foundation(move.source) and _gains(position, move)]


def _gains(position: Position, move: Move) -> bool:
    game, cards = position.game, cards_of(position, move.source)
    is_parked = is_cell(move.target) or not position.columns[move.target]
    if not is_column(move.source):
        return True
    if move.size == len(cards):
        return not is_parked or (is_cell(move.target) and _has_use_for_gap(position, move))
    if move.size == len(cards) - position.hidden[move.source]:
        return True
    head, base = cards[-move.size], cards[-move.size - 1]
    if continues_run(game, head, base):
        left_behind = run_length(shift(position, move), move.source)
        return joins_run(position, move) and run_length(position, move.target) > left_behind
    if joins_run(position, move) or (not is_parked and not goes_on(game, head, base)):
        return True
    return _uncovers_join(position, move)


def _has_use_for_gap(position: Position, move: Move) -> bool:
    after = shift(position, move)
    return any(other.target == move.source and other.source != move.target for other in legal_moves(after))


def _uncovers_join(position: Position, move: Move) -> bool:
    """Whether the card that a move uncovers can then join a run, or have one joined to it."""
    after = shift(position, move)
    uncovered_run = move.source, run_length(after, move.source)
    return any(
        joins_run(after, other)
        for other in legal_moves(after)
        if other.source != move.target and (other.target == move.source or (other.source, other.size) == uncovered_run)
    )
