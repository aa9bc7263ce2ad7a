"""Every line from a table, by the engine's own moves. It is slow, but it leaves out nothing that could matter."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from .._engine.cards import NO_CARD, rank_of
from .._engine.position import Line, Move, Position, is_column
from .._engine.rules import cards_of, continues_run, goes_on, is_won, legal_moves, settle, shift


def all_lines(start: Position, is_step: Callable[[Position, Position], bool]) -> Iterator[int | Line]:
    """The lines that end with the first move that `is_step`, and between them counts of the tables looked at.

    As in `search`, the order depends on the tables alone. From one move along a line, the rest of it comes no later.
    """
    met = {start}
    pending: list[tuple[int, Position, Line, bool]] = [(0, start, (), False)]
    while pending:
        _, table, line, is_end = heappop(pending)
        if is_end:
            yield line
            continue
        before = len(met)
        for move in distinct_moves(table, legal_moves(table)):
            if (after := settle(shift(table, move))) not in met:
                met.add(after)
                is_end = is_step(table, after)
                heappush(pending, (_disorder(after) - 1000 * is_end, after, (*line, move), is_end))
        yield 1 + len(met) - before


def shows_or_wins(before: Position, after: Position) -> bool:
    return after.hidden != before.hidden or len(after.stock) != len(before.stock) or is_won(after)


def is_final(before: Position, after: Position) -> bool:
    """Whether no moves could ever lead back. Other moves are shuffles, and only shuffles can go round in a circle."""
    return shows_or_wins(before, after) or _knots(after) != _knots(before)


def _knots(table: Position) -> int:
    """Cards that are where no move could put them back, less the runs that are gone for good. No move adds to them."""
    game = table.game
    strangers = sum(not goes_on(game, card, base) for base, card in _joins(table))
    reserves = 0 if game.refills_cells else sum(card != NO_CARD for card in table.cells)
    return strangers + reserves - (0 if game.takes_back else len(table.foundations))


def _disorder(table: Position) -> int:
    breaks = sum(not continues_run(table.game, card, base) for base, card in _joins(table))
    unlifted = -sum(map(rank_of, table.foundations))
    return 2 * (breaks + sum(table.hidden)) + sum(map(bool, (*table.columns, *table.cells))) + unlifted


def _joins(table: Position) -> Iterator[tuple[int, int]]:
    for cards, hidden in zip(table.columns, table.hidden, strict=True):
        yield from pairwise(cards[hidden:])


def distinct_moves(table: Position, moves: Iterable[Move]) -> Iterator[Move]:
    """One empty column, or one empty cell, is as good as another."""
    first_empty: dict[bool, int] = {}
    for move in moves:
        if not cards_of(table, move.target):
            if move.target != first_empty.setdefault(is_column(move.target), move.target):
                continue
            if is_column(move.source) and is_column(move.target) and move.size == len(table.columns[move.source]):
                continue
        yield move
