"""A mode's running figures, to which results are added in the order of their stamps."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple, get_args

from .._play.medals import Medal
from .._play.origin import Daily
from .days import Days
from .result import Result

# How many wins are remembered with their par.
_TREND = 30
_ONE_DAY = timedelta(days=1)


class WinFigures(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    best_score: int | None
    best_seconds: int | None
    fewest_moves: int | None


class Statistics(NamedTuple):
    played: int
    won: int
    assisted: int
    streak: int
    longest_streak: int
    # Bests come from unassisted games only.
    best_score: int | None
    best_seconds: int | None
    fewest_moves: int | None
    # Averages are of wins.
    average_score: float | None
    average_seconds: float | None
    average_moves: float | None
    medals: dict[Medal, int]
    # Moves as a percentage of par: over every win that has a par, and in each of the latest, oldest first.
    percent_of_par: int | None
    trend: tuple[int, ...]
    # Of the games played since cleanness has been recorded, with only the clean wins counted as won.
    clean: WinFigures


@dataclass
class Wins:
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    # Of a daily: the dates won on time.
    days: Days = field(default_factory=Days)

    def count(self, *, won: bool) -> None:
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)

    def credit(self, result: Result) -> None:
        """The bests that it sets, and the day that it keeps."""
        if result.won and not result.late and isinstance(result.origin, Daily):
            self.days = self.days.plus(result.origin.day)
        if not result.assisted and (result.score or not result.left):
            self.best_score = max(self.best_score or 0, result.score)
        if result.won and not result.assisted:
            self.best_seconds = _least(self.best_seconds, result.seconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)

    def record(self, today: date, days_played: Days) -> WinFigures:
        streak = self._daily_streak(today, days_played) if days_played else self.streak
        longest = self.days.longest_run() if days_played else self.longest_streak
        return WinFigures(self.played, self.won, streak, longest, self.best_score, self.best_seconds, self.fewest_moves)

    def _daily_streak(self, today: date, played: Days) -> int:
        """A date that is still to be played breaks nothing. Tomorrow's can be played already."""
        to_today = self.days.run_ending(today if today in played else today - _ONE_DAY)
        if today + _ONE_DAY not in played:
            return to_today
        if today + _ONE_DAY not in self.days:
            return 0
        return to_today + 1 if today in played else max(to_today, 1)


@dataclass
class Tally:
    overall: Wins = field(default_factory=Wins)
    clean: Wins = field(default_factory=Wins)
    assisted: int = 0
    # Sums over the wins, and then over those that have a par.
    score: int = 0
    seconds: int = 0
    moves: int = 0
    rated_moves: int = 0
    par: int = 0
    gold: int = 0
    silver: int = 0
    bronze: int = 0
    trend: tuple[int, ...] = ()
    # Of a daily: the dates that have a result.
    days_played: Days = field(default_factory=Days)

    def add(self, result: Result, *, stands: bool) -> None:
        """A first attempt at a daily that another device's has outdone is not counted, but keeps what it earned."""
        clean_win = result.won and bool(result.clean)
        self.overall.credit(result)
        if clean_win:
            self.clean.credit(result)
        if not stands:
            return
        if isinstance(result.origin, Daily):
            self.days_played = self.days_played.plus(result.origin.day)
        self.assisted += result.assisted
        self.overall.count(won=result.won)
        if result.clean is not None:
            self.clean.count(won=clean_win)
        if result.won:
            self._add_win(result)

    def _add_win(self, result: Result) -> None:
        self.score += result.score
        self.seconds += result.seconds
        self.moves += result.moves
        if result.par and (medal := result.medal):
            self.rated_moves += result.moves
            self.par += result.par
            setattr(self, medal, getattr(self, medal) + 1)
            # Rounded up, so that a percentage earns the medal that its moves did.
            self.trend = (*self.trend[1 - _TREND :], -(-100 * result.moves // result.par))

    def copy(self) -> "Tally":
        return replace(self, overall=replace(self.overall), clean=replace(self.clean))

    def statistics(self, today: date) -> Statistics:
        won = self.overall.won
        return Statistics(
            **self.overall.record(today, self.days_played)._asdict(),
            assisted=self.assisted,
            average_score=self.score / won if won else None,
            average_seconds=self.seconds / won if won else None,
            average_moves=self.moves / won if won else None,
            medals={medal: getattr(self, medal) for medal in get_args(Medal)},
            percent_of_par=round(100 * self.rated_moves / self.par) if self.par else None,
            trend=self.trend,
            clean=self.clean.record(today, self.days_played),
        )


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)
