"""Why a goal has gone out of reach, told by the first move of a good line that can no longer be made."""

from .._engine.position import Line, Move, Position, is_column
from .._engine.rules import refusal
from .._language import _
from .._play.history import History
from .._play.speech import card_sign


def miss_words(before: Position, line: Line, wrong: Move) -> str:
    """`line` reached the goal from `before`, where `wrong` was played instead. Empty if no one card tells why."""
    planned, played = History(before), History(before, [wrong])
    covered = planned.ids(wrong.target)

    def sign(card: int) -> str:
        return card_sign(planned.faces[card])

    for move in line:
        card, base = planned.ids(move.source)[-move.size], planned.ids(move.target)[-1:]
        planned.push(move)
        piles = played.card_ids.piles
        source = next((pile for pile, ids in piles.items() if card in ids), None)
        if source is None:
            break
        index, alike = piles[source].index(card), is_column(move.target)
        if piles[source][:index][-1:] == base and is_column(source) == alike:
            continue
        target = next((pile for pile, ids in piles.items() if ids[-1:] == base and is_column(pile) == alike), None)
        if target is None and base and base[0] in covered:
            return _("The {base} is now covered, and the {card} needs it.", base=sign(base[0]), card=sign(card))
        if target is None and not base and not covered and is_column(wrong.target) and alike:
            return _("The empty column is now filled, and the {card} needs it.", card=sign(card))
        if target is None or refusal(played.position, step := Move(source, target, len(piles[source]) - index)):
            is_stuck = target is not None and card in covered
            return _("The {card} is now covered, and it has to move.", card=sign(card)) if is_stuck else ""
        played.push(step)
    return ""
