"""The day's items, and the days that pass while the page is open."""

from datetime import date, timedelta

from suitruns._play.attempt import Attempt
from suitruns._play.links import Link
from suitruns._play.origin import Daily

from ..state.feature import DayItem
from ..state.modes.base import Now
from ..state.session import Session
from . import deals


class _NewDay:
    # The day changed while a dialog or a review lay over an earlier one's finished daily.
    waits_on: Attempt | None = None


class _Waiting:
    moment: object = None
    count = 0


def day_of(epoch: int, now: Now) -> date:
    """By the player's present time zone. A time that is still to come is today."""
    before_midnight = timedelta(milliseconds=max(0, now.epoch + now.until_midnight - 1 - epoch))
    return now.today - timedelta(days=before_midnight.days)


def day_items(session: Session) -> list[DayItem]:
    items = (item for feature in session.features for item in feature.day_items(session))
    return sorted(items, key=lambda item: item.rank)


def count_waiting(session: Session) -> int:
    """How many of the day's items are. It is asked for every reply, so the answer is kept."""
    known, moment = session.kept(_Waiting), (session.archive.revision, session.now.today)
    if known.moment != moment:
        known.moment, known.count = moment, sum(item.left > 0 for item in day_items(session))
    return known.count


def bring_todays_daily(session: Session) -> None:
    """It takes the place of an earlier day's that is finished or untouched."""
    mode, game = session.own_table, session.mode.own_game
    if game is None or not _is_outdated(session, game.attempt):
        return
    if mode is None or session.dialog:
        session.kept(_NewDay).waits_on = game.attempt if game.attempt.facts.finished else None
        return
    if not mode.attempt.started or mode.attempt.facts.finished:
        deals.open_deal(session, Link(Daily.of(session.now.today, mode.attempt.origin.suits)))


def bring_overdue_daily(session: Session) -> None:
    new_day, mode = session.kept(_NewDay), session.own_table
    if mode and mode.attempt is new_day.waits_on and not session.dialog:
        new_day.waits_on = None
        bring_todays_daily(session)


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
