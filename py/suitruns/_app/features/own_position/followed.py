"""Following a game on the table: beginning, laying it out, taking advice, and forgetting it."""

from collections.abc import Iterator

from suitruns._engine.pack_check import miscount, surplus_card
from suitruns._engine.position import DEAL
from suitruns._engine.rules import is_won
from suitruns._engine.unseen import blank_columns
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._store import FOLLOWED, Followed

from ...actions import movement, overlays, transitions
from ...parts.widgets import button, dialog, primary
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...protocol.own_position import FollowPosition, ForgetFollowed, ShowFollowed
from ...state.feature import MenuRow, on
from ...state.modes.base import Mode
from ...state.open_game import OpenGame
from ...state.session import Session
from . import followed_record as games
from .correction_mode import CardQuestion, asking
from .editor import unwon
from .followed_mode import FollowedMode, forget_button


def lay_out(session: Session, followed: Followed, attempt: Attempt | None = None) -> FollowedMode:
    """`attempt` is the followed game's, if that is at hand. Any card that has to be named is asked for."""
    attempt = attempt or games.attempt_of(followed)
    history = attempt.history
    if (mended := games.without_hidden_surplus(followed, history)) != followed:
        return lay_out(session, mended)
    followed = games.with_sound_advice(followed._replace(moves=tuple(history.moves), at=history.at), history.position)
    game = OpenGame.of(attempt, session.timer)
    mode = FollowedMode(game, underneath=session.mode.home, followed=followed)
    if surplus_card(followed.start) or miscount(followed.start):
        mode = asking(mode, None)
    elif columns := blank_columns(history.position):
        mode = asking(mode, history.ids(columns[0])[-1])
    enter(session, mode)
    return mode


def enter(session: Session, mode: FollowedMode) -> None:
    was_asking = isinstance(session.mode, CardQuestion)
    transitions.enter(session, mode)
    if isinstance(mode, CardQuestion):
        session.say(mode.question())
    elif mode.steps_left or mode.is_stuck or is_won(mode.attempt.position):
        overlays.announce(session)
    if was_asking and not isinstance(mode, CardQuestion):
        # The key that had the focus has gone.
        session.focus("advise" if mode.followed.is_advised else None)


def after_move(session: Session, _game: OpenGame) -> None:
    mode = session.mode
    if isinstance(mode, FollowedMode):
        history = mode.attempt.history
        followed = games.after_move(mode.followed, history)
        if history.played[-1:] == (DEAL,) and blank_columns(history.position):
            # Nobody needs to hear of ten blank cards.
            session.outbox.say = ""
        lay_out(session, followed, mode.attempt if followed.start == history.start else None)


@on(FollowedMode, intents.Undo)
def undo(session: Session, mode: FollowedMode, _intent: intents.Undo) -> None:
    """From a win too, since the move that made it may have been a slip."""
    history = mode.attempt.history
    if movement.report_undo(session, history):
        session.happened("undone")
        lay_out(session, games.without_advice(mode.followed)._replace(at=history.gesture_start()))


@on(FollowedMode, coach.Hint)
def ask_for_advice(session: Session, mode: FollowedMode, _intent: coach.Hint) -> None:
    """It sees no hidden card, so like a hint's best guess it is free, even for a copy of the player's own game."""
    lay_out(session, mode.followed._replace(is_advised=True), mode.attempt)


@on(FollowedMode, asks.FollowAdvice)
def follow_advice(session: Session, mode: FollowedMode, intent: asks.FollowAdvice) -> None:
    if mode.steps_left:
        movement.make_move(session, mode.game, *mode.steps_left[: None if intent.to_end else 1])


@on(Mode, FollowPosition)
def follow(session: Session, _mode: Mode, intent: FollowPosition) -> None:
    start, earlier = unwon(session, intent.text), session.archive.records.get(FOLLOWED)
    if earlier and earlier.moves and not intent.confirmed:
        _ask_to_forget(session, FollowPosition(text=intent.text, confirmed=True))
    else:
        _open(session, Followed(start))


@on(Mode, ShowFollowed)
def go_on(session: Session, _mode: Mode, _intent: ShowFollowed) -> None:
    if followed := session.archive.records.get(FOLLOWED):
        _open(session, followed._replace(is_open=True))


@on(Mode, ForgetFollowed)
def forget(session: Session, mode: Mode, intent: ForgetFollowed) -> None:
    if intent.confirmed:
        session.archive.records.remove(FOLLOWED)
        transitions.enter(session, mode.home)
        session.say(_("Back to your game."))
    else:
        _ask_to_forget(session, ForgetFollowed(confirmed=True))


def _ask_to_forget(session: Session, confirmed: Intent) -> None:
    foot = [primary(button("go-on", _("Go on with that game"), ShowFollowed())), forget_button(confirmed)]
    session.show(lambda: dialog("forget-followed", _("Forget the game that you were following?"), foot=foot))


def _open(session: Session, followed: Followed) -> None:
    session.say(f"{_('Following another app')}.")
    lay_out(session, followed)
    session.hands.cursor = 0
    session.focus(None)


def menu_rows(session: Session) -> Iterator[MenuRow]:
    if session.archive.records.get(FOLLOWED) and not isinstance(session.mode, FollowedMode):
        yield MenuRow("games", button("followed", _("Back to the game you were following"), ShowFollowed()))
