"""Programs differ in which suits they use for one- and two-suit games. A position can be played in any of them."""

from dataclasses import replace
from functools import cache

from .cards import NO_CARD, SUIT_LETTERS, UNSEEN, Card, make_card, rank_of, suit_of
from .games import GAMES, Game
from .position import Position


def suits_used(position: Position) -> set[int]:
    piles = (*position.columns, position.cells, position.stock, position.foundations)
    return {suit_of(card) for cards in piles for card in cards if card not in (NO_CARD, UNSEEN)}


def game_in_suits(game: Game, suits: set[int]) -> Game:
    """The game with these suits in place of its own, unless they are too many."""
    game = GAMES[game.id]
    ours, theirs = set(game.suits), {SUIT_LETTERS[suit] for suit in suits}
    if theirs <= ours or len(theirs) > len(ours):
        return game
    old, new = (sorted(letters, key=SUIT_LETTERS.index) for letters in (ours - theirs, theirs - ours))
    new_letter = dict(zip(old, new, strict=False))
    return _with_pack(game, "".join(new_letter.get(letter, letter) for letter in game.suits))


# Games are compared by identity.
@cache
def _with_pack(game: Game, suits: str) -> Game:
    return replace(game, suits=suits)


def in_suits_of(game: Game, position: Position) -> Position:
    """The position in the suits of another pack for the same game."""
    letters = zip(position.game.suits, game.suits, strict=True)
    new_suit = {SUIT_LETTERS.index(old): SUIT_LETTERS.index(new) for old, new in letters}

    def renamed(card: Card) -> Card:
        keeps = card == NO_CARD or suit_of(card) not in new_suit
        return card if keeps else make_card(rank_of(card), new_suit[suit_of(card)])

    piles = (*position.columns, position.cells, position.stock, position.foundations)
    *columns, cells, stock, foundations = (tuple(map(renamed, cards)) for cards in piles)
    return Position(game, tuple(columns), position.hidden, cells, stock, foundations)


def in_usual_suits(position: Position) -> Position:
    return in_suits_of(GAMES[position.game.id], position)
