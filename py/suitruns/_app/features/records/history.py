"""The games that were finished or left and still have their moves, to review, share or play again."""

from datetime import date

from suitruns._language import _
from suitruns._play.dates import day_name
from suitruns._play.origin import Daily
from suitruns._store import Result, by_date

from ...actions import deals
from ...actions.days import day_of
from ...actions.dispatch import dispatch
from ...parts.badges import standing_of, summary_of
from ...parts.paging import paged
from ...parts.widgets import button, note, text
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import Resume, ShowResult
from ...protocol.records import Badged, OpenResult, ShowHistory
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.session import Session
from .safekeeping import crowd_warning
from .statistics import sheet


@panel(Mode, ShowHistory)
def history(session: Session, _mode: Mode, intent: ShowHistory) -> DialogView:
    results = by_date(session.archive.history(), session.now.epoch)
    listed, pager = paged(results, intent.page, lambda page: ShowHistory(page=page))
    by_day: dict[date, list[Badged]] = {}
    for result in listed:
        day = day_of(result.when, session.now)
        by_day.setdefault(day, []).append(_past_game(result, day))
    blocks: list[Block] = [{"kind": "history", "label": day_name(day), "items": games} for day, games in by_day.items()]
    if not results:
        return sheet("history", text(_("Games that you finish will be listed here, to review, share or play again.")))
    last_words = crowd_warning() if session.archive.is_crowded else _("Choose a game to review it.")
    return sheet("history", pager, *blocks, note(last_words))


@on(Mode, OpenResult)
def open_result(session: Session, _mode: Mode, intent: OpenResult) -> None:
    if deals.resume(session, intent.uid):
        dispatch(session, ShowResult())


def _past_game(result: Result, day: date) -> Badged:
    origin, uid, name = result.origin, result.uid, result.origin.full_name
    review = button(uid, origin.title, Review(uid=uid) if result.moves else OpenResult(uid=uid))
    if result.left:
        more = button(f"resume-{uid}", _("Play on"), Resume(uid=uid))
        more["name"] = _("Play on in {game}", game=name)
    else:
        more = button(f"result-{uid}", _("Result"), OpenResult(uid=uid))
        more["name"] = _("Result of {game}, to share or play again", game=name)
    which = [] if isinstance(origin, Daily) and origin.day == day else [origin.subtitle]
    detail = " · ".join([*which, *summary_of(result)])
    return {**standing_of(result), "control": {**review, "name": name, "detail": detail}, "more": more}
