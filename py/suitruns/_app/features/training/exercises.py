"""What puzzles and lessons have in common: they are laid over whatever was on the table, which is left as it is."""

from suitruns._engine.games import GAMES
from suitruns._engine.position import Line, Position
from suitruns._language import _
from suitruns._play.origin import SetPosition

from ...actions import overlays
from ...parts.widgets import button, with_icon
from ...protocol import intents, training
from ...protocol.base import Control
from ...state.modes.base import Mode, Offer, panel_offer
from ...state.modes.movable import MOVING
from ...state.modes.overlay import Overlay
from ...state.open_game import OpenGame
from ...state.session import Session

SOLVING = (*MOVING, intents.Undo, intents.Redo, training.StepBack)


def panel_of(title: str, notes: list[str], *controls: Control, more: Control | None = None) -> Offer:
    close = with_icon(button("stop-training", _("Close"), intents.Cancel()), "close")
    return panel_offer(title, notes, *controls, close, more=more)


def game_of(session: Session, position: Position, moves: Line = ()) -> OpenGame:
    return overlays.game_of(session, SetPosition(GAMES[position.game.id], "", position), moves)


def underneath(session: Session) -> Mode:
    """One exercise takes the place of another."""
    mode = session.mode
    return mode.underneath if isinstance(mode, Overlay) and mode.stands_apart else mode


def lay_out(session: Session, mode: Overlay) -> None:
    overlays.lay_over(session, mode, f"{mode.title()}. {mode.subtitle(session)}.")


def applaud(session: Session) -> None:
    session.happened("hinted")
    session.focus("next")
    overlays.announce(session)
