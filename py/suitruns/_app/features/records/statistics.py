"""The statistics of one game at a time."""

from collections.abc import Callable

from suitruns._engine.games import GAMES
from suitruns._language import _, ngettext, number, percent, pgettext
from suitruns._play.medals import medal
from suitruns._play.origin import DAILIES, DAILY, mode_name
from suitruns._play.speech import clock_text
from suitruns._store import Statistics, WinFigures

from ...parts.paging import one_kind_of
from ...parts.widgets import dialog, figures, heading, note
from ...protocol.dialogs import Block, DialogView
from ...protocol.records import Caption, ShowStatistics, TrendBar
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session
from .parts import badge_name, statistics_tabs

_PAR = 100
# The chart's top, in percent of par, is the longest win within these bounds.
_LOWEST_TOP, _HIGHEST_TOP = 180, 300


@panel(Mode, ShowStatistics)
def statistics(session: Session, mode: Mode, intent: ShowStatistics) -> DialogView:
    on_table = mode.shown.origin.mode if mode.shown else DAILY
    chosen = intent.mode or on_table
    record = session.archive.statistics(chosen, session.now.today)
    shown = dialog(
        "statistics",
        _("Statistics"),
        statistics_tabs(history=False),
        _chooser(chosen, session.archive.modes_played() | {on_table, chosen}),
        _counts(record),
        *(_details(record) if record.played else [note(_("Finish a game, and your figures will begin here."))]),
    )
    return {**shown, "size": "tall"}


def _chooser(chosen: str, played: set[str]) -> Block:
    modes = [mode for mode in (*DAILIES.values(), *GAMES) if mode in played]
    return one_kind_of(modes, chosen, mode_name(chosen), lambda mode: ShowStatistics(mode=mode))


def _percent(hundredths: int) -> str:
    return percent(hundredths / 100)


def _or_dash(value: float | None, written: Callable[[int], str] = number) -> str:
    return "–" if value is None else written(round(value))


def _rate(record: Statistics | WinFigures) -> str:
    """Rounded down, so that 100% means every game."""
    return _or_dash(100 * record.won // record.played if record.played else None, _percent)


def _counts(record: Statistics) -> Block:
    return figures(
        [
            (_("Played"), number(record.played)),
            (pgettext("games", "Won"), number(record.won)),
            (_("Win rate"), _rate(record)),
            (_("Streak"), number(record.streak)),
            (_("Longest streak"), number(record.longest_streak)),
            (_("Assisted"), number(record.assisted)),
        ]
    )


def _details(record: Statistics) -> list[Block]:
    medals: list[Caption] = [
        {"badge": name, "late": False, "text": _("{medal}: {times}", medal=badge_name(name), times=number(count))}
        for name, count in record.medals.items()
    ]
    rows = [
        ["", _("Best"), _("Average win")],
        [_("Score"), _or_dash(record.best_score), _or_dash(record.average_score)],
        [_("Time"), _or_dash(record.best_seconds, clock_text), _or_dash(record.average_seconds, clock_text)],
        [_("Moves"), _or_dash(record.fewest_moves), _or_dash(record.average_moves)],
    ]
    grid: Block = {"kind": "grid", "rows": rows}
    return [{"kind": "medals", "items": medals}, grid, *_against_par(record), *_clean_wins(record.clean)]


def _clean_wins(clean: WinFigures) -> list[Block]:
    if not clean.played:
        return []
    meaning = _("A game is clean until you undo a deal or a card that turned up, or take any help but a nudge.")
    counts = [
        (_("Win rate"), _rate(clean)),
        (_("Streak"), number(clean.streak)),
        (_("Longest streak"), number(clean.longest_streak)),
        (_("Your best score"), _or_dash(clean.best_score)),
        (_("Your fastest win"), _or_dash(clean.best_seconds, clock_text)),
        (_("Your fewest moves"), _or_dash(clean.fewest_moves)),
    ]
    title = _("Clean wins: {won} of {played}", won=number(clean.won), played=number(clean.played))
    return [heading(title), figures(counts), note(meaning)]


def _against_par(record: Statistics) -> list[Block]:
    if record.percent_of_par is None:
        return []
    top = min(max(_LOWEST_TOP, *record.trend), _HIGHEST_TOP)
    bars: list[TrendBar] = [{"height": min(1, win / top), "badge": medal(win, _PAR)} for win in record.trend]
    description = _("Moves beside the target, oldest win first: {wins}", wins=" · ".join(map(_percent, record.trend)))
    caption = ngettext(
        "Your last win. Shorter is better: you make {moves} moves where the target is 100.",
        "Your last {count} wins. Shorter is better: you make {moves} moves where the target is 100.",
        len(bars),
        moves=number(record.percent_of_par),
    )
    return [
        heading(_("Moves beside the target")),
        {"kind": "trend", "description": description, "bars": bars, "lines": [(_PAR / top, _("Target"))]},
        note(caption),
    ]
