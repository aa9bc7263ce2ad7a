"""Dealing, undoing and redoing, pausing and ending."""

from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.rules import refusal
from suitruns._language import _

from ...actions import movement, transitions
from ...actions.dispatch import dispatch
from ...parts import questions
from ...protocol import intents
from ...protocol.base import Intent
from ...state.feature import on
from ...state.modes.movable import Movable
from ...state.modes.own_game import OwnGame, Paused, Playing
from ...state.session import Session
from . import landmarks


@on(Movable, intents.TakeBack)
def take_back(session: Session, mode: Movable, intent: intents.TakeBack) -> None:
    [move] = parse_moves(intent.move)
    if refusal(mode.attempt.position, move) is None:
        movement.make_move(session, mode.game, move)


@on(Movable, intents.Deal)
def deal(session: Session, mode: Movable, _intent: intents.Deal) -> None:
    movement.attempt_move(session, mode, DEAL)


@on(Movable, intents.Undo)
def undo(session: Session, mode: Movable, _intent: intents.Undo) -> None:
    if movement.report_undo(session, mode.attempt.history):
        movement.rewind(session, mode.game, mode.attempt.history.gesture_start())
        landmarks.offer(session)


@on(Movable, intents.Redo)
def redo(session: Session, mode: Movable, _intent: intents.Redo) -> None:
    if moves := mode.attempt.history.next_gesture():
        movement.make_move(session, mode.game, *moves)
    else:
        session.say(_("Nothing to redo."))


@on(Movable, intents.RedoTo)
def redo_to(session: Session, mode: Movable, intent: intents.RedoTo) -> None:
    history = mode.attempt.history
    if moves := history.moves[history.at : intent.index]:
        session.say(_("Back where you were."))
        movement.make_move(session, mode.game, *moves)


@on(Playing, intents.Pause)
def pause(session: Session, mode: Playing, _intent: intents.Pause) -> None:
    mode.attempt.pause()
    session.say(_("Paused."))
    transitions.changed(session, mode.game)


@on(Paused, intents.Pause, intents.Press)
def resume(session: Session, mode: Paused, _intent: Intent) -> None:
    mode.attempt.resume()
    session.say(_("Resumed."))
    transitions.changed(session, mode.game)


def _end(session: Session, mode: OwnGame, intent: intents.End) -> None:
    if intent.confirmed:
        mode.attempt.end()
        transitions.changed(session, mode.game)
        dispatch(session, intents.ShowResult())
    else:
        session.show(lambda: questions.end_game(mode.attempt, session.now.tick))


end_in_play = on(Playing, intents.End)(_end)
end_when_paused = on(Paused, intents.End)(_end)
