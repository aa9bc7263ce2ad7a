"""Today: the day's items on one sheet, the days practised, and the month's calendar and badge."""

from collections.abc import Iterator

from suitruns._language import _, ngettext
from suitruns._play.origin import Daily
from suitruns._store import DAILY_PLAYED, TRAINING, Days, Training

from ...actions.days import count_waiting, day_of
from ...parts.widgets import button, with_detail, with_icon
from ...protocol.records import ShowToday
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import dailies, today_dialog


def _notice_practice(session: Session) -> None:
    """To play any date's daily to its end makes today a day of practice."""
    archive, now, game = session.archive, session.now, session.mode.own_game
    result = archive.result(game.attempt.uid) if game and isinstance(game.attempt.origin, Daily) else None
    if result and day_of(result.when, now) == now.today:
        archive.records.put(TRAINING, Training(days={DAILY_PLAYED: Days().plus(now.today)}))


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    control = with_icon(button("today", _("Today"), ShowToday()), "calendar")
    if not session.settings["calm"] and (count := count_waiting(session)):
        control = with_detail(control, ngettext("{count} waiting", "{count} waiting", count))
    yield MenuRow("today", control)


FEATURE = Feature(answers_in(today_dialog), menu_rows=_menu_rows, settle=_notice_practice, day_items=dailies.day_items)
