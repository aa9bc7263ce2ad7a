"""What is stored, as the player meets it: results, statistics, the calendar, backups and other tabs."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button, with_icon
from ...protocol.records import ShowCalendar, ShowStatistics
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import assessment, backups, calendar, history, result, room, statistics, storage


def _menu_rows(_session: Session) -> Iterator[MenuRow]:
    yield MenuRow("today", with_icon(button("calendar", _("Daily games"), ShowCalendar()), "calendar"))
    yield MenuRow("foot", button("statistics", _("Statistics"), ShowStatistics()))


FEATURE = Feature(
    answers_in(backups, calendar, room, history, result, statistics, storage),
    assessment.wishes,
    _menu_rows,
    after_move=result.celebrate,
)
