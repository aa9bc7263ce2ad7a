"""The Statistics sheet: one game's progress and records, and the games that still have their moves."""

from collections.abc import Callable
from datetime import date
from typing import get_args

from suitruns._engine.games import GAMES
from suitruns._language import _, number, percent, pgettext
from suitruns._play.dates import day_name
from suitruns._play.origin import DAILIES, DAILY, Daily, Dealt, mode_name
from suitruns._play.score import Medal
from suitruns._play.speech import clock_text
from suitruns._store import Result, Tally, by_date

from ...actions import deals
from ...actions.days import day_of
from ...actions.dispatch import dispatch
from ...parts.badges import badge_name, standing_of, summary_of
from ...parts.paging import paged, tabbed
from ...parts.widgets import bullets, button, figures, heading, note, stepper, text, usable_if
from ...protocol.coach import Review
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import Resume, ShowResult
from ...protocol.records import Badged, Caption, OpenResult, ShowHistory, ShowStatistics
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.session import Session
from .progress import progress
from .safekeeping import crowd_warning


def _sheet(tab: str, *blocks: Block | None) -> DialogView:
    tabs = {"figures": (_("Progress"), ShowStatistics()), "history": (_("History"), ShowHistory())}
    return tabbed("statistics", _("Statistics"), tabs, tab, *blocks)


@panel(Mode, ShowStatistics)
def statistics(session: Session, mode: Mode, intent: ShowStatistics) -> DialogView:
    archive = session.archive
    modes = [each for each in (*DAILIES.values(), *GAMES) if each in archive.modes_played()]
    if not modes:
        return _sheet("figures", *_nothing_yet())
    # A replay is of cards that the player knows.
    results = [each for each in archive.history() if each.moves and isinstance(each.origin, Dealt) and not each.replay]
    results = by_date(results, session.now.epoch)
    likely = intent.mode, mode.shown.origin.mode if mode.shown else DAILY, *(each.origin.mode for each in results[:1])
    chosen = next((each for each in likely if each in modes), modes[0])
    game = next((Daily.of(session.now.today, suits).game for suits in DAILIES if DAILIES[suits] == chosen), None)
    record = archive.statistics(chosen, session.now.today)
    before, after = (ShowStatistics(mode=modes[(modes.index(chosen) + step) % len(modes)]) for step in (-1, 1))
    previous = usable_if(len(modes) > 1, button("previous", pgettext("kind of solitaire", "Previous game"), before))
    onwards = usable_if(len(modes) > 1, button("next", pgettext("kind of solitaire", "Next game"), after))
    return _sheet(
        "figures",
        stepper(mode_name(chosen), previous, onwards),
        *progress(archive, game or GAMES[chosen], results),
        heading(_("Records")),
        _counts(record, is_daily=game is not None, is_calm=session.settings["calm"]),
        *(_bests(record) if record.won else ()),
    )


def _nothing_yet() -> list[Block]:
    to_come = (
        _("Whether you are getting better: your accuracy and your clean wins, beside your luck."),
        _("The mistakes that cost you most, with puzzles to practise them."),
        _("Your wins, medals and best scores."),
    )
    return [text(_("Finish a game, won or not, and this page will show:")), bullets(to_come)]


def _or_dash(value: float | None, written: Callable[[int], str] = number) -> str:
    return "–" if value is None else written(round(value))


def _counts(record: Tally, *, is_daily: bool, is_calm: bool) -> Block:
    streaks = (
        (_("Days won in a row") if is_daily else _("Wins in a row"), number(record.streak)),
        (_("Most in a row"), number(record.longest_streak)),
    )
    return figures(
        [
            (_("Played"), number(record.played)),
            (pgettext("games", "Won"), number(record.won)),
            # Rounded down, so that 100% means every game.
            (_("Win rate"), percent(100 * record.won // record.played / 100)),
            (_("Clean wins"), number(record.clean.won)),
            (_("Assisted"), number(record.assisted)),
            *(() if is_calm else streaks),
        ]
    )


def _bests(record: Tally) -> list[Block]:
    medals: list[Caption] = [
        {"badge": name, "late": False, "text": _("{medal}: {times}", medal=badge_name(name), times=number(count))}
        for name, count in zip(get_args(Medal), (record.gold, record.silver, record.bronze), strict=True)
    ]
    times = record.best_seconds, record.clean.best_seconds, record.seconds / record.won
    rows = [
        ["", _("Best"), _("Best clean"), _("Average win")],
        [_("Score"), *map(_or_dash, (record.best_score, record.clean.best_score, record.score / record.won))],
        [_("Time"), *(_or_dash(seconds, clock_text) for seconds in times)],
        [_("Moves"), *map(_or_dash, (record.fewest_moves, record.clean.fewest_moves, record.moves / record.won))],
    ]
    return [{"kind": "medals", "items": medals}, {"kind": "grid", "rows": rows}]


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
        return _sheet("history", text(_("Games that you finish will be listed here, to review, share or play again.")))
    last_words = crowd_warning() if session.archive.is_crowded else _("Choose a game to review it.")
    return _sheet("history", pager, *blocks, note(last_words))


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
