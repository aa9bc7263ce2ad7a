"""Where the last tables of two lines differ, to mark it on each."""

from typing import NamedTuple

from ..._engine.cards import NO_CARD, Card
from ..._engine.gains import is_blank, tables_along
from ..._engine.position import CELL, Line, Pile, Position
from ..._engine.rules import continues_run
from ..._play.findings import GainKind


class Marks(NamedTuple):
    # Each card's pile, and its place counted from the buried card. A card that the line turned may be among them.
    cards: tuple[tuple[Pile, int], ...]
    empty_columns: tuple[Pile, ...]


def differences(position: Position, played: Line, better: Line, kind: GainKind) -> tuple[Marks, Marks]:
    """For the played line's last table and the better one's: what it has of the gain's kind that the other lacks.

    Where no count lies on the table, it is the cards that lie on something else.
    """
    own, best = (tables_along(position, line)[-1] for line in (played, better))
    return _marks(own, best, kind), _marks(best, own, kind)


def _marks(table: Position, other: Position, kind: GainKind) -> Marks:
    columns = range(len(table.columns))
    if kind == "turns":
        turned = (column for column in columns if is_blank(table, column) and not is_blank(other, column))
        return Marks(tuple((column, table.hidden[column] - 1) for column in turned), ())
    if kind == "gaps":
        return Marks((), tuple(column for column in columns if not table.columns[column] and other.columns[column]))
    here, there = _lies(table), _lies(other)
    elsewhere = [lie for place, lie in there.items() if here.get(place) != lie]
    moved, marked = [place for place, lie in here.items() if there.get(place) != lie], []
    for place in moved:
        if (lie := here[place]) in elsewhere:
            elsewhere.remove(lie)
        elif kind != "joins" or (lie[1] > NO_CARD and continues_run(table.game, *lie)):
            marked.append(place)
    # Two tables may differ only in which of two like cards was used.
    return Marks(tuple(marked if marked or kind == "joins" else moved), ())


def _lies(table: Position) -> dict[tuple[Pile, int], tuple[Card, Card]]:
    """Each face-up card by its place, with the face-up card under it. Below 0, that stands for a pile."""
    lies = {(CELL + cell, 0): (card, -CELL - 1) for cell, card in enumerate(table.cells) if card != NO_CARD}
    for column, (cards, hidden) in enumerate(zip(table.columns, table.hidden, strict=True)):
        for index in range(hidden, len(cards)):
            lies[column, index] = cards[index], cards[index - 1] if index > hidden else -1 - column
    return lies
