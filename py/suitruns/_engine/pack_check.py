"""Checking that a position holds exactly its game's pack."""

from collections import Counter

from .._language import Phrase, phrase
from .cards import NO_CARD, UNSEEN, Card, Cards, card_text
from .errors import joined
from .games import mention
from .position import Position
from .rows import Rows, place
from .unseen import lifted_cards


def misfits(position: Position) -> int:
    """How many cards would have to change, come or go for the position to hold its pack."""
    found, unseen = _tally(position)
    pack = Counter(position.game.pack)
    return (found - pack).total() + abs((pack - found).total() - unseen)


def miscount(position: Position) -> int:
    """How many more cards the position has than its pack, seen or not."""
    found, unseen = _tally(position)
    return found.total() + unseen - len(position.game.pack)


def surplus_card(position: Position) -> Card | None:
    """The first card that the position has more often than its pack does."""
    return next(iter(_tally(position)[0] - Counter(position.game.pack)), None)


def pack_fault(position: Position, rows: Rows) -> Phrase | None:
    """Names the first card too many and the first too few."""
    found, unseen = _tally(position)
    game, pack = position.game, Counter(position.game.pack)
    causes = []
    if extra := surplus_card(position):
        where = place([rows[label] for label, cards in _piles(position).items() if extra in cards])
        if extra in pack:
            cause = phrase("{card} appears {count} times", card=card_text(extra), count=found[extra])
        else:
            cause = phrase("{card} is not in the pack of {game}", card=card_text(extra), game=mention(game))
        causes.append(phrase("{place}: {cause}", place=where, cause=cause))
    shortfall = -miscount(position)
    missing = [card_text(card) for card in (pack - found).elements()]
    if unseen and shortfall:
        total = found.total() + unseen
        causes.append(
            phrase("{game} has {pack} cards, not {count}", game=mention(game), pack=pack.total(), count=total)
        )
    elif not unseen and len(missing) == 1:
        causes.append(phrase("{card} is missing", card=missing[0]))
    elif not unseen and missing:
        causes.append(phrase("{card} is missing, and {count} more", card=missing[0], count=len(missing) - 1))
    if not position.stock and shortfall in game.stock_sizes:
        causes.append(phrase('if the rest are in the stock, add the line "stock: {count}"', count=shortfall))
    elif unseen and shortfall >= game.ranks and shortfall % game.ranks == 0 and game.lifts_runs:
        causes.append(phrase('list the king of each finished run, as in "foundations: KS"'))
    return joined(causes) if causes else None


def _piles(position: Position) -> dict[str, Cards]:
    return {
        "stock": position.stock,
        "cells": tuple(card for card in position.cells if card != NO_CARD),
        "foundations": lifted_cards(position),
        **{str(number): cards for number, cards in enumerate(position.columns, 1)},
    }


def _tally(position: Position) -> tuple[Counter[Card], int]:
    """The cards that are named, and how many are not."""
    found = Counter(card for cards in _piles(position).values() for card in cards)
    return found, found.pop(UNSEEN, 0)
