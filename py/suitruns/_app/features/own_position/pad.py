"""The keys that enter a card or a count, in the editor and under a followed game."""

from collections.abc import Callable

from suitruns._engine.cards import ACE, KING, SUIT_LETTERS, Card, card_text, make_card
from suitruns._language import _, number
from suitruns._play.speech import card_name, card_sign

from ...parts.widgets import button, choice, usable_if
from ...protocol.base import Control, Intent

# A suit to a row.
PACK = [make_card(rank, SUIT_LETTERS.index(suit)) for suit in "SHCD" for rank in range(ACE, KING + 1)]
COUNTS = range(7)


def card_key(card: Card, intent: Intent, *, needs_suit: bool = True) -> Control:
    """It is typed as its rank and its suit, in either order. Typing "10" works because 1 does nothing."""
    rank, suit = tuple(card_text(card).lower())
    sign = card_sign(card)
    ranks = ["t", "0"] if rank == "t" else [rank]
    return {
        **button(f"card-{card_text(card)}", sign[:-1], intent),
        "detail": sign[-1],
        # Voice control needs the letter that is shown.
        "name": card_name(card) if sign[0].isdigit() else f"{sign[0]}, {card_name(card)}",
        "keys": [keys for each in ranks for keys in (each + suit, suit + each)] if needs_suit else ranks,
    }


def count_keys(now: int, intent: Callable[[int], Intent]) -> list[Control]:
    """The digits are ranks, so minus and plus step the count."""
    keys = {now - 1: ["-"], now + 1: ["+", "="]}
    return [
        {**choice(f"count-{count}", number(count), intent(count), chosen=count == now), "keys": keys.get(count, [])}
        for count in COUNTS
    ]


def delete_key(intent: Intent, *, usable: bool) -> Control:
    key = usable_if(usable, button("delete-card", "⌫", intent))
    return {**key, "name": _("Delete a card"), "keys": ["backspace", "delete"]}
