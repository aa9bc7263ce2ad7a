"""Copying a game in as a player does, who sees only its face-up cards."""

import re
from itertools import groupby

from suitruns import format_position
from suitruns._engine.cards import card_text
from suitruns._fair import visible


def press(player, *controls):
    """By their ids, in the dialog if one is open, or else in the tray."""
    for control in controls:
        player._activate(player._find(player.dialog or player.tray, "id", control))
    return player


def enter(player, cards):
    return press(player, *(f"card-{card}" for card in cards.split()))


def taps_for(position):
    """The keys, by their ids, with which a player copies a game that is under way."""
    seen, keys = visible(position), []
    for column, (cards, hidden) in enumerate(zip(seen.columns, seen.hidden, strict=True)):
        # After an empty column the counts are still about that one.
        keys += [f"pile-{column}"] * (column > 0 and not seen.columns[column - 1]) + [f"count-{hidden}"]
        for _offset, group in groupby(enumerate(cards), key=sum):
            run = [f"card-{card_text(card)}" for _index, card in group]
            keys += run if len(run) < 4 else [run[0], run[-1], "fill-run"]
    finished = [f"card-{card_text(king)}" for king in seen.foundations]
    return keys + ["pile-24"] * bool(finished) + finished


def face_up_cards(position):
    seen = visible(position)
    return " ".join(card_text(card) for cards in (*seen.columns, seen.cells) for card in cards)


def as_seen(position):
    return re.sub(r"stock:.*", f"stock: {len(position.stock)}", re.sub(r"<..>", "<??>", format_position(position)))


def in_red(text):
    """A two-suit game, as an app shows it that plays with hearts and diamonds."""
    return re.sub(r"\b(\w)S\b", r"\1D", text)
