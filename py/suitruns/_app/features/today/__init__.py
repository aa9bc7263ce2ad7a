"""Today: the day's items on one sheet, the days practised, and the month's calendar and badge."""

from collections.abc import Iterator

from suitruns._language import _, ngettext
from suitruns._play.origin import Daily
from suitruns._store import DAILY_PLAYED, TRAINING, Days, Training

from ...actions.days import count_waiting
from ...parts.widgets import button, with_detail, with_icon
from ...protocol.today import ShowToday
from ...state.feature import Feature, MenuRow, answers_in
from ...state.open_game import OpenGame
from ...state.session import Session
from . import calendar, dailies, today_dialog


class _Watched:
    """The unfinished daily that was last on the table, and whether its player had been told that it is lost."""

    daily: OpenGame | None = None
    was_told = False


def _notice_practice(session: Session) -> None:
    """To play any date's daily to its end makes today a day of practice."""
    watched, game = session.kept(_Watched), session.mode.own_game
    if watched.daily and ((facts := watched.daily.attempt.facts).finished or facts.told_lost > watched.was_told):
        session.archive.records.put(TRAINING, Training(days={DAILY_PLAYED: Days().plus(session.now.today)}))
    watched.daily = None
    if game and isinstance(game.attempt.origin, Daily) and not game.attempt.facts.finished:
        watched.daily, watched.was_told = game, game.attempt.facts.told_lost


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    control = with_icon(button("today", _("Today"), ShowToday()), "calendar")
    if not session.settings["calm"] and (count := count_waiting(session)):
        control = {**with_detail(control, ngettext("{count} waiting", "{count} waiting", count)), "name": _("Today")}
    yield MenuRow("today", control)


FEATURE = Feature(
    answers_in(calendar, today_dialog), menu_rows=_menu_rows, settle=_notice_practice, day_items=dailies.day_items
)
