"""Laying cards over the player's own game, and taking them away again."""

from suitruns._engine.notation import format_moves
from suitruns._engine.position import Line
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.origin import Origin
from suitruns._play.saved_game import SavedGame

from ..state.modes.overlay import Overlay
from ..state.open_game import OpenGame
from ..state.session import Session
from . import transitions


def game_of(session: Session, origin: Origin, moves: Line = ()) -> OpenGame:
    """A game that is never stored."""
    return OpenGame.of(Attempt(SavedGame("", origin, moves=format_moves(moves), at=len(moves))), session.timer)


def lay_over(session: Session, mode: Overlay, introduction: str = "") -> None:
    transitions.enter(session, mode)
    session.hands.cursor = 0
    session.focus(None)
    session.say(introduction)
    announce(session)


def announce(session: Session) -> None:
    session.say(session.mode.spoken(session))


def close(session: Session, mode: Overlay) -> None:
    transitions.enter(session, mode.underneath)
    session.say(mode.underneath.spoken(session) if isinstance(mode.underneath, Overlay) else _("Back to your game."))
