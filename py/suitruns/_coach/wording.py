"""What the coach says. It names cards, which the player can see, and never a column's number or a hidden card."""

from .._engine.position import DEAL, Move, Position, is_cell
from .._engine.rules import cards_of
from .._language import _
from .._play.speech import card_sign


def move_words(position: Position, move: Move) -> str:
    """A move with no verb, to follow a colon."""
    if move == DEAL:
        return _("deal from the stock")
    card, base = card_sign(cards_of(position, move.source)[-move.size]), cards_of(position, move.target)
    if is_cell(move.target):
        return _("{card} to an empty cell", card=card)
    if not base:
        return _("{card} to an empty column", card=card)
    return _("{card} onto {base}", card=card, base=card_sign(base[-1]))


def other_move_words(position: Position, move: Move, played: Move | None) -> str:
    """A move beside the one that was played, which with two packs may read the same."""
    words = move_words(position, move)
    if played is None or words != move_words(position, played):
        return words
    card, base = card_sign(cards_of(position, move.source)[-move.size]), cards_of(position, move.target)
    if not base and move.source == played.source:
        return _("{card} to a different empty place", card=card)
    if not base:
        return _("a different {card} to an empty column", card=card)
    if move.source == played.source:
        return _("{card} onto a different {base}", card=card, base=card_sign(base[-1]))
    return _("a different {card} onto {base}", card=card, base=card_sign(base[-1]))


def as_sentence(words: str) -> str:
    # Translators: this only ends a sentence.
    return _("{cause}.", cause=words)


def next_move_words(position: Position, move: Move) -> str:
    return _("Next: {move}.", move=move_words(position, move))
