"""The games that were finished or left and still have their moves, to review, share or play again."""

from datetime import date

from suitruns._language import _
from suitruns._play.dates import day_name
from suitruns._play.origin import Daily
from suitruns._store import KEPT_FINISHED, Result

from ...actions import deals
from ...actions.days import day_of
from ...actions.dispatch import dispatch
from ...parts.paging import paged
from ...parts.widgets import button, dialog, heading, note
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import Resume, ShowResult
from ...protocol.records import OpenResult, PastGame, ShowHistory
from ...state.feature import on, panel
from ...state.modes.base import Mode, Now
from ...state.session import Session
from .parts import standing_of, statistics_tabs, summary_of


@panel(Mode, ShowHistory)
def history(session: Session, _mode: Mode, intent: ShowHistory) -> DialogView:
    results = session.archive.history()
    listed, pager = paged(_by_time(results, session.now), intent.page, lambda page: ShowHistory(page=page))
    by_day: dict[date, list[PastGame]] = {}
    for when, result in listed:
        day = day_of(when, session.now)
        by_day.setdefault(day, []).append(_past_game(result, day))
    blocks: list[Block] = []
    for day, games in by_day.items():
        blocks += [heading(day_name(day)), {"kind": "history", "games": games}]
    kept = _("Choose a game to review it. The last {games} that you finish are kept.", games=KEPT_FINISHED)
    shown = dialog(
        "statistics",
        _("Statistics"),
        statistics_tabs(history=True),
        pager,
        *blocks,
        note(kept if results else _("Games that you finish will be listed here, to review, share or play again.")),
    )
    return {**shown, "size": "tall"}


@on(Mode, OpenResult)
def open_result(session: Session, _mode: Mode, intent: OpenResult) -> None:
    if deals.resume(session, intent.uid):
        dispatch(session, ShowResult())


def _by_time(results: list[Result], now: Now) -> list[tuple[int, Result]]:
    """Newest first. One that a wrong clock dated in the future is put just before the game that followed it."""
    timed, when = [], now.epoch
    for result in results:
        when = result.when if result.when <= now.epoch else when
        timed.append((when, result))
    return sorted(timed, key=lambda each: -each[0])


def _past_game(result: Result, day: date) -> PastGame:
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
