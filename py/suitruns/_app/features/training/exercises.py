"""What puzzles and lessons have in common: they are laid over whatever was on the table, which is left as it is."""

from dataclasses import dataclass, replace

from suitruns._engine.games import GAMES
from suitruns._engine.position import Line, Position
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.origin import SetPosition

from ...actions import movement, transitions
from ...actions.dispatch import dispatch
from ...parts.widgets import button, with_icon
from ...protocol import coach, intents, training
from ...protocol.base import Control, Intent
from ...protocol.views import PageState, Readouts
from ...state.coaching import Coaching
from ...state.feature import on
from ...state.modes.aside import Aside
from ...state.modes.base import Context, Mode, Offer
from ...state.modes.own_game import Playing
from ...state.modes.two_ways import TwoWays
from ...state.open_game import OpenGame
from ...state.policy import MOVING, Policy
from ...state.session import Session

_LEAVING = (intents.Cancel, intents.NewGame)
_SOLVING = (*MOVING, intents.Undo, intents.Redo, intents.Secondary, training.StepBack)


class Over(Policy):
    is_coached = False

    def allows(self, intent: type[Intent]) -> bool:
        return intent in _LEAVING


class Unhelped(Over):
    def allows(self, intent: type[Intent]) -> bool:
        return intent in _SOLVING or super().allows(intent)


class Helped(Unhelped):
    def allows(self, intent: type[Intent]) -> bool:
        return intent is coach.Hint or super().allows(intent)


@dataclass(eq=False, kw_only=True)
class Exercise(Aside):
    """Cards to move, until its policy is `Over`."""

    @property
    def is_over(self) -> bool:
        return type(self.policy) is Over

    @property
    def is_live(self) -> bool:  # type: ignore[override]
        return not self.is_over

    @property
    def state(self) -> PageState:
        return "won" if self.is_over else "playing"

    def over(self, home: Mode) -> Mode:
        return replace(self, underneath=home)

    def readouts(self, context: Context) -> Readouts:
        return {**super().readouts(context), "score": 0}

    def menu(self, context: Context) -> list[Control]:
        return [leave_button()]


@dataclass(eq=False, kw_only=True)
class Demonstration(TwoWays):
    """Cards that move by themselves."""

    @property
    def state(self) -> PageState:
        return "playing"

    def over(self, home: Mode) -> Mode:
        return replace(self, underneath=home)

    def menu(self, context: Context) -> list[Control]:
        return [leave_button()]


def leave_button() -> Control:
    return button("stop-training", _("Back to your game"), intents.Cancel())


def panel_of(title: str, notes: list[str], *controls: Control, more: Control | None = None) -> Offer:
    close = with_icon(button("stop-training", _("Close"), intents.Cancel()), "close")
    return Offer(title, (*controls, close), panel={"notes": notes, "more": more})


def game_of(session: Session, position: Position, moves: Line = ()) -> OpenGame:
    attempt = Attempt.begin("", SetPosition(GAMES[position.game.id], "", position), session.now.today)
    attempt.go_along(moves, session.now.today)
    return OpenGame(attempt, Coaching(session.timer, attempt))


def underneath(session: Session) -> Mode:
    mode = session.mode
    return mode.underneath if isinstance(mode, Exercise | Demonstration) else mode


def lay_out(session: Session, mode: Exercise | Demonstration) -> None:
    transitions.enter(session, mode)
    session.hands.cursor = 0
    session.outbox.events.append({"kind": "focus", "control": None})
    session.say(f"{mode.title()}. {mode.subtitle(session)}.")
    say_panel(session)


def say_panel(session: Session) -> None:
    offer = session.mode.offer(session)
    session.say(" ".join([offer.message, *(offer.panel["notes"] if offer.panel else ())]))


def applaud(session: Session) -> None:
    session.happened("hinted")
    session.outbox.events.append({"kind": "focus", "control": "next"})
    say_panel(session)


@on(Exercise, intents.Cancel)
def cancel(session: Session, mode: Exercise, _intent: intents.Cancel) -> None:
    if mode.held:
        movement.put_back(session)
    elif session.jobs.awaited:
        session.jobs.awaited = None
    else:
        transitions.enter(session, mode.underneath)
        session.say(_("Back to your game."))


@on(Exercise, intents.Secondary)
def secondary(session: Session, mode: Playing, intent: intents.Secondary) -> None:
    """On the cards it acts as it does in a game, and on a button it closes."""
    dispatch(session, intents.Cancel() if mode.held or intent.focus else intents.Press(sends=True))


def _new_game(session: Session, mode: Mode, intent: intents.NewGame) -> None:
    """Of the kind that the player was playing, and not of the exercise's."""
    transitions.enter(session, mode.home)
    dispatch(session, intent)


new_game_from_exercise = on(Exercise, intents.NewGame)(_new_game)
new_game_from_demonstration = on(Demonstration, intents.NewGame)(_new_game)
