"""Two questions about one kind of game: am I getting better, and what costs me most?"""

from collections import Counter
from collections.abc import Callable, Sequence

from suitruns._coach.judge.principles import PRINCIPLES, principle_name
from suitruns._engine.games import Game
from suitruns._language import _, ngettext, number, percent, translated
from suitruns._play.findings import CERTAIN, Findings
from suitruns._store import Archive, Result

from ...parts.widgets import button, buttons, heading, note, with_detail
from ...protocol.dialogs import Block
from ...protocol.records import Curve
from ...protocol.training import NextPuzzle

_MOST_GAMES, _FEWEST_FOR_A_CURVE = 100, 6
_GAMES_FOR_HABITS, _HABITS_SHOWN = 30, 3
# A game of a few moves is too easy to play without fault.
_FEWEST_MOVES = 10
# A curve's height stands for at least so much, so that a small change looks small.
_LEAST_SPAN = 0.25


def progress(archive: Archive, game: Game, newest_first: Sequence[Result]) -> list[Block]:
    results = [each for each in newest_first if each.origin.game.id == game.id][:_MOST_GAMES][::-1]
    if not results:
        return []
    studied = [(each, saved.findings) for each in results if (saved := archive.peek(each.uid)) and saved.findings]
    accuracies = [each.accuracy / 100 for each in results if each.accuracy is not None and each.moves >= _FEWEST_MOVES]
    clean_wins = [float(each.won and each.clean) for each in results if each.clean is not None]
    luck = [found.luck / CERTAIN for each, found in studied if each.clean and found.luck is not None]
    curves = [
        _curve(_("Accuracy"), accuracies, lambda share: number(100 * share)),
        _curve(_("Clean wins"), clean_wins, percent),
        _curve(_("Luck"), luck, _signed),
    ]
    return [
        heading(_("Am I getting better?")),
        {"kind": "curves", "curves": curves},
        note(" ".join(_footing(game, len(results), len(results) - len(studied)))),
        *_habits([found for _each, found in studied[-_GAMES_FOR_HABITS:]]),
    ]


def _signed(share: float) -> str:
    points = round(100 * share)
    return ("+" if points > 0 else "−" if points else "") + percent(abs(points) / 100)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _curve(name: str, values: list[float], written: Callable[[float], str]) -> Curve:
    """One value for each game, oldest first. The figure is of the later half, and each point of a quarter."""
    count = len(values)
    if count < _FEWEST_FOR_A_CURVE:
        detail = ngettext("{count} game", "{count} games", count)
        value = written(_mean(values)) if values else "–"
        return {"name": name, "value": value, "detail": detail, "points": [], "level": 0}
    half, window = count - count // 2, max(3, count // 4)
    before = _mean(values[:-half])
    means = [_mean(values[start : start + window]) for start in range(count - window + 1)]
    low, high = min(*means, before), max(*means, before)
    span = max(high - low, _LEAST_SPAN)
    level, *points = (round(0.5 + (mean - (low + high) / 2) / span, 3) for mean in (before, *means))
    was = written(before)
    detail = ngettext("Last {count} game; before: {was}", "Last {count} games; before: {was}", half, was=was)
    return {"name": name, "value": written(_mean(values[-half:])), "detail": detail, "points": points, "level": level}


def _footing(game: Game, games: int, unstudied: int) -> list[str]:
    """What the figures rest on, and what they mean."""
    name = translated(game.name)
    sentences = [ngettext("From {count} game of {game}.", "From {count} games of {game}.", games, game=name)]
    if unstudied:
        sentences.append(ngettext("{count} is still to be studied.", "{count} are still to be studied.", unstudied))
    if games < _FEWEST_FOR_A_CURVE:
        lacking = _FEWEST_FOR_A_CURVE - games
        sentences.append(ngettext("A trend needs {count} more game.", "A trend needs {count} more games.", lacking))
    sentences.append(_("A clean win is made without knowing a hidden card."))
    sentences.append(_("Luck is what new cards did to your chance in an average clean game."))
    return sentences


def _habits(studied: Sequence[Findings]) -> list[Block]:
    costs, times = Counter[str](), Counter[str]()
    for mistake in (mistake for findings in studied for mistake in findings.mistakes):
        if mistake.principle in PRINCIPLES:
            costs[mistake.principle] += mistake.cost
            times[mistake.principle] += 1
    rows = []
    for habit, _cost in costs.most_common(_HABITS_SHOWN):
        label = _("Practise: {habit}", habit=principle_name(habit))
        detail = ngettext("{count} mistake in your latest games", "{count} mistakes in your latest games", times[habit])
        rows.append(with_detail(button(f"practise-{habit}", label, NextPuzzle(series="practice", habit=habit)), detail))
    return [heading(_("What costs you most")), buttons(*rows, style="rows")] if rows else []
