"""The daily deals: Spider in one, two and four suits, numbered by the player's own calendar date."""

import re
from datetime import date

from .._engine.errors import InputError, quoted
from .._language import phrase

FIRST_CALENDAR_DAY = date(2026, 1, 1)
_LAST_PROVED_DAY = date(2050, 12, 31)
# From this day each daily has a shuffle of its own, so that playing one gives away nothing of another.
_FIRST_DAY_APART = date(2027, 1, 15)
# By suits. A date's number is below 100,000,000, so no two dailies or substitutes can share one.
_OFFSETS = {1: 0, 2: 200_000_000, 4: 400_000_000}
_SUBSTITUTE_OFFSET = 100_000_000
# By suits, the numbers that are not proved winnable. Fixed, so that no solver or release changes a daily.
SUBSTITUTED: dict[int, frozenset[int]] = {
    1: frozenset(),
    2: frozenset(),
    4: frozenset({20300627, 20461201, 420390422, 420450927, 420480808, 420500302}),
}


def daily_deal(day: date, suits: int = 1) -> int:
    return _deal_of(day, suits, _OFFSETS[suits] if day >= _FIRST_DAY_APART else 0)


def former_daily_deal(day: date, suits: int = 1) -> int:
    """The deal that a date stands for in saves of formats 1 and 2 and in links of format 1, which give no number."""
    return _deal_of(day, suits, 0)


def _deal_of(day: date, suits: int, offset: int) -> int:
    number = offset + day.year * 10_000 + day.month * 100 + day.day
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
