"""What a player can see of a position, and positions that would look the same."""

from random import Random
from typing import NamedTuple

from .._engine.cards import UNSEEN, Cards
from .._engine.games import Game
from .._engine.position import Position
from .._engine.unseen import filled, unseen_cards


class Visible(NamedTuple):
    """A position with no room for an unseen card: face-down cards and the stock are only counted."""

    game: Game
    # The face-up cards, which lie on `hidden[i]` others.
    columns: tuple[Cards, ...]
    hidden: tuple[int, ...]
    cells: Cards
    stock: int
    foundations: Cards


def visible(position: Position) -> Visible:
    game, columns, hidden, cells, stock, foundations = position
    face_up = tuple(cards[count:] for cards, count in zip(columns, hidden, strict=True))
    return Visible(game, face_up, hidden, cells, len(stock), foundations)


def blind(seen: Visible) -> Position:
    """The position with UNSEEN for every card that cannot be seen."""
    game, face_up, hidden, cells, stock, foundations = seen
    columns = tuple((UNSEEN,) * count + cards for cards, count in zip(face_up, hidden, strict=True))
    return Position(game, columns, hidden, cells, (UNSEEN,) * stock, foundations)


def sample(position: Position, random: Random) -> Position:
    """The position with the missing cards shuffled into its UNSEEN places."""
    cards = list(unseen_cards(position))
    random.shuffle(cards)
    return filled(position, cards)
