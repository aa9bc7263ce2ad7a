"""Questions about results. Answers are kept until a result changes, so a move pays for none of them."""

from datetime import date
from functools import cached_property

from .entry import GameEntry, chronological
from .formats.fields import LARGEST_NUMBER
from .games import is_final
from .ledger import Ledger, grouped
from .result import merit
from .tally import Statistics, Tally
from .totals import daily_key


class Figures:
    def __init__(self, ledger: Ledger) -> None:
        self.revision = ledger.revision
        self._ledger = ledger
        self._recent = [entry for entry in ledger.games.recent() if entry.result]
        self.tallies = ledger.totals.extended(self._recent, LARGEST_NUMBER).tallies
        self._statistics: dict[tuple[str, date], Statistics] = {}
        self._dailies: dict[tuple[str, date], GameEntry | None] = {}

    def statistics(self, mode: str, today: date) -> Statistics:
        if (mode, today) not in self._statistics:
            self._statistics[mode, today] = self.tallies.get(mode, Tally()).statistics(today)
        return self._statistics[mode, today]

    def streak_to(self, day: date, mode: str) -> int:
        return self.tallies.get(mode, Tally()).overall.days.run_ending(day)

    def is_played(self, day: date, mode: str) -> bool:
        return mode in self.tallies and day in self.tallies[mode].days_played

    def daily(self, day: date, mode: str) -> GameEntry | None:
        if self.is_played(day, mode) and (mode, day) not in self._dailies:
            entries = (*self._recent, *self._older(day, mode))
            firsts = [
                (merit(entry.result), entry)
                for entry in sorted(entries, key=chronological)
                if entry.result and not entry.replay and daily_key(entry.result) == (mode, day)
            ]
            # There is none only if its text has just been found to be damaged.
            self._dailies[mode, day] = max(firsts, key=lambda first: first[0])[1] if firsts else None
        return self._dailies.get((mode, day))

    def _older(self, day: date, mode: str) -> list[GameEntry]:
        """Where that date's attempts may lie, if they are in the totals."""
        ledger = self._ledger
        if day not in ledger.totals.tallies.get(mode, Tally()).days_played:
            return []
        rows = (row for page in ledger.pages.read().values() for row in page.dailies_of(day))
        return [*self._stowed_dailies.get((mode, day), ()), *rows]

    @cached_property
    def _stowed_dailies(self) -> dict[object, list[GameEntry]]:
        return grouped(self._ledger.games.stowed(is_final), lambda entry: entry.result and daily_key(entry.result))
