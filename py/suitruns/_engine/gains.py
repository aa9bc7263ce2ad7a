"""What a line gains, counted on what can be seen.

A card that a line turns stays *blank*: it lies face down with nothing on it, and its column is closed.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from .cards import rank_of
from .position import DEAL, Line, Move, Pile, Position, is_column
from .rules import continues_run, legal_moves, settle, shift

Count: TypeAlias = Literal["runs", "turns", "gaps", "joins"]
# From the count that matters most to the one that matters least.
COUNTS: tuple[Count, ...] = get_args(Count)


class Counts(NamedTuple):
    """At the end of a line: the cards that it turned, the empty columns, the runs that it lifted, and its new joins."""

    turns: int
    gaps: int
    runs: int
    joins: int

    def of(self, count: Count) -> int:
        return self[self._fields.index(count)]


def count_gains(position: Position, line: Line) -> Counts:
    """For a legal line, as far as its first deal or its first use of a card that it turned."""
    return gains_between(position, table_after(position, line))


def gains_between(start: Position, end: Position) -> Counts:
    """`end` is reached from `start` by `play_blank`."""
    before, after = _tally(start), _tally(end)
    return Counts(after.turns - before.turns, after.gaps, after.runs - before.runs, after.joins - before.joins)


def tables_along(position: Position, line: Line) -> list[Position]:
    """The position, and the table after each move that comes before a deal or the use of a blank."""
    tables = [position]
    for move in line:
        if not _is_in_sight(tables[-1], move):
            break
        tables.append(play_blank(tables[-1], move))
    return tables


def table_after(position: Position, line: Line) -> Position:
    return tables_along(position, line)[-1]


def moves_in_sight(table: Position) -> Iterator[Move]:
    """The legal moves that neither deal nor use a blank."""
    return (move for move in legal_moves(table) if _is_in_sight(table, move))


def play_blank(table: Position, move: Move) -> Position:
    """The table after one of `moves_in_sight`."""
    return settle(shift(table, move))._replace(hidden=table.hidden)


def is_blank(table: Position, pile: Pile) -> bool:
    return is_column(pile) and 0 < table.hidden[pile] == len(table.columns[pile])


def _is_in_sight(table: Position, move: Move) -> bool:
    return move != DEAL and not is_blank(table, move.source) and not is_blank(table, move.target)


def _tally(table: Position) -> Counts:
    game, columns = table.game, table.columns
    on_table = sum(
        continues_run(game, cards[index], cards[index - 1])
        for cards, hidden in zip(columns, table.hidden, strict=True)
        for index in range(hidden + 1, len(cards))
    )
    return Counts(
        turns=sum(is_blank(table, column) for column in range(len(columns))),
        gaps=columns.count(()),
        runs=sum(rank_of(top) == game.ranks for top in table.foundations),
        joins=on_table + sum(rank_of(top) - 1 for top in table.foundations),
    )
