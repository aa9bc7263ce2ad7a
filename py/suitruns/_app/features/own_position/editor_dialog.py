"""The dialog in which a position is entered."""

from typing import Literal

from suitruns._coach.wording import as_sentence
from suitruns._engine.cards import UNSEEN, Card, is_red
from suitruns._engine.games import GAMES
from suitruns._engine.pack_check import miscount, surplus_card
from suitruns._engine.position import FOUNDATION, STOCK, Pile, Position, is_cell, is_column, pile_text
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import deals_left
from suitruns._engine.suits import suits_used
from suitruns._fair.sight import blind, visible
from suitruns._language import _, ngettext, number, translated
from suitruns._play.speech import capitalised, card_name, card_sign, listed, pile_name

from ...actions import assistance
from ...parts.widgets import button, buttons, choice, dialog, field, note, primary, submits, usable_if, with_icon
from ...protocol import own_position as asks
from ...protocol.base import Control, Intent
from ...protocol.dialogs import DialogView
from ...protocol.own_position import ChooseDraftPile, DraftCard, DraftPile, PositionBlock
from ...state.modes.base import GameMode
from ...state.session import Session
from . import draft, pad
from .editor_state import Editor


def show_editor(session: Session) -> None:
    session.show(lambda: _dialog(session))
    session.kept(Editor).dialog = session.dialog


def is_showing(session: Session) -> bool:
    return session.dialog is not None and session.dialog is session.kept(Editor).dialog


def _dialog(session: Session) -> DialogView:
    editor = session.kept(Editor)
    syntax = _(
        'You can also type or paste. One line names the game and one each column, as in "game: wasp" and '
        '"1: <5H> <??> 2C TC": brackets mean face down, and ?? is a card that you have not seen. Other piles '
        'go on lines such as "stock: 50", "cells: 2H -" and "foundations: KS".'
    )
    copying = buttons(*_copy_buttons(session), label=_("The game on the table"), captioned=True)
    folded = [field("text", _("Position text"), lines=9), note(syntax), copying] if editor.shows_text else []
    view = dialog("position", _("Your own position"), _editor_block(session), *folded, foot=_foot(editor))
    return {**view, "size": "wide"}


def _copy_buttons(session: Session) -> list[Control]:
    mode, copy = session.mode, _("Copy this position")
    if not isinstance(mode, GameMode) or mode.shown.face_down:
        return [{"id": "copy", "label": copy, "disabled": True}]
    position = mode.shown.history.position
    if assistance.hidden_cards_are_known(session, mode.game) or position == blind(visible(position)):
        return [{"id": "copy", "label": copy, "copy": format_position(position)}]
    reveal = button("reveal", _("Include the hidden cards"), asks.IncludeHiddenCards())
    return [{"id": "copy", "label": copy, "copy": format_position(blind(visible(position)))}, reveal]


def _editor_block(session: Session) -> PositionBlock:
    editor = session.kept(Editor)
    game = editor.position.game
    chooser = choice("draft-game", translated(game.name), asks.EditDraft(key="games"), chosen=editor.choosing_game)
    chooser["name"] = _("Game: {game}", game=game.name)
    return {
        "kind": "position",
        "text": None if editor.typed else editor.text,
        "tools": [
            chooser,
            usable_if(bool(editor.text), button("clear-draft", _("Start again"), asks.EditDraft(key="clear"))),
            # Translators: a button that shows the position as text, to paste or to copy.
            choice("fold", _("Text"), asks.EditDraft(key="text"), chosen=editor.shows_text),
        ],
        "choices": _games(game.id) if editor.choosing_game else [],
        "piles": [_pictured(editor, pile) for pile in draft.piles(game)],
        "prompt": prompt(editor),
        "caption": _caption(editor),
        "counts": _counts(editor),
        "pad": _pad(editor),
        # The dialog's own error line would say the same.
        "fault": "" if session.dialog and session.dialog.error else fault_text(editor),
    }


def _games(chosen: str) -> list[Control]:
    """The games of two packs come first, each beside its relaxed twin."""
    return [
        choice(game.id, translated(game.name), asks.ChooseDraftGame(game=game.id), chosen=game.id == chosen)
        for game in sorted(GAMES.values(), key=lambda game: (-len(game.suits), game.id))
    ]


def _caption(editor: Editor) -> str:
    if editor.counted_pile in (None, STOCK):
        return _("Deals left") if editor.counted_pile else _("Face down")
    return _("Face down in column {number}", number=editor.counted_pile + 1)


def _counts(editor: Editor) -> list[Control]:
    """When the cards do not add up, the count that would mend that is lit."""
    position, pile = editor.position, editor.counted_pile
    now, most = -2, -1
    if pile == STOCK:
        now, most = deals_left(position), len(position.game.stock_sizes)
    elif pile is not None:
        now, most = position.hidden[pile], max(pad.COUNTS)
    mends = now - miscount(position) if editor.fault and pile != STOCK and miscount(position) else None
    keys = pad.count_keys(now, lambda count: asks.EnterCount(count=count))
    return [{**usable_if(count <= most, key), "primary": count == mends} for count, key in enumerate(keys)]


def _pad(editor: Editor) -> list[Control]:
    """Every key is always there, so that none moves from under a finger."""
    run = editor.run_to_fill
    ends = {"head": card_sign(run[0]), "last": card_sign(run[-1])} if run else {}
    label = _("Run from {head} to {last}", **ends) if run else _("Fill in a run")
    fill = usable_if(bool(run), button("fill-run", label, asks.EditDraft(key="run")))
    undo = with_icon(button("undo-draft", _("Undo the last change"), asks.EditDraft(key="undo")), "undo")
    return [
        *(usable_if(editor.takes(card), pad.card_key(card, asks.EnterCard(card=card))) for card in pad.PACK),
        {**fill, "primary": bool(run), "keys": ["."]},
        pad.delete_key(asks.EditDraft(key="delete"), usable=editor.is_whole and editor.pile != STOCK),
        usable_if(editor.can_undo, {**undo, "keys": ["z"]}),
    ]


def prompt(editor: Editor) -> str:
    position, (pile, card, stays) = editor.position, editor.place
    if not editor.is_whole:
        return _("Mend the text first.")
    if editor.verdict or pile is None:
        return editor.verdict or _("Tap a card to change it, or a column.")
    if pile == STOCK:
        return _("How many deals are left?")
    if card is not None and (face := draft.face_up(position, pile)[card]) != UNSEEN:
        return _("Which card should {card} be?", card=card_sign(face))
    if pile == FOUNDATION:
        return _("Enter each finished run's king.")
    name = capitalised(pile_name(position, pile))
    if stays:
        return _("{pile}: enter all its cards.", pile=name)
    if suits_used(position) or not is_column(pile):
        return _("{pile}: choose its card.", pile=name)
    return _("Choose the first card. If your face-down cards differ, begin each column with their number.")


def fault_text(editor: Editor) -> str:
    if not editor.shows_text and (card := surplus_card(editor.position)):
        return _("That is one {card} too many. Tap the wrong one.", card=card_sign(card))
    return as_sentence(capitalised(translated(editor.fault))) if editor.fault else ""


def _foot(editor: Editor) -> list[Control]:
    position = editor.position
    follow = submits(button("follow-position", _("Follow this game"), asks.FollowPosition()), "text")
    if any(UNSEEN in draft.face_down(position, pile) for pile in draft.piles(position.game)):
        return [primary(follow)]
    play_it = submits(button("play-position", _("Play it"), asks.PlayPosition()), "text")
    judge = submits(button("judge-position", _("Can it be won?"), asks.JudgePosition()), "text")
    return [primary(play_it), judge, follow]


def _pictured(editor: Editor, pile: Pile) -> DraftPile:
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
