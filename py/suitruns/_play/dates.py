"""Dates in the player's language. `strftime` would go by the machine's locale, and the browser's Python has none."""

from datetime import date

from .._language import _, phrase, translated

_MONTHS = (
    *(phrase("January"), phrase("February"), phrase("March"), phrase("April"), phrase("May"), phrase("June")),
    *(phrase("July"), phrase("August"), phrase("September"), phrase("October"), phrase("November"), phrase("December")),
)


def day_name(day: date) -> str:
    # Translators: a date, such as 25 December 2026.
    return _("{day} {month} {year}", day=day.day, month=translated(_MONTHS[day.month - 1]), year=day.year)


def month_name(day: date) -> str:
    # Translators: the title of a calendar's page, such as December 2026.
    return _("{month} {year}", month=translated(_MONTHS[day.month - 1]), year=day.year)
