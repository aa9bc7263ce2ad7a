"""The orders in which the unseen cards could lie. They follow from counting the pack, so they are no secret."""

from functools import lru_cache
from itertools import permutations
from random import Random

from .._engine.cards import Cards
from .._engine.unseen import unseen_cards
from .piles import fits_of
from .sight import Visible, blind


def count_unseen(seen: Visible) -> int:
    return seen.stock + sum(seen.hidden)


def is_all_known(seen: Visible) -> bool:
    """Whether counting the pack tells every card that is yet to turn or be dealt, as far as the rules care."""
    fits = fits_of(seen.game)
    return len({(fits.leaders[card], fits.followers[card]) for card in unseen_cards(blind(seen))}) <= 1


def arrangements(seen: Visible) -> tuple[Cards, ...]:
    """Each order of a few unseen cards, all equally likely. They are shuffled, so the first are a fair sample."""
    return _orders(tuple(sorted(unseen_cards(blind(seen)))))


@lru_cache(maxsize=4)
def _orders(cards: Cards) -> tuple[Cards, ...]:
    orders = sorted(set(permutations(cards)))
    Random(0).shuffle(orders)
    return tuple(orders)
