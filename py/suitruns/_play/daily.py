"""The daily deals: Spider in one, two and four suits, numbered by the player's own calendar date."""

import re
from datetime import date

from .._engine.errors import InputError, quoted
from .._language import phrase

FIRST_CALENDAR_DAY = date(2026, 1, 1)
_LAST_PROVED_DAY = date(2050, 12, 31)
# By suits, the dates whose own number is not proved winnable. Fixed, so that no solver or release changes a daily.
SUBSTITUTED: dict[int, frozenset[int]] = {1: frozenset(), 2: frozenset(), 4: frozenset({20300627, 20461201})}
_SUBSTITUTE_OFFSET = 100_000_000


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
    raise InputError(phrase("{text} is not a date such as 2026-12-25", text=quoted(text)))


def is_proved(day: date) -> bool:
    """Whether benchmarks/dailies.py has won this date's dailies, so that they can be dealt with no wait."""
    return FIRST_CALENDAR_DAY <= day <= _LAST_PROVED_DAY


def is_on_time(day: date, today: date) -> bool:
    """On its date, or the day before: a friend further east may send it."""
    return 0 <= (day - today).days <= 1
