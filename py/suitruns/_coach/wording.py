"""What the coach says. It names cards, which the player can see, and never a column's number or a hidden card."""

from collections.abc import Callable

from .._engine.position import DEAL, Line, Move, Position, is_cell
from .._engine.rules import cards_of, settle, shift
from .._language import _, listed, ngettext, percent, translated
from .._play.carry import gestures
from .._play.speech import card_sign

_STEPS_TOLD = 3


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


def told_steps(
    position: Position, line: Line, word: Callable[[Position, Move], str] = move_words
) -> list[tuple[str, Line]]:
    """The words for each step of a legal line, and its moves. A carry is one step."""
    steps = []
    for whole, moves in gestures(position, line):
        words, count = word(position, whole), len(moves)
        if count > 1:
            words = ngettext("{move} (carried in {count} move)", "{move} (carried in {count} moves)", count, move=words)
        steps.append((words, moves))
        for move in moves:
            position = settle(shift(position, move))
    return steps


def line_words(position: Position, line: Line, beside: Line = ()) -> str:
    """Its first few steps, to follow a colon. The first is told from that of the line `beside` it."""
    steps = told_steps(position, line)
    told = [words for words, _moves in steps[: _STEPS_TOLD if len(steps) > _STEPS_TOLD + 1 else None]]
    if beside and len(steps[0][1]) == 1 and line[0] != beside[0]:
        told[0] = other_move_words(position, line[0], beside[0])
    words = translated(listed(told))
    if more := len(steps) - len(told):
        return ngettext("{moves}, and {count} more step", "{moves}, and {count} more steps", more, moves=words)
    return words


def chance_text(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    return percent(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99))


def as_sentence(words: str) -> str:
    # Translators: this only ends a sentence.
    return _("{cause}.", cause=words)


def next_move_words(position: Position, move: Move) -> str:
    return _("Next: {move}.", move=move_words(position, move))
