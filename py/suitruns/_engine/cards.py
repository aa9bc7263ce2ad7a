"""A card is a small integer: sixteen times its suit, plus its rank from 1 (ace) to 13 (king)."""

from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CSHD"
ACE = 1
KING = 13
NO_CARD: Card = 0
# Stands for a card that nobody has seen, face down or in the stock.
UNSEEN: Card = -1


def make_card(rank: int, suit: int) -> Card:
    return suit << 4 | rank


def rank_of(card: Card) -> int:
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4


def is_red(card: Card) -> bool:
    return suit_of(card) >= 2


def card_text(card: Card) -> str:
    if card == UNSEEN:
        return "??"
    return RANK_LETTERS[rank_of(card) - 1] + SUIT_LETTERS[suit_of(card)]
