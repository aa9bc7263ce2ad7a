"""Questions about results. Answers are kept until a result changes, so a move pays for none of them."""

from datetime import date

from .._play.origin import Daily
from .entry import Entry, chronological
from .ledger import Ledger
from .records import LARGEST_NUMBER
from .tally import Statistics, Tally


class Figures:
    def __init__(self, ledger: Ledger) -> None:
        self.revision = ledger.revision
        self._pages = list(ledger.pages.values())
        results = [entry for entry in ledger.plays() if entry.result]
        self.tallies = ledger.totals.extended(results, LARGEST_NUMBER).tallies
        self._dailies = [entry for entry in results if entry.result and isinstance(entry.result.origin, Daily)]
        self._statistics: dict[tuple[str, date], Statistics] = {}
        self._first_attempts: dict[tuple[str, date], Entry] = {}

    def statistics(self, mode: str, today: date) -> Statistics:
        if (mode, today) not in self._statistics:
            self._statistics[mode, today] = self.tallies.get(mode, Tally()).statistics(today)
        return self._statistics[mode, today]

    def first_attempt(self, day: date, mode: str) -> Entry | None:
        if mode not in self.tallies or not self.tallies[mode].days_played.has(day.toordinal()):
            return None
        if (mode, day) not in self._first_attempts:
            attempts = [
                entry
                for entry in (*self._dailies, *(row for page in self._pages for row in page.dailies_of(day)))
                if entry.result
                and isinstance(daily := entry.result.origin, Daily)
                and (daily.day, daily.mode) == (day, mode)
            ]
            self._first_attempts[mode, day] = min(attempts, key=chronological)
        return self._first_attempts[mode, day]
