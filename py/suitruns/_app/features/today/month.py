"""A month's goal and badge, worked out from the days that are stored."""

from datetime import date, timedelta
from functools import reduce

from suitruns._language import _, ngettext
from suitruns._play.origin import DAILIES
from suitruns._play.score import Medal
from suitruns._store import Archive, Days

from ...parts.badges import badge_name
from ...protocol.dialogs import MedalBlock

_DAYS_FOR_BRONZE, _DAYS_FOR_SILVER = 10, 20


def days_of(month: date) -> list[date]:
    days = (month.replace(day=1) + timedelta(offset) for offset in range(31))
    return [day for day in days if day.month == month.month]


def counting_days(archive: Archive) -> Days:
    """Those that were practised, and those whose daily was finished later."""
    return reduce(Days.__or__, (archive.tally(mode).days_played for mode in DAILIES.values()), archive.practised())


def badge(archive: Archive, month: date) -> MedalBlock:
    days, counting = days_of(month), counting_days(archive)
    count = sum(day in counting for day in days)
    goals: dict[Medal, int] = {"gold": len(days), "silver": _DAYS_FOR_SILVER, "bronze": _DAYS_FOR_BRONZE}
    earned = next((medal for medal, goal in goals.items() if count >= goal), None)
    left = min((goal - count for goal in goals.values() if goal > count), default=0)
    cheers = {
        None: ngettext("{count} more day for the month's bronze", "{count} more days for the month's bronze", left),
        "bronze": ngettext("{count} more day for the month's silver", "{count} more days for the month's silver", left),
        "silver": ngettext("{count} more day for the month's gold", "{count} more days for the month's gold", left),
        "gold": _("Gold for the whole month"),
    }
    title = ngettext("{done} of {count} day", "{done} of {count} days", len(days), done=count)
    if earned:
        title = _("{medal}: {times}", medal=badge_name(earned), times=title)
    return {"kind": "medal", "medal": earned, "title": title, "cheer": cheers[earned], "progress": count / len(days)}
