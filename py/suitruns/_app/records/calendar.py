"""The daily's calendar."""

from datetime import date, timedelta

from ..._language import _
from ..._play.daily import FIRST_CALENDAR_DAY, parse_day
from ..._play.dates import day_name, month_name
from ..._play.origin import DAILY
from ..handlers import panel
from ..modes.base import Mode
from ..protocol.dialogs import DialogView
from ..protocol.intents import OpenDaily
from ..protocol.records import CalendarDay, ShowCalendar
from ..session import Session
from ..widgets import button, dialog, figures, usable_if, with_icon


@panel(Mode, ShowCalendar)
def calendar(session: Session, _mode: Mode, intent: ShowCalendar) -> DialogView:
    today, results = session.now.today, session.archive.dailies(DAILY)
    first = (parse_day(intent.month) if intent.month else today).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    begun = {saved.origin.day for saved in session.archive.unfinished()}

    def square(day: date) -> CalendarDay:
        game = results.get(day)
        mark = ("late" if game.won and game.late else game.outcome) if game else "begun" if day in begun else ""
        control = usable_if(day <= today, button(str(day), str(day.day), OpenDaily(day=str(day))))
        return {"control": {**control, "name": day_name(day)}, "mark": mark, "today": day == today}

    record = session.archive.statistics(DAILY, today)
    previous = button("previous", _("Previous month"), ShowCalendar(month=str(first - timedelta(days=1))))
    onwards = button("next", _("Next month"), ShowCalendar(month=str(following)))
    return dialog(
        "calendar",
        _("Daily calendar"),
        figures([(_("Streak"), str(record.streak)), (_("Longest streak"), str(record.longest_streak))]),
        {
            "kind": "calendar",
            "title": month_name(first),
            "previous": usable_if(first > FIRST_CALENDAR_DAY, with_icon(previous, "back")),
            "next": usable_if(following <= today, with_icon(onwards, "forward")),
            "blanks": first.weekday(),
            "days": [square(first + timedelta(days=offset)) for offset in range((following - first).days)],
        },
    )
