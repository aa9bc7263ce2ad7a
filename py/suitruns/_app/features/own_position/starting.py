"""Beginning to follow a game, going back to it, and forgetting it."""

from collections.abc import Iterator

from suitruns._language import _
from suitruns._store import FOLLOWED, Followed

from ...actions import transitions
from ...parts.widgets import button, dialog, primary
from ...protocol.base import Intent
from ...protocol.own_position import FollowPosition, ForgetFollowed, ShowFollowed
from ...state.feature import MenuRow, on
from ...state.modes.base import Mode
from ...state.session import Session
from .editing import unwon
from .followed_mode import FollowedMode, forget_button
from .table import lay_out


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
