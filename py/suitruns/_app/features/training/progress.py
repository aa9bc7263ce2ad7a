"""One page for two questions: am I getting better, and what should I work on?"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from suitruns._coach.review.accuracy import FAIR_ACCURACY
from suitruns._coach.review.words import HABITS, habit_name
from suitruns._engine.games import GAMES
from suitruns._fair.win_rates import FAIR_WIN_RATES
from suitruns._language import _, ngettext, number, percent, translated
from suitruns._play.origin import Dealt
from suitruns._play.win_rates import WIN_RATES
from suitruns._store import KEPT_FINISHED, Archive, Result

from ...parts.paging import one_kind_of
from ...parts.widgets import buttons, figures, heading, note
from ...protocol.dialogs import Block, DialogView
from ...protocol.records import TrendBar
from ...protocol.training import NextPuzzle, ShowProgress
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import record
from .pages import page, row

# Steve Brown's four-suit games, with no undo: docs/fair-player.md.
_EXPERT_WINS = {"spider-4": 0.487}
_FEWEST_BARS, _MOST_BARS = 4, 12
_GAMES_FOR_HABITS, _HABITS_SHOWN = 30, 3


class _Measure(NamedTuple):
    title: str
    # From 0 to 1: one for each game, oldest first; and those of other players, by name.
    values: list[float]
    others: dict[str, float]
    written: Callable[[float], str]
    # The fewest games that a bar may stand for.
    to_a_bar: int


@panel(Mode, ShowProgress)
def progress(session: Session, _mode: Mode, intent: ShowProgress) -> DialogView:
    archive, training = session.archive, record.training(session.archive)
    latest = archive.history()[:KEPT_FINISHED]
    # A replay is of cards that the player knows.
    results = [each for each in latest if each.moves and isinstance(each.origin, Dealt) and not each.replay]
    counts = [
        (_("Puzzle rating"), number(training.rating.points) if training.rating.puzzles else "–"),
        (_("Puzzles solved"), number(len(training.solved))),
        (_("Days in a row"), number(record.days_in_a_row(archive, session.now.today))),
    ]
    if not results:
        return page("progress", figures(counts), note(_("Finish a game, and your figures will begin here.")))
    game = intent.game or results[0].origin.game.id
    of_game = [each for each in reversed(results) if each.origin.game.id == game]
    return page(
        "progress",
        figures(counts),
        *_habits(archive, latest[:_GAMES_FOR_HABITS]),
        _chooser(game, {game, *(each.origin.game.id for each in results)}),
        *_drawn(_accuracy(of_game)),
        *_drawn(_clean_wins(game, of_game)),
    )


def _habits(archive: Archive, results: Sequence[Result]) -> list[Block]:
    costs, times = Counter[str](), Counter[str]()
    for saved in (archive.peek(result.uid) for result in results):
        for mistake in saved.findings.mistakes if saved and saved.findings else ():
            if mistake.principle in HABITS:
                costs[mistake.principle] += mistake.cost
                times[mistake.principle] += 1
    rows = [
        row(
            f"practise-{habit}",
            _("Practise: {habit}", habit=habit_name(habit)),
            ngettext("{count} mistake in your latest games", "{count} mistakes in your latest games", times[habit]),
            NextPuzzle(series="practice", habit=habit),
        )
        for habit, _cost in costs.most_common(_HABITS_SHOWN)
    ]
    return [heading(_("What costs you most")), buttons(*rows, style="rows")] if rows else []


def _chooser(chosen: str, played: set[str]) -> Block:
    games = [game for game in GAMES if game in played]
    return one_kind_of(games, chosen, translated(GAMES[chosen].name), lambda game: ShowProgress(game=game))


def _accuracy(results: list[Result]) -> _Measure:
    values = [result.accuracy / 100 for result in results if result.accuracy is not None]
    return _Measure(_("Accuracy"), values, {_("Coach"): FAIR_ACCURACY / 100}, lambda share: number(100 * share), 2)


def _clean_wins(game: str, results: list[Result]) -> _Measure:
    others = {}
    if game in FAIR_WIN_RATES and game in WIN_RATES:
        # The player is dealt only what can be won, and the fair player was measured on every shuffle.
        fair, survey = FAIR_WIN_RATES[game], WIN_RATES[game]
        others[_("Coach")] = min(1, fair.won / fair.games * survey.deals / survey.winnable)
    if game in _EXPERT_WINS:
        others[_("Expert")] = _EXPERT_WINS[game]
    values = [float(result.won and result.clean) for result in results if result.clean is not None]
    return _Measure(_("Clean wins"), values, others, percent, 5)


def _drawn(measure: _Measure) -> list[Block]:
    title, values, others, written, to_a_bar = measure
    theirs = [(name, written(value)) for name, value in others.items()]
    if (lacking := _FEWEST_BARS * to_a_bar - len(values)) > 0:
        too_few = ngettext("A trend needs {count} more game.", "A trend needs {count} more games.", lacking)
        return [
            heading(title),
            figures([(_("You"), written(_mean(values)) if values else "–"), *theirs]),
            note(too_few),
        ]
    half = len(values) // 2
    yours = (_("You, earlier"), written(_mean(values[:half]))), (_("You, lately"), written(_mean(values[half:])))
    return [heading(title), figures([*yours, *theirs]), *_trend(measure)]


def _trend(measure: _Measure) -> list[Block]:
    title, values, others, written, to_a_bar = measure
    size = max(to_a_bar, ceil(len(values) / _MOST_BARS))
    means = [_mean(values[start : start + size]) for start in range(len(values) % size, len(values), size)]
    bars: list[TrendBar] = [{"height": mean, "badge": "won"} for mean in means]
    caption = ngettext("Each bar is {count} game, oldest first.", "Each bar is {count} games, oldest first.", size)
    lines = sorted(((height, name) for name, height in others.items()), reverse=True)
    description = f"{title}: {' · '.join(map(written, means))}"
    return [{"kind": "trend", "description": description, "bars": bars, "lines": lines}, note(caption)]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
