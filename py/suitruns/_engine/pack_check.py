"""Checking that a position holds exactly its game's pack."""

from collections import Counter

from .cards import ACE, NO_CARD, Card, Cards, card_text, is_red, rank_of
from .errors import InputError
from .position import Position


def check_pack(position: Position, lines: dict[str, int]) -> None:
    """Name the first card too many and the first too few. `lines` says where each pile's label was written."""
    pack = Counter(position.game.pack)
    piles = {
        "stock": position.stock,
        "cells": tuple(card for card in position.cells if card != NO_CARD),
        **{str(number): cards for number, cards in enumerate(position.columns, 1)},
    }
    piles["foundations"] = _lifted_cards(position, pack - Counter(card for cards in piles.values() for card in cards))
    found = Counter(card for cards in piles.values() for card in cards)
    causes = []
    if extra := next(iter(found - pack), None):
        places = sorted(lines[label] for label, cards in piles.items() if extra in cards)
        where = f"line{'s' if len(places) > 1 else ''} {', '.join(map(str, places))}"
        fault = f"appears {found[extra]} times" if extra in pack else f"is not in the pack of {position.game.id}"
        causes.append(f"{where}: {card_text(extra)} {fault}")
    if missing := list((pack - found).elements()):
        others = f", and {len(missing) - 1} more" if len(missing) > 1 else ""
        causes.append(f"{card_text(missing[0])} is missing{others}")
    if causes:
        raise InputError("; ".join(causes))


def _lifted_cards(position: Position, absent: Counter[Card]) -> Cards:
    """The foundations' cards. Under an alternating run's king lie whichever absent cards have the right colours."""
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
