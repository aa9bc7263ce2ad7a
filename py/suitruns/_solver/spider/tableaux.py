"""Positions as bytes, with every legal move: for the searches that may leave nothing out."""

from collections.abc import Iterator
from typing import TypeAlias

from ..._engine.cards import ACE
from ..._engine.games import Game
from ..._engine.position import DEAL, Position
from ..._engine.rules import may_deal

# A byte for each card of each column, and then of the stock. Nothing returns from a foundation, so those are left out.
Tableau: TypeAlias = tuple[bytes, ...]
# A move's source, target and size.
BareMove: TypeAlias = tuple[int, int, int]
FACE_DOWN = 128


def tableau_of(position: Position) -> Tableau:
    columns = (
        bytes([card + FACE_DOWN for card in cards[:hidden]]) + bytes(cards[hidden:])
        for cards, hidden in zip(position.columns, position.hidden, strict=True)
    )
    return (*columns, bytes(position.stock))


def successors(tableau: Tableau, game: Game) -> Iterator[tuple[BareMove, Tableau]]:
    *columns, stock = tableau
    ranks = game.ranks
    places_by_rank: list[tuple[int, ...]] = [()] * 15
    for place, cards in enumerate(columns):
        places_by_rank[cards[-1] & 15 if cards else 0] += (place,)
    gaps = places_by_rank[0]
    for source, cards in enumerate(columns):
        for size, card in enumerate(reversed(cards), 1):
            if card != cards[-1] + size - 1:
                break
            for target in places_by_rank[(card & 15) + 1] + gaps:
                moved = list(tableau)
                moved[source] = _settled(cards[:-size], ranks)
                moved[target] = _settled(columns[target] + cards[-size:], ranks)
                yield (source, target, size), tuple(moved)
    if stock and may_deal(game, columns):
        dealt = [_settled(cards + stock[place : place + 1], ranks) for place, cards in enumerate(columns)]
        yield DEAL, (*dealt, stock[len(columns) :])


def _settled(cards: bytes, ranks: int) -> bytes:
    """A column after its finished runs have lifted and its uncovered card has turned."""
    while cards:
        top = cards[-1]
        if top > FACE_DOWN:
            return cards[:-1] + bytes([top - FACE_DOWN])
        if top & 15 != ACE or not cards.endswith(bytes(range(top + ranks - 1, top - 1, -1))):
            break
        cards = cards[:-ranks]
    return cards
