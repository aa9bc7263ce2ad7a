"""The picture of what has been read."""

from suitruns._engine.cards import UNSEEN, Card, is_red
from suitruns._engine.position import FOUNDATION, STOCK, Move, Pile, Position, is_cell, is_column, pile_text
from suitruns._language import _, ngettext, number
from suitruns._play.speech import capitalised, card_name, card_sign, listed, pile_name

from ...parts.widgets import choice
from ...protocol.own_position import ChooseDraftPile, DraftCard, DraftPile
from . import draft
from .editor import Editor


def picture(editor: Editor) -> list[DraftPile]:
    first_move = editor.advice.moves[0] if editor.advice and editor.advice.moves else None
    return [_pile(editor, pile, first_move) for pile in draft.piles(editor.position.game)]


def _pile(editor: Editor, pile: Pile, move: Move | None) -> DraftPile:
    position, chosen = editor.position, pile == editor.pile and not editor.advice
    down, up = draft.face_down(position, pile), draft.face_up(position, pile)
    cards = [_face(card) for card in up]
    if chosen and UNSEEN in up:
        cards[up.index(UNSEEN)]["look"] = "next"
    if move and move.source == pile:
        for card in cards[-move.size :]:
            card["moves"] = True
    label = _("Stock") if pile == STOCK else _("Finished runs") if pile == FOUNDATION else pile_text(pile).upper()
    control = choice(f"pile-{pile}", label, ChooseDraftPile(pile=pile), chosen=chosen)
    backs = [number(len(down))] if pile == STOCK and down else [""] * len(down)
    return {
        "control": {**control, "name": contents(position, pile)},
        "kind": "column"
        if is_column(pile)
        else "cell"
        if is_cell(pile)
        else "stock"
        if pile == STOCK
        else "foundations",
        # A pasted pile may hold thousands.
        "cards": [*map(_back, backs), *cards][-len(position.game.pack) :],
        "aimed_at": move is not None and move.target == pile,
    }


def _back(text: str) -> DraftCard:
    return {"look": "down", "text": text, "moves": False}


def _face(card: Card) -> DraftCard:
    if card == UNSEEN:
        return {"look": "blank", "text": "?", "moves": False}
    return {"look": "red" if is_red(card) else "black", "text": card_sign(card), "moves": False}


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
