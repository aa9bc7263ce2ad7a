"""Copying a game in as a player does, who sees only its face-up cards."""

import re

from suitruns import format_position
from suitruns._engine.cards import card_text
from suitruns._fair import visible


def press(player, *controls):
    """By their ids, in the dialog if one is open, or else in the tray."""
    for control in controls:
        player._activate(player._find(player.dialog or player.tray, "id", control))
    return player


def enter(player, cards):
    for rank, suit in cards.split():
        press(player, f"rank-{rank}", f"suit-{suit}")
    return player


def face_up_cards(position):
    seen = visible(position)
    return " ".join(card_text(card) for cards in (*seen.columns, seen.cells) for card in cards)


def as_seen(position):
    return re.sub(r"stock:.*", f"stock: {len(position.stock)}", re.sub(r"<..>", "<??>", format_position(position)))


def in_red(text):
    """A two-suit game, as an app shows it that plays with hearts and diamonds."""
    return re.sub(r"\b(\w)S\b", r"\1D", text)
