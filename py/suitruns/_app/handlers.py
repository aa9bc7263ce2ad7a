"""Which function answers which intent in which mode. An intent that a mode has no answer for does nothing."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from .._engine.errors import InputError
from .._language import _, translated
from .._play.speech import capitalised
from .modes.base import Mode
from .modes.own_game import Playing
from .protocol.base import Intent
from .protocol.dialogs import DialogView
from .protocol.intents import Tap
from .session import Session

M = TypeVar("M", bound=Mode)
T = TypeVar("T", bound=Intent)
Handler: TypeAlias = Callable[[Session, M, T], None]
Panel: TypeAlias = Callable[[Session, M, T], DialogView]

_HANDLERS: dict[tuple[type, type], Handler[Any, Any]] = {}


def on(mode: type[M], intent: type[T]) -> Callable[[Handler[M, T]], Handler[M, T]]:
    """Answer an intent in a mode, and in its subclasses unless they have an answer of their own."""

    def register(handler: Handler[M, T]) -> Handler[M, T]:
        assert (mode, intent) not in _HANDLERS
        _HANDLERS[mode, intent] = handler
        return handler

    return register


def panel(mode: type[M], intent: type[T]) -> Callable[[Panel[M, T]], Panel[M, T]]:
    """Answer an intent with a dialog."""

    def register(draw: Panel[M, T]) -> Panel[M, T]:
        @on(mode, intent)
        def show(session: Session, opened_in: M, asked_for: T) -> None:
            # If the mode changes under an open dialog, the dialog follows it where it can.
            session.show(
                lambda: draw(session, session.mode if isinstance(session.mode, mode) else opened_in, asked_for)
            )

        return draw

    return register


def answers(mode: Mode, intent: type[Intent]) -> bool:
    return _handler(mode, intent) is not None


def dispatch(session: Session, intent: Intent) -> None:
    dialog = session.dialog
    if dialog and intent.role == "input":
        return
    if intent.role != "news":
        _forget_last_input(session, intent)
    if intent.role == "action":
        session.dialog = None
    handler = _handler(session.mode, type(intent))
    try:
        if handler:
            handler(session, session.mode, intent)
    except InputError as error:
        cause = capitalised(translated(error.args[0]))
        if dialog:
            # The dialog stays, with whatever was typed into it.
            # Translators: this only ends a sentence.
            session.dialog, dialog.error = dialog, _("{cause}.", cause=cause)
        else:
            session.refuse(cause)


def _handler(mode: Mode, intent: type[Intent]) -> Handler[Any, Any] | None:
    return next((_HANDLERS[kind, intent] for kind in type(mode).__mro__ if (kind, intent) in _HANDLERS), None)


def _forget_last_input(session: Session, intent: Intent) -> None:
    if session.dialog:
        session.dialog.error = ""
    if isinstance(session.mode, Playing):
        session.mode.sent = ()
    if not isinstance(intent, Tap):
        session.hands.last_tap = None
