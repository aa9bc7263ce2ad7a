"""One calendar for the three dailies."""

from datetime import date, timedelta

from suitruns._language import _, ngettext, number
from suitruns._play.daily import FIRST_CALENDAR_DAY, parse_day
from suitruns._play.dates import day_name, month_name
from suitruns._play.origin import DAILIES, Daily
from suitruns._store import Archive

from ...parts.widgets import button, choice, dialog, figures, heading, stepper, usable_if
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import OpenDaily
from ...protocol.records import Badge, Badged, CalendarDay, Caption, ShowCalendar, Standing
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session
from .parts import badge_name, standing_of, summary_of

_ONE_DAY = timedelta(days=1)


def _suits_name(suits: int) -> str:
    return ngettext("{count} suit", "{count} suits", suits)


class _Dailies:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._begun = {(o.day, o.mode) for saved in archive.unfinished() if isinstance(o := saved.origin, Daily)}

    def standing(self, day: date, suits: int) -> Standing:
        if result := self._archive.daily(day, DAILIES[suits]):
            return standing_of(result)
        return {"badge": "begun" if (day, DAILIES[suits]) in self._begun else "unplayed", "late": False}

    def spoken(self, day: date) -> str:
        """The date, and how each of its dailies went, leaving out those not played."""
        parts = [day_name(day)]
        for suits in DAILIES:
            standing = self.standing(day, suits)
            words = {"suits": _suits_name(suits), "outcome": badge_name(standing["badge"])}
            if standing["late"]:
                parts.append(_("{suits}: {outcome}, played late", **words))
            elif standing["badge"] != "unplayed":
                parts.append(_("{suits}: {outcome}", **words))
        return " · ".join(parts)

    def tile(self, day: date, suits: int) -> Badged:
        result, standing = self._archive.daily(day, DAILIES[suits]), self.standing(day, suits)
        control = button(DAILIES[suits], _suits_name(suits), OpenDaily(day=str(day), suits=suits))
        if result:
            control["detail"] = " · ".join(summary_of(result))
        else:
            control["detail"] = badge_name(standing["badge"])
        return {**standing, "control": control}


@panel(Mode, ShowCalendar)
def calendar(session: Session, _mode: Mode, intent: ShowCalendar) -> DialogView:
    today, dailies = session.now.today, _Dailies(session.archive)
    chosen = parse_day(intent.day) if intent.day else today
    streaks = {suits: session.archive.statistics(mode, today).streak for suits, mode in DAILIES.items()}
    return dialog(
        "calendar",
        _("Daily games"),
        _month(dailies, chosen, today),
        {"kind": "dailies", "title": day_name(chosen), "games": [dailies.tile(chosen, suits) for suits in DAILIES]},
        heading(_("Days won in a row")),
        figures((_suits_name(suits), number(streak)) for suits, streak in streaks.items()),
        _legend(),
    )


def _month(dailies: _Dailies, chosen: date, today: date) -> Block:
    first = chosen.replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)

    def square(day: date) -> CalendarDay:
        control = usable_if(
            day <= today, choice(str(day), str(day.day), ShowCalendar(day=str(day)), chosen=day == chosen)
        )
        standings = [dailies.standing(day, suits) for suits in DAILIES] if day <= today else []
        return {"control": {**control, "name": dailies.spoken(day)}, "dailies": standings, "today": day == today}

    landing = today if following == today.replace(day=1) else following
    previous = button("previous", _("Previous month"), ShowCalendar(day=str(first - _ONE_DAY)))
    onwards = button("next", _("Next month"), ShowCalendar(day=str(landing)))
    return {
        "kind": "calendar",
        "month": stepper(
            month_name(first), usable_if(first > FIRST_CALENDAR_DAY, previous), usable_if(following <= today, onwards)
        ),
        "weekday": first.isoweekday(),
        "days": [square(first + offset * _ONE_DAY) for offset in range((following - first).days)],
    }


def _legend() -> Block:
    badges: tuple[Badge, ...] = ("gold", "silver", "bronze", "ended", "begun")
    items: list[Caption] = [{"badge": badge, "late": False, "text": badge_name(badge)} for badge in badges]
    return {"kind": "legend", "items": [*items, {"badge": "silver", "late": True, "text": _("Played late")}]}
