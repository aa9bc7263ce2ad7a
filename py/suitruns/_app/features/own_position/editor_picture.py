"""The picture of what has been read."""

from typing import Literal

from suitruns._engine.cards import UNSEEN, Card, is_red
from suitruns._engine.position import FOUNDATION, STOCK, Pile, Position, is_cell, is_column, pile_text
from suitruns._language import _, ngettext, number
from suitruns._play.speech import capitalised, card_name, card_sign, listed, pile_name

from ...parts.widgets import choice
from ...protocol.base import Intent
from ...protocol.own_position import ChooseDraftPile, DraftCard, DraftPile
from . import draft
from .editor_state import Editor


def pictured(editor: Editor, pile: Pile) -> DraftPile:
    position, is_chosen = editor.position, pile == editor.pile
    down, up = len(draft.face_down(position, pile)), draft.face_up(position, pile)
    next_place = draft.place_for_card(position, pile, editor.place.card) if is_chosen else None
    texts = [number(down), *[""] * (0 if pile == STOCK else down - 1)] if down else []
    backs: list[DraftCard] = [{"look": "down", "text": text, "chosen": False, "intent": None} for text in texts]
    faces = [_face(card, ChooseDraftPile(pile=pile, card=at), chosen=at == next_place) for at, card in enumerate(up)]
    if is_column(pile) and next_place == len(up):
        faces.append(_face(UNSEEN, None, chosen=True))
    label = _("Stock") if pile == STOCK else _("Finished runs") if pile == FOUNDATION else pile_text(pile).upper()
    control = choice(f"pile-{pile}", label, ChooseDraftPile(pile=pile), chosen=is_chosen)
    return {
        "control": {**control, "name": contents(position, pile)},
        "kind": _kind(pile),
        # A pasted pile may hold thousands.
        "cards": [*backs, *faces][-len(position.game.pack) :],
    }


def _kind(pile: Pile) -> Literal["column", "cell", "stock", "foundations"]:
    if is_column(pile):
        return "column"
    return "cell" if is_cell(pile) else "stock" if pile == STOCK else "foundations"


def _face(card: Card, choose_it: Intent | None, *, chosen: bool) -> DraftCard:
    if card == UNSEEN:
        return {"look": "blank", "text": "?", "chosen": chosen, "intent": choose_it}
    return {"look": "red" if is_red(card) else "black", "text": card_sign(card), "chosen": chosen, "intent": choose_it}


def contents(position: Position, pile: Pile) -> str:
    """A pile in words."""
    name = _("Finished runs") if pile == FOUNDATION else capitalised(pile_name(position, pile))
    down, up = len(draft.face_down(position, pile)), draft.face_up(position, pile)
    parts = [card_name(card) for card in up if card != UNSEEN]
    if down:
        parts.insert(0, ngettext("{count} face down", "{count} face down", down))
    if blanks := up.count(UNSEEN):
        parts.append(ngettext("{count} card to enter", "{count} cards to enter", blanks))
    return _("{pile}: {cards}.", pile=name, cards=listed(parts)) if parts else _("{pile}: empty.", pile=name)
