"""What the coach says. It names cards, which the player can see, and never a column's number or a hidden card."""

from .._engine.position import DEAL, Move, Position, is_cell
from .._engine.rules import cards_of
from .._fair import Purpose, reason
from .._language import _
from .._play.speech import card_sign
from .way_out import LastChance


def move_words(position: Position, move: Move) -> str:
    """A move with no verb, to follow a colon."""
    if move == DEAL:
        return _("deal from the stock")
    card, base = card_sign(cards_of(position, move.source)[-move.size]), cards_of(position, move.target)
    if is_cell(move.target):
        return _("{card} to a free cell", card=card)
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


def reason_words(purpose: Purpose | None) -> str:
    return as_sentence(reason(purpose)) if purpose else _("The reason lies in the hidden cards.")


def as_sentence(words: str) -> str:
    # Translators: this only ends a sentence.
    return _("{cause}.", cause=words)


def proof_words(last: LastChance | None, *, lost_from_start: bool = False) -> str:
    """What is proved about a game that was not won."""
    if last is None:
        if lost_from_start:
            return _("This deal could not be won, whatever you played.")
        return _("No win has been found from any point of this game.")
    if last.played is None:
        return _("You could still have won when you stopped.")
    if last.at == 0:
        if last.is_exact:
            return _("You could win at the start, but the first move lost the game.")
        if last.lost_by:
            return _("You could win at the start, and were lost by move {lost}.", lost=last.lost_by)
        return _("You could win at the start. No win has been found after that.")
    if last.is_exact:
        return _("You could still win after move {won}, and move {lost} lost the game.", won=last.at, lost=last.lost_by)
    if last.lost_by:
        return _("You could still win after move {won}, and were lost by move {lost}.", won=last.at, lost=last.lost_by)
    return _("You could still win after move {won}. No win has been found after that.", won=last.at)
