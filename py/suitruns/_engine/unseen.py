"""Positions with cards that nobody has seen."""

from collections import Counter
from collections.abc import Iterable

from .._language import phrase
from .cards import ACE, NO_CARD, SUIT_LETTERS, UNSEEN, Card, Cards, is_red, make_card, rank_of
from .errors import InputError
from .position import Pile, Position


def has_unseen(position: Position) -> bool:
    return any(UNSEEN in cards for cards in (*position.columns, position.stock))


def blank_columns(position: Position) -> list[Pile]:
    """Those that end in a card that has been turned or dealt, though nobody has seen it."""
    return [column for column, cards in enumerate(position.columns) if cards[-1:] == (UNSEEN,)]


def playable(position: Position) -> Position:
    """The position, if every card of it is known."""
    if has_unseen(position):
        raise InputError(phrase("a position with unseen cards (??) cannot be played; ask for advice on it instead"))
    return position


def unseen_cards(position: Position) -> Cards:
    """The pack's cards that the position does not name, in an order that says nothing of where they lie."""
    return tuple((_not_on_table(position) - Counter(lifted_cards(position))).elements())


def filled(position: Position, cards: Iterable[Card]) -> Position:
    """The position with these cards in the unseen places, column by column and then in the stock."""
    supply = iter(cards)

    def fill(pile: Cards) -> Cards:
        return tuple(next(supply) if card == UNSEEN else card for card in pile)

    return position._replace(columns=tuple(map(fill, position.columns)), stock=fill(position.stock))


def lifted_cards(position: Position) -> Cards:
    """The foundations' cards. Under an alternating run's king lie whichever absent cards have the right colours."""
    absent = _not_on_table(position)
    lifted: list[Card] = []
    for top in position.foundations:
        lifted.append(top)
        for depth in range(1, rank_of(top) - ACE + 1):
            card = top - depth
            if position.game.runs_in == "alternate":
                red = is_red(top) != bool(depth % 2)
                fits = [c for c in position.game.pack if rank_of(c) == rank_of(card) and is_red(c) == red]
                card = max(fits, key=absent.__getitem__)
                absent[card] -= 1
            lifted.append(card)
    return tuple(lifted)


def _not_on_table(position: Position) -> Counter[Card]:
    piles = (*position.columns, position.cells, position.stock)
    return Counter(position.game.pack) - Counter(card for cards in piles for card in cards if card != NO_CARD)


def whole_suits(position: Position) -> set[int]:
    """Those of which every rank lies face up."""
    in_view = {*position.cells}
    for cards, hidden in zip(position.columns, position.hidden, strict=True):
        in_view.update(cards[hidden:])
    ranks = range(ACE, position.game.ranks + 1)
    return {suit for suit in range(len(SUIT_LETTERS)) if all(make_card(rank, suit) in in_view for rank in ranks)}
