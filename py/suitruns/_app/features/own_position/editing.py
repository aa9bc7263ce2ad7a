"""Answers to the editor's keys, and advice on what has been entered."""

from suitruns._engine.errors import InputError
from suitruns._engine.games import find_game
from suitruns._engine.position import Position
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won
from suitruns._fair import advise, visible
from suitruns._language import _, phrase
from suitruns._play.allowance import Job, paced
from suitruns._play.speech import capitalised, card_name, listed

from ...protocol import own_position as asks
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from . import draft
from .editor import Editor
from .pad import prompt
from .panel import advice_view, fault_text, show_panel
from .picture import contents


@on(Mode, asks.ShowPosition)
def show(session: Session, mode: Mode, _intent: asks.ShowPosition) -> None:
    if mode.shown:
        session.kept(Editor).offer(mode.shown.origin.game)
    show_panel(session)


@on(Mode, asks.TypePosition)
def type_text(session: Session, _mode: Mode, intent: asks.TypePosition) -> None:
    session.kept(Editor).type(intent.text)


@on(Mode, asks.ListDraftGames)
def list_games(session: Session, _mode: Mode, _intent: asks.ListDraftGames) -> None:
    session.kept(Editor).choosing_game = not session.kept(Editor).choosing_game


@on(Mode, asks.ChooseDraftGame)
def choose_game(session: Session, _mode: Mode, intent: asks.ChooseDraftGame) -> None:
    session.kept(Editor).start(draft.for_game(session.kept(Editor).position, find_game(intent.game)))
    session.say(prompt(session.kept(Editor)))


@on(Mode, asks.ClearDraft)
def clear(session: Session, _mode: Mode, _intent: asks.ClearDraft) -> None:
    session.kept(Editor).start(draft.template(session.kept(Editor).position.game))
    session.say(prompt(session.kept(Editor)))


@on(Mode, asks.ChooseDraftPile)
def choose_pile(session: Session, _mode: Mode, intent: asks.ChooseDraftPile) -> None:
    session.kept(Editor).choose_pile(intent.pile)
    session.say(prompt(session.kept(Editor)))


@on(Mode, asks.EnterCard)
def enter_card(session: Session, _mode: Mode, intent: asks.EnterCard) -> None:
    editor = session.kept(Editor)
    if card := editor.choose_half(intent.rank, intent.suit):
        session.say(_("{cause}.", cause=capitalised(card_name(card))))
    session.say(fault_text(editor) or prompt(editor))
    _go_on_advising(session)


@on(Mode, asks.DeleteCard)
def delete_card(session: Session, _mode: Mode, _intent: asks.DeleteCard) -> None:
    session.kept(Editor).delete()
    _say_pile(session)


@on(Mode, asks.ChangeFaceDown)
def change_face_down(session: Session, _mode: Mode, intent: asks.ChangeFaceDown) -> None:
    session.kept(Editor).change_face_down(more=intent.more)
    _say_pile(session)


@on(Mode, asks.UndoDraft)
def undo(session: Session, _mode: Mode, _intent: asks.UndoDraft) -> None:
    session.kept(Editor).undo()
    _say_pile(session)


@on(Mode, asks.AdviseOnPosition)
def advise_on(session: Session, _mode: Mode, intent: asks.AdviseOnPosition) -> None:
    unwon(session, intent.text)
    start_advising(session)


@on(Mode, asks.FollowAdvice)
def follow(session: Session, _mode: Mode, _intent: asks.FollowAdvice) -> None:
    session.kept(Editor).follow_advice()
    if not _go_on_advising(session):
        session.say(prompt(session.kept(Editor)))


def unwon(session: Session, text: str) -> Position:
    """The position in a text that the player has submitted."""
    if not text.strip():
        raise InputError(phrase("enter the cards first, or paste a position"))
    session.kept(Editor).type(text)
    position = parse_position(text)
    if is_won(position):
        raise InputError(phrase("that position is won already"))
    return position


def start_advising(session: Session) -> None:
    """Advice sees no hidden card, so like a hint's best guess it is free, even for a copy of the player's own game."""
    editor, position = session.kept(Editor), session.kept(Editor).position

    def job() -> Job[None]:
        advice = yield from paced(advise(visible(position)))
        # The cards may have been changed meanwhile.
        if editor.advising is thinking:
            editor.advice, editor.choosing_game = advice, False
            words = advice_view(position, advice)
            session.say(_("{cause}.", cause=listed([words["reason"], *words["moves"]])))
            session.say(words["chance"])

    thinking = editor.advising = job()
    session.wait_for(_("Thinking…"), thinking)


def _go_on_advising(session: Session) -> bool:
    editor = session.kept(Editor)
    ready = editor.following and editor.is_complete and editor.rank is None and editor.suit is None
    if ready and not is_won(editor.position):
        start_advising(session)
        return True
    return False


def _say_pile(session: Session) -> None:
    session.say(contents(session.kept(Editor).position, session.kept(Editor).pile))
