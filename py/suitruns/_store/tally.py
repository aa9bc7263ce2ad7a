"""A mode's running figures, to which results are added in order of time."""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import NamedTuple, get_args

from .._play.medals import Medal
from .._play.origin import Daily
from .records import JsonRecord, checked
from .result import LEFT, Result

# How many wins are remembered with their par.
_TREND = 30
_DAYS_IN_BLOCK = 52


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


class Days(dict[int, int]):
    """A set of day numbers, as blocks of bits."""

    def has(self, day: int) -> bool:
        block, bit = divmod(day, _DAYS_IN_BLOCK)
        return bool(self.get(block, 0) >> bit & 1)

    def add(self, day: int) -> None:
        block, bit = divmod(day, _DAYS_IN_BLOCK)
        self[block] = self.get(block, 0) | 1 << bit

    def run_ending(self, day: int) -> int:
        length = 0
        while self.has(day - length):
            length += 1
        return length

    def longest_run(self) -> int:
        latest_first = sorted(self, reverse=True)
        bits = (f"{self[block]:0{_DAYS_IN_BLOCK}b}{'' if block - 1 in self else '0'}" for block in latest_first)
        return max(map(len, "".join(bits).split("0")))


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    assisted: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_score: int | None = None
    best_seconds: int | None = None
    fewest_moves: int | None = None
    # Sums over the wins, and then over those that have a par.
    score: int = 0
    seconds: int = 0
    moves: int = 0
    rated_moves: int = 0
    par: int = 0
    gold: int = 0
    silver: int = 0
    bronze: int = 0
    trend: list[int] = field(default_factory=list)
    # Of a daily: the dates that have a result, and those won on time.
    days_played: Days = field(default_factory=Days)
    days_kept: Days = field(default_factory=Days)

    def add(self, result: Result) -> None:
        if isinstance(result.origin, Daily):
            day = result.origin.day.toordinal()
            if self.days_played.has(day):
                return
            self.days_played.add(day)
            if result.won and not result.late:
                self.days_kept.add(day)
        self.played += 1
        self.assisted += result.assisted
        self.streak = self.streak + 1 if result.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if not result.assisted and (result.score or result.outcome != LEFT):
            self.best_score = max(self.best_score or 0, result.score)
        if result.won:
            self._add_win(result)

    def _add_win(self, result: Result) -> None:
        self.won += 1
        self.score += result.score
        self.seconds += result.seconds
        self.moves += result.moves
        if not result.assisted:
            self.best_seconds = _least(self.best_seconds, result.seconds)
            self.fewest_moves = _least(self.fewest_moves, result.moves)
        if result.par and (medal := result.medal):
            self.rated_moves += result.moves
            self.par += result.par
            setattr(self, medal, getattr(self, medal) + 1)
            # Rounded up, so that a percentage earns the medal that its moves did.
            self.trend = [*self.trend[1 - _TREND :], -(-100 * result.moves // result.par)]

    def copy(self) -> "Tally":
        return replace(self, days_played=Days(self.days_played), days_kept=Days(self.days_kept))

    def statistics(self, today: date) -> Statistics:
        daily = bool(self.days_played)
        return Statistics(
            self.played,
            self.won,
            self.assisted,
            self._daily_streak(today.toordinal()) if daily else self.streak,
            self.days_kept.longest_run() if daily else self.longest_streak,
            self.best_score,
            self.best_seconds,
            self.fewest_moves,
            average_score=self.score / self.won if self.won else None,
            average_seconds=self.seconds / self.won if self.won else None,
            average_moves=self.moves / self.won if self.won else None,
            medals={medal: getattr(self, medal) for medal in get_args(Medal)},
            percent_of_par=round(100 * self.rated_moves / self.par) if self.par else None,
            trend=tuple(self.trend),
        )

    def _daily_streak(self, today: int) -> int:
        """A date that is still to be played breaks nothing. Tomorrow's can be played already."""
        to_today = self.days_kept.run_ending(today if self.days_played.has(today) else today - 1)
        if not self.days_played.has(today + 1):
            return to_today
        if not self.days_kept.has(today + 1):
            return 0
        return to_today + 1 if self.days_played.has(today) else max(to_today, 1)


def _least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)


def parse_tally(record: JsonRecord) -> Tally:
    tally = Tally()
    for name in (each.name for each in fields(Tally)):
        value, default = record[name], getattr(tally, name)
        if isinstance(default, Days):
            default.update({int(block): checked(bits, int) for block, bits in checked(value, dict).items()})
        elif isinstance(default, list):
            default.extend(checked(percent, int) for percent in value)
        elif value != default:
            setattr(tally, name, checked(value, int))
    return tally
