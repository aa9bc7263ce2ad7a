"""One calendar for the three dailies and the month's badge."""

from datetime import date, timedelta

from suitruns._language import _
from suitruns._play.daily import FIRST_CALENDAR_DAY, parse_day
from suitruns._play.dates import day_name, month_name
from suitruns._play.origin import DAILIES
from suitruns._store import Days

from ...parts.widgets import button, choice, note, stepper, usable_if
from ...protocol.dialogs import Block, DialogView
from ...protocol.records import CalendarDay
from ...protocol.today import ShowCalendar
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import month
from .dailies import Dailies
from .today_dialog import sheet

_ONE_DAY = timedelta(days=1)


@panel(Mode, ShowCalendar)
def calendar(session: Session, _mode: Mode, intent: ShowCalendar) -> DialogView:
    archive, today = session.archive, session.now.today
    chosen, dailies = parse_day(intent.day) if intent.day else today, Dailies(archive, archive.unfinished())
    return sheet(
        "calendar",
        _month(dailies, month.counting_days(archive), chosen, today),
        dailies.tiles(chosen, day_name(chosen)),
        month.badge(archive, chosen),
        note(_("A day counts when you finish one of its dailies, however late, or solve its three puzzles.")),
    )


def _month(dailies: Dailies, counting: Days, chosen: date, today: date) -> Block:
    days = month.days_of(chosen)
    first, following = days[0], days[-1] + _ONE_DAY

    def square(day: date) -> CalendarDay:
        control = choice(str(day), str(day.day), ShowCalendar(day=str(day)), chosen=day == chosen)
        return {
            "control": {**usable_if(day <= today, control), "name": dailies.spoken(day)},
            "dailies": [dailies.standing(day, suits) for suits in DAILIES] if day <= today else [],
            "today": day == today,
            "counts": day in counting,
        }

    landing = today if following == today.replace(day=1) else following
    previous = button("previous", _("Previous month"), ShowCalendar(day=str(first - _ONE_DAY)))
    onwards = button("next", _("Next month"), ShowCalendar(day=str(landing)))
    return {
        "kind": "calendar",
        "month": stepper(
            month_name(first), usable_if(first > FIRST_CALENDAR_DAY, previous), usable_if(following <= today, onwards)
        ),
        "weekday": first.isoweekday(),
        "days": [square(day) for day in days],
    }
