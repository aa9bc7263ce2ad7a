"""The daily deals: Spider in one, two and four suits, numbered by the player's own calendar date."""

import re
from collections.abc import Set as AbstractSet
from datetime import date

from .._engine.errors import InputError, quoted

DAILY_GAME = "spider-1"
FIRST_CALENDAR_DAY = date(2026, 1, 1)
# By suits, the dates whose own number is not proved winnable. Fixed, so that no solver or release changes a daily.
SUBSTITUTED: dict[int, frozenset[int]] = {1: frozenset(), 2: frozenset(), 4: frozenset()}
_SUBSTITUTE_OFFSET = 100_000_000
# `strftime` would make the names depend on the machine's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def daily_deal(day: date, suits: int = 1) -> int:
    number = day.year * 10_000 + day.month * 100 + day.day
    return number + _SUBSTITUTE_OFFSET if number in SUBSTITUTED[suits] else number


def parse_day(text: str) -> date:
    match = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())
    try:
        if match:
            return date(int(match[1]), int(match[2]), int(match[3]))
    except ValueError:
        pass
    raise InputError(f"{quoted(text)} is not a date such as 2026-12-25")


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def streaks(won: AbstractSet[date], today: date) -> tuple[int, int]:
    """The current and the longest streak of days won. Today's daily, still to be played, breaks nothing."""
    length: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in won):
        length[day] = length.get(day - 1, 0) + 1
    now = today.toordinal()
    return length.get(now) or length.get(now - 1, 0), max(length.values(), default=0)
