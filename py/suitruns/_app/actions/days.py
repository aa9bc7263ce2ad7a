"""The days that pass while the page is open."""

from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.links import Link
from suitruns._play.origin import Daily

from ..parts.widgets import button
from ..protocol import intents
from ..state.modes.base import Offer
from ..state.session import Session
from . import opening


def bring_todays_daily(session: Session) -> None:
    """It takes the place of an earlier day's that is finished or untouched, and beside one in progress is offered."""
    mode = session.own_table
    if mode is None or session.dialog or not _is_outdated(session, mode.attempt):
        return
    origin = Daily.of(session.now.today, mode.attempt.origin.suits)
    if not mode.attempt.started or mode.attempt.facts.finished:
        opening.open_deal(session, Link(origin))
    elif session.archive.daily(session.now.today, origin.mode) is None:
        todays = button("daily", _("Today's daily"), intents.OpenDaily(suits=origin.suits))
        session.offer(Offer(_("This is an earlier day's daily."), (todays,)))


def replace_untouched_daily(session: Session) -> bool:
    """Whether an untouched daily had outlived its date, so that no first move may be made on it."""
    mode, own = session.mode, session.own_table
    if own and not own.attempt.facts.finished and not own.attempt.started:
        bring_todays_daily(session)
    return session.mode is not mode


def _is_outdated(session: Session, attempt: Attempt) -> bool:
    """A past daily that was opened on purpose, or for a challenge, stays."""
    origin, facts = attempt.origin, attempt.facts
    if not isinstance(origin, Daily):
        return False
    if (origin.day - session.now.today).days > 1:
        # It was dealt by a clock that has since been put right.
        return not (facts.unfinished or facts.finished)
    return origin.day < session.now.today and not facts.late and (facts.finished or not facts.challenge)
