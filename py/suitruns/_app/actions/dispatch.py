"""Passing an intent to its answer. One that the mode has no answer for does nothing."""

from suitruns._engine.errors import InputError
from suitruns._language import _, translated
from suitruns._play.speech import capitalised

from ..protocol.base import Intent
from ..protocol.intents import Tap
from ..state.session import Session


def dispatch(session: Session, intent: Intent) -> None:
    dialog = session.dialog
    if dialog and intent.role == "input":
        return
    if intent.role != "news":
        _forget_last_input(session, intent)
    if intent.role == "action":
        session.dialog = None
    answer = session.answer_to(type(intent))
    try:
        if answer:
            answer(session, session.mode, intent)
    except InputError as error:
        cause = capitalised(translated(error.args[0]))
        if dialog:
            # The dialog stays, with whatever was typed into it.
            # Translators: this only ends a sentence.
            session.dialog, dialog.error = dialog, _("{cause}.", cause=cause)
        else:
            session.refuse(cause)


def _forget_last_input(session: Session, intent: Intent) -> None:
    if session.dialog:
        session.dialog.error = ""
    if mode := session.movable:
        mode.sent = ()
    if not isinstance(intent, Tap):
        session.hands.last_tap = None
