"""The finished games that still have their moves, to review, share or play again."""

from datetime import date, timedelta

from suitruns._language import _, number
from suitruns._play.dates import day_name
from suitruns._store import KEPT_FINISHED, Result

from ...actions import opening
from ...actions.dispatching import dispatch
from ...parts.widgets import button, dialog, heading, note, usable_if
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import ShowResult
from ...protocol.records import OpenResult, PastGame, ShowHistory
from ...state.feature import on, panel
from ...state.modes.base import Mode, Now
from ...state.session import Session
from .parts import standing_of, statistics_tabs, stepper, summary_of

_PER_PAGE = 20


@panel(Mode, ShowHistory)
def history(session: Session, _mode: Mode, intent: ShowHistory) -> DialogView:
    results = session.archive.finished()
    start = intent.page * _PER_PAGE
    by_day: dict[date, list[PastGame]] = {}
    for result in results[start : start + _PER_PAGE]:
        by_day.setdefault(_day_of(result.when, session.now), []).append(_past_game(result))
    blocks: list[Block] = []
    for day, games in by_day.items():
        blocks += [heading(day_name(day)), {"kind": "history", "games": games}]
    kept = _("Choose a game to review it. The last {games} that you finish are kept.", games=KEPT_FINISHED)
    shown = dialog(
        "statistics",
        _("Statistics"),
        statistics_tabs(history=True),
        _pager(intent.page, len(results)) if len(results) > _PER_PAGE else None,
        *blocks,
        note(kept if results else _("Games that you finish will be listed here, to review, share or play again.")),
    )
    return {**shown, "size": "tall"}


@on(Mode, OpenResult)
def open_result(session: Session, _mode: Mode, intent: OpenResult) -> None:
    if opening.resume(session, intent.uid):
        dispatch(session, ShowResult())


def _pager(page: int, count: int) -> Block:
    first, last = page * _PER_PAGE + 1, min(count, (page + 1) * _PER_PAGE)
    return stepper(
        _("{first} to {last} of {games}", first=number(first), last=number(last), games=number(count)),
        usable_if(page > 0, button("previous", _("Newer games"), ShowHistory(page=page - 1))),
        usable_if(last < count, button("next", _("Older games"), ShowHistory(page=page + 1))),
    )


def _day_of(epoch: int, now: Now) -> date:
    """By the player's present time zone."""
    before_midnight = timedelta(milliseconds=max(0, now.epoch + now.until_midnight - 1 - epoch))
    return now.today - timedelta(days=before_midnight.days)


def _past_game(result: Result) -> PastGame:
    name, opens = result.origin.full_name, OpenResult(uid=result.uid)
    review = button(result.uid, result.origin.title, Review(uid=result.uid) if result.moves else opens)
    more = button(f"result-{result.uid}", _("Result"), opens)
    return {
        **standing_of(result),
        "control": {**review, "name": name, "detail": " · ".join(summary_of(result))},
        "more": {**more, "name": _("Result of {game}, to share or play again", game=name)},
    }
