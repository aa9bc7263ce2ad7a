"""Dates in the player's language. `strftime` would go by the machine's locale, and the browser's Python has none."""

from datetime import date

from .._language import _, pgettext, phrase, translated

# Translators: a month inside a date, such as 25 December 2026.
_MONTHS = (
    *(phrase("January"), phrase("February"), phrase("March"), phrase("April"), phrase("May"), phrase("June")),
    *(phrase("July"), phrase("August"), phrase("September"), phrase("October"), phrase("November"), phrase("December")),
)


def day_name(day: date) -> str:
    # Translators: a date, such as 25 December 2026.
    return _("{day} {month} {year}", day=day.day, month=translated(_MONTHS[day.month - 1]), year=day.year)


def month_name(day: date) -> str:
    """Some languages put a month in another case inside a date."""
    months = (
        pgettext("month alone", "January"),
        pgettext("month alone", "February"),
        pgettext("month alone", "March"),
        pgettext("month alone", "April"),
        pgettext("month alone", "May"),
        pgettext("month alone", "June"),
        pgettext("month alone", "July"),
        pgettext("month alone", "August"),
        pgettext("month alone", "September"),
        pgettext("month alone", "October"),
        pgettext("month alone", "November"),
        pgettext("month alone", "December"),
    )
    # Translators: the title of a calendar's page, such as December 2026.
    return _("{month} {year}", month=months[day.month - 1], year=day.year)
