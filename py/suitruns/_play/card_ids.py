"""Which card lies where. A card's id is its place in the opening position, which says nothing of its face."""

from itertools import count, islice
from typing import NamedTuple, TypeAlias

from .._engine.cards import NO_CARD, Cards, rank_of, suit_of
from .._engine.position import CELL, DEAL, FOUNDATION, STOCK, Move, Pile, Position, is_cell, is_column
from .._engine.rules import Effect

Ids: TypeAlias = tuple[int, ...]


class CardIds(NamedTuple):
    # The columns, the cells and the stock.
    piles: dict[Pile, Ids]
    # In the order of the position's foundations, each from the ace up.
    foundations: tuple[Ids, ...]

    def of(self, position: Position, pile: Pile) -> Ids:
        if pile in self.piles:
            return self.piles[pile]
        return self.foundations[foundation_index(position, pile)]

    def shifted(self, position: Position, move: Move) -> "CardIds":
        """Where the ids lie once `move`, made from `position`, has put its cards down."""
        piles, foundations = dict(self.piles), list(self.foundations)
        if move == DEAL:
            row = position.game.stock_row
            for column, card in enumerate(piles[STOCK][:row]):
                piles[column] += (card,)
            piles[STOCK] = piles[STOCK][row:]
            return CardIds(piles, self.foundations)
        source = self.of(position, move.source)
        piles[move.target] += source[-move.size :]
        if is_column(move.source) or is_cell(move.source):
            piles[move.source] = source[: -move.size]
        else:
            foundations[foundation_index(position, move.source)] = source[:-1]
        return CardIds(piles, tuple(ids for ids in foundations if ids))

    def lifted(self, effects: list[Effect], ranks: int) -> "CardIds":
        piles, foundations = dict(self.piles), self.foundations
        for effect in effects:
            if effect.kind == "lift":
                foundations += (piles[effect.column][-ranks:][::-1],)
                piles[effect.column] = piles[effect.column][:-ranks]
        return CardIds(piles, foundations)


def foundation_index(position: Position, pile: Pile) -> int:
    return [suit_of(top) for top in position.foundations].index(pile - FOUNDATION)


def number_cards(position: Position) -> tuple[CardIds, Cards]:
    """Where each id lies in an opening position, and its face."""
    piles = dict(enumerate(position.columns))
    piles |= {CELL + index: () if card == NO_CARD else (card,) for index, card in enumerate(position.cells)}
    piles[STOCK] = position.stock
    foundations = [tuple(range(top - rank_of(top) + 1, top + 1)) for top in position.foundations]
    ids = count()
    card_ids = CardIds(
        {pile: tuple(islice(ids, len(cards))) for pile, cards in piles.items()},
        tuple(tuple(islice(ids, len(cards))) for cards in foundations),
    )
    return card_ids, tuple(card for cards in (*piles.values(), *foundations) for card in cards)
