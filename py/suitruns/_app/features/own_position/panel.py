"""The dialog in which a position is entered and advised on."""

from suitruns._coach.hint_words import advice_words
from suitruns._engine.games import GAMES
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import cards_of, play
from suitruns._engine.unseen import has_unseen
from suitruns._fair import Advice
from suitruns._language import _, translated
from suitruns._play.speech import capitalised, card_sign, pile_name

from ...parts.widgets import button, buttons, choice, dialog, field, note, primary, submits, usable_if
from ...protocol import own_position as asks
from ...protocol.base import Control
from ...protocol.dialogs import DialogView
from ...protocol.own_position import AdviceView, PositionBlock
from ...state.session import OpenDialog, Session
from .editor import Editor
from .pad import pad, prompt
from .picture import picture


class _Showing:
    dialog: OpenDialog | None = None


def show_panel(session: Session) -> None:
    session.show(lambda: _panel(session))
    session.kept(_Showing).dialog = session.dialog


def is_showing(session: Session) -> bool:
    return session.dialog is not None and session.dialog is session.kept(_Showing).dialog


def _panel(session: Session) -> DialogView:
    shown = session.mode.shown
    copy: Control = {"id": "copy", "label": _("Copy this position"), "disabled": True}
    if shown and not shown.face_down:
        copy = {**copy, "copy": format_position(shown.history.position), "disabled": False}
    view = dialog(
        "position",
        _("Your own position"),
        _editor_block(session),
        field("text", _("Position text"), lines=9),
        note(
            _(
                'You can also type or paste. One line names the game and one each column, as in "game: wasp" and '
                '"1: <5H> <??> 2C TC": brackets mean face down, and ?? is a card that you have not seen. Other piles '
                'go on lines such as "stock: 50", "cells: 2H -" and "foundations: KS".'
            )
        ),
        buttons(copy, label=_("The game on the table, hidden cards and all"), captioned=True),
        foot=_foot(session.kept(Editor)),
    )
    return {**view, "size": "wide"}


def _editor_block(session: Session) -> PositionBlock:
    editor, awaited = session.kept(Editor), session.jobs.awaited
    game = editor.position.game
    # The games of two packs come first, each beside its relaxed twin.
    games = [
        choice(other.id, translated(other.name), asks.ChooseDraftGame(game=other.id), chosen=other is game)
        for other in sorted(GAMES.values(), key=lambda other: (-len(other.suits), other.id))
    ]
    chooser = choice("draft-game", translated(game.name), asks.ListDraftGames(), chosen=editor.choosing_game)
    chooser["name"] = _("Game: {game}", game=game.name)
    return {
        "kind": "position",
        "text": None if editor.typed else editor.text,
        "tools": [chooser, usable_if(bool(editor.text), button("clear-draft", _("Start again"), asks.ClearDraft()))],
        "games": games if editor.choosing_game else [],
        "piles": picture(editor),
        "prompt": _("Thinking…") if awaited and awaited.job is editor.advising else prompt(editor),
        "pad": pad(editor),
        "advice": advice_view(editor.position, editor.advice) if editor.advice else None,
        # The dialog's own error line would say the same.
        "fault": "" if session.dialog and session.dialog.error else fault_text(editor),
    }


def fault_text(editor: Editor) -> str:
    return _("{cause}.", cause=capitalised(translated(editor.fault))) if editor.fault else ""


def _foot(editor: Editor) -> list[Control]:
    if editor.advice:
        edit = button("edit-cards", _("Edit the cards"), asks.ChooseDraftPile(pile=editor.pile))
        follow = primary(button("follow-advice", _("I have played that"), asks.FollowAdvice()))
        return [follow, edit] if editor.advice.moves else [primary(edit)]
    play_it = submits(button("play-position", _("Play it"), asks.PlayPosition()), "text")
    judge = submits(button("judge-position", _("Can it be won?"), asks.JudgePosition()), "text")
    advise = submits(button("advise", _("Advise me"), asks.AdviseOnPosition()), "text")
    if editor.text and has_unseen(editor.position):
        return [play_it, judge, primary(advise)]
    return [primary(play_it), judge, advise]


def advice_view(position: Position, advice: Advice) -> AdviceView:
    start, moves = position, []
    for move in advice.moves:
        moves.append(_move_text(position, move))
        position = play(position, move)
    percent = round(100 * advice.chance)
    if percent < 1:
        chance = _("From what can be seen, a careful player wins from here less than 1 time in 100.")
    else:
        chance = _(
            "From what can be seen, a careful player wins about {percent}% of games from here.",
            percent=min(percent, 99),
        )
    return {"reason": advice_words(start, advice.moves), "moves": moves, "chance": chance}


def _move_text(position: Position, move: Move) -> str:
    if move == DEAL:
        return _("Deal from the stock")
    card = card_sign(cards_of(position, move.source)[-move.size])
    source, target = pile_name(position, move.source), pile_name(position, move.target)
    return _("{cards} from {source} to {target}", cards=card, source=source, target=target)
