"""A mode's running figures, to which results are added from the oldest."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from .._play.origin import Daily
from .days import Days
from .result import Result

_ONE_DAY = timedelta(days=1)


@dataclass
class Wins:
    played: int = 0
    won: int = 0
    # Bests come from unassisted games only.
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None

    def credit(self, result: Result) -> None:
        if not result.assisted and (result.score or not result.left):
            self.best_score = max(self.best_score or 0, result.score)
        if result.won and not result.assisted:
            self.best_seconds = _least(self.best_seconds, result.seconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)


@dataclass
class Tally(Wins):
    # Of the games played since cleanness has been recorded, with only the clean wins counted as won.
    clean: Wins = field(default_factory=Wins)
    assisted: int = 0
    # Wins in a row.
    streak: int = 0
    longest_streak: int = 0
    # Sums over the wins.
    score: int = 0
    seconds: int = 0
    moves: int = 0
    gold: int = 0
    silver: int = 0
    bronze: int = 0
    # Of a daily: the dates that were finished; those that have any result on time; and those won on time.
    days_played: Days = field(default_factory=Days)
    days_on_time: Days = field(default_factory=Days)
    days_won: Days = field(default_factory=Days)

    def add(self, result: Result, *, stands: bool) -> None:
        """A first attempt at a daily that another device's has outdone is not counted, but keeps what it earned."""
        clean_win = result.won and bool(result.clean)
        self.credit(result)
        if clean_win:
            self.clean.credit(result)
        if isinstance(result.origin, Daily):
            self._add_day(result, result.origin.day)
        if not stands:
            return
        self.assisted += result.assisted
        self.played += 1
        self.streak = self.streak + 1 if result.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if result.clean is not None:
            self.clean.played += 1
            self.clean.won += clean_win
        if result.won:
            self.won += 1
            self.score += result.score
            self.seconds += result.seconds
            self.moves += result.moves
        if medal := result.medal:
            setattr(self, medal, getattr(self, medal) + 1)

    def _add_day(self, result: Result, day: date) -> None:
        if not result.left:
            self.days_played = self.days_played.plus(day)
        if not result.late:
            self.days_on_time = self.days_on_time.plus(day)
        if result.won and not result.late:
            self.days_won = self.days_won.plus(day)

    def by_days(self, today: date, is_begun: Callable[[date], bool]) -> "Tally":
        """With a daily's streaks. `is_begun` says whether a date's can still be won on time."""
        return replace(self, streak=self._daily_streak(today, is_begun), longest_streak=self.days_won.longest_run())

    def _daily_streak(self, today: date, is_begun: Callable[[date], bool]) -> int:
        """A date that can still be won on time breaks nothing. Tomorrow's can be played already."""
        played, tomorrow = self.days_played, today + _ONE_DAY
        latest = tomorrow if tomorrow in played else today
        return self.days_won.run_ending(latest, lambda day: day not in played and (day == today or is_begun(day)))


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)
