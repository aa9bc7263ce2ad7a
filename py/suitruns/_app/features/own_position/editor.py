"""Answers to the editor's keys."""

from suitruns._coach.wording import as_sentence
from suitruns._engine.errors import InputError
from suitruns._engine.games import find_game
from suitruns._engine.position import Position
from suitruns._engine.position_text import format_position, parse_in_own_suits
from suitruns._engine.rules import is_won
from suitruns._language import _, phrase
from suitruns._play.speech import capitalised, card_name, pile_name

from ...actions import assistance, transitions
from ...parts.questions import would_assist
from ...parts.widgets import button
from ...protocol import own_position as asks
from ...state.feature import on
from ...state.modes.base import GameMode, Mode
from ...state.session import Session
from .draft import next_blank
from .editor_dialog import fault_text, prompt, show_editor
from .editor_picture import contents
from .editor_state import Editor


@on(Mode, asks.ShowPosition)
def show(session: Session, mode: Mode, _intent: asks.ShowPosition) -> None:
    if mode.shown:
        session.kept(Editor).offer(mode.shown.origin.game)
    show_editor(session)


@on(GameMode, asks.IncludeHiddenCards)
def include_hidden_cards(session: Session, mode: GameMode, intent: asks.IncludeHiddenCards) -> None:
    """They give away as much as the solution does."""
    if not intent.confirmed:
        go_on = button("reveal", _("Include the hidden cards"), asks.IncludeHiddenCards(confirmed=True))
        session.show(lambda: would_assist(_("Copy the hidden cards too?"), go_on))
        return
    assistance.solution_shown(session, mode.attempt.origin)
    if game := mode.own_game:
        transitions.save(session, game)
    show_editor(session)


@on(Mode, asks.TypePosition)
def type_text(session: Session, _mode: Mode, intent: asks.TypePosition) -> None:
    session.kept(Editor).type(intent.text)


@on(Mode, asks.ListDraftGames)
def list_games(session: Session, _mode: Mode, _intent: asks.ListDraftGames) -> None:
    session.kept(Editor).choosing_game = not session.kept(Editor).choosing_game


@on(Mode, asks.ChooseDraftGame)
def choose_game(session: Session, _mode: Mode, intent: asks.ChooseDraftGame) -> None:
    session.kept(Editor).choose_game(find_game(intent.game))
    _say_what_is_next(session)


@on(Mode, asks.ClearDraft)
def clear(session: Session, _mode: Mode, _intent: asks.ClearDraft) -> None:
    session.kept(Editor).clear()
    _say_what_is_next(session)


@on(Mode, asks.ChooseDraftPile)
def choose_pile(session: Session, _mode: Mode, intent: asks.ChooseDraftPile) -> None:
    session.kept(Editor).choose(intent.pile, intent.card)
    session.say(prompt(session.kept(Editor)))


@on(Mode, asks.FoldDraftText)
def fold_text(session: Session, _mode: Mode, _intent: asks.FoldDraftText) -> None:
    session.kept(Editor).shows_text = not session.kept(Editor).shows_text


@on(Mode, asks.EnterCard)
def enter_card(session: Session, _mode: Mode, intent: asks.EnterCard) -> None:
    editor = session.kept(Editor)
    before = editor.position.game.id
    if editor.takes(intent.card):
        editor.enter(intent.card)
        session.say(as_sentence(capitalised(card_name(intent.card))))
    if editor.position.game.id != before:
        session.notify(_("That is one more suit, so the game is now “{game}”.", game=editor.position.game.name))
    _say_what_is_next(session)


@on(Mode, asks.FillRun)
def fill_run(session: Session, _mode: Mode, _intent: asks.FillRun) -> None:
    session.kept(Editor).fill_run()
    _say_pile(session)


@on(Mode, asks.DeleteCard)
def delete_card(session: Session, _mode: Mode, _intent: asks.DeleteCard) -> None:
    session.kept(Editor).delete()
    _say_pile(session)


@on(Mode, asks.EnterCount)
def enter_count(session: Session, _mode: Mode, intent: asks.EnterCount) -> None:
    session.kept(Editor).enter_count(intent.count)
    _say_pile(session)


@on(Mode, asks.UndoDraft)
def undo(session: Session, _mode: Mode, _intent: asks.UndoDraft) -> None:
    session.kept(Editor).undo()
    _say_pile(session)


def unwon(session: Session, text: str) -> Position:
    """The position in a text that the player has submitted. With its field folded away, that is the editor's."""
    editor = session.kept(Editor)
    editor.type(text or editor.text)
    if not editor.text.strip():
        raise InputError(phrase("enter the cards first, or paste a position"))
    if editor.fault:
        raise InputError(editor.fault)
    if (pile := next_blank(editor.position, 0)) is not None and editor.text == format_position(editor.position):
        raise InputError(phrase("{pile} still has a card to enter", pile=pile_name(editor.position, pile)))
    position = parse_in_own_suits(editor.text)
    if is_won(position):
        raise InputError(phrase("that position is won already"))
    return position


def _say_what_is_next(session: Session) -> None:
    session.say(fault_text(session.kept(Editor)) or prompt(session.kept(Editor)))


def _say_pile(session: Session) -> None:
    editor = session.kept(Editor)
    session.say(prompt(editor) if editor.pile is None else contents(editor.position, editor.pile))
