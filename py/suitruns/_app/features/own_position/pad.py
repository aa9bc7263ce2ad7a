"""The keys that enter cards, and the line over them that says what is wanted."""

from suitruns._engine.cards import ACE, KING, RANK_LETTERS, SUIT_LETTERS, is_red, make_card
from suitruns._engine.position import FOUNDATION, STOCK, is_column
from suitruns._engine.rules import is_won
from suitruns._language import _, phrase, translated
from suitruns._play.speech import capitalised, card_sign, pile_name

from ...parts.widgets import button, choice, usable_if, with_icon
from ...protocol.own_position import ChangeFaceDown, DeleteCard, EnterCard, PadKey, UndoDraft
from . import draft
from .editor import Editor

_SUIT_NAMES = (phrase("Clubs"), phrase("Spades"), phrase("Hearts"), phrase("Diamonds"))


def pad(editor: Editor) -> list[PadKey]:
    delete = usable_if(editor.pile != STOCK, button("delete-card", "⌫", DeleteCard()))
    undo = usable_if(editor.can_undo, with_icon(button("undo-draft", _("Undo the last change"), UndoDraft()), "undo"))
    return [
        *(_rank_key(editor, rank) for rank in range(ACE, KING + 1)),
        {"control": {**delete, "name": _("Delete a card")}, "look": "tool", "keys": ["backspace", "delete"]},
        *(_suit_key(editor, suit) for suit in editor.suits),
        _face_down_key(editor, more=False),
        _face_down_key(editor, more=True),
        {"control": undo, "look": "tool", "keys": ["z"]},
    ]


def _rank_key(editor: Editor, rank: int) -> PadKey:
    letter = RANK_LETTERS[rank - 1]
    key = choice(f"rank-{letter}", letter.replace("T", "10"), EnterCard(rank=rank), chosen=rank == editor.rank)
    # Typing "10" works because 1 does nothing.
    keys = ["t", "0"] if letter == "T" else [letter.lower()]
    return {"control": usable_if(editor.pile != STOCK, key), "look": "rank", "keys": keys}


def _suit_key(editor: Editor, suit: int) -> PadKey:
    letter, ace = SUIT_LETTERS[suit], make_card(ACE, suit)
    key = choice(f"suit-{letter}", card_sign(ace)[-1], EnterCard(suit=suit), chosen=suit == editor.suit)
    return {
        "control": usable_if(
            editor.pile != STOCK and len(editor.suits) > 1, {**key, "name": translated(_SUIT_NAMES[suit])}
        ),
        "look": "red" if is_red(ace) else "black",
        "keys": [letter.lower()],
    }


def _face_down_key(editor: Editor, *, more: bool) -> PadKey:
    if more:
        key, keys = button("more-face-down", "+", ChangeFaceDown(more=True)), ["+", "="]
    else:
        key, keys = button("fewer-face-down", "−", ChangeFaceDown(more=False)), ["-"]
    key["name"] = _("More face-down cards") if more else _("Fewer face-down cards")
    return {
        "control": usable_if(is_column(editor.pile) or editor.pile == STOCK, key),
        "look": "face-down",
        "keys": keys,
    }


def prompt(editor: Editor) -> str:
    position, pile = editor.position, editor.pile
    name = capitalised(pile_name(position, pile))
    if editor.rank is not None:
        return _("Now its suit.")
    if editor.suit is not None:
        return _("Now its rank.")
    if pile == STOCK:
        return _("Use − and + for the deals left.")
    if pile == FOUNDATION:
        return _("Enter each finished run's king.")
    if draft.has_blank(position, pile):
        if editor.following:
            return _("{pile}: which card turned up?", pile=name)
        if len(editor.suits) == 1:
            return _("{pile}: choose a rank.", pile=name)
        return _("{pile}: a rank, then a suit.", pile=name)
    if not editor.is_complete:
        return _("Add a card, or pick a column.")
    return _("That game is won. Well played!") if is_won(position) else _("Every card is accounted for.")
