"""Questions about results. Answers are kept until a result changes, so a move pays for none of them."""

from datetime import date
from functools import partial

from .._play.origin import DAILIES, OwnPosition
from .entry import GameEntry, chronological
from .formats.fields import LARGEST_NUMBER
from .games import place_in, place_of
from .ledger import Ledger
from .result import by_date, merit
from .stamps import ERA
from .tally import Tally
from .totals import daily_key

_DAY_MS = 86_400_000


class Figures:
    def __init__(self, ledger: Ledger) -> None:
        self.revision = ledger.revision
        self._ledger = ledger
        self._recent = [entry for entry in ledger.games.recent() if entry.result]
        self.tallies = ledger.totals.extended(self._recent, LARGEST_NUMBER).tallies
        self._statistics: dict[tuple[str, date], Tally] = {}
        self._dailies: dict[tuple[str, date], GameEntry | None] = {}
        self._stowed_by_month: dict[str, list[GameEntry]] = {}

    def tally(self, mode: str) -> Tally:
        return self.tallies.get(mode) or Tally()

    def statistics(self, mode: str, today: date) -> Tally:
        if mode in DAILIES.values():
            return self.tally(mode).by_days(today, partial(self.is_begun, mode=mode, today=today))
        if self._ledger.latest_stamp >= ERA and (mode, today) not in self._statistics:
            self._statistics[mode, today] = self._tally_by_date(mode, today)
        return self._statistics.get((mode, today)) or self.tally(mode)

    def _tally_by_date(self, mode: str, today: date) -> Tally:
        """The totals go by stamps. Once a clock has gone back, those no longer say which wins came in a row."""
        results = filter(None, (entry.result for entry in (*self._ledger.rows(), *self._ledger.games.every())))
        latest = ((today - date(1970, 1, 1)).days + 2) * _DAY_MS
        tally = Tally()
        for result in by_date(results, latest)[::-1]:
            if result.origin.mode == mode and not isinstance(result.origin, OwnPosition):
                tally.add(result, stands=True)
        return tally

    def is_begun(self, day: date, mode: str, today: date) -> bool:
        """Whether that date's daily was begun on time, and is unfinished. A dead end is given up after a day."""
        games = self._ledger.games
        stowed = games.stowed(lambda label: place_in(label) == f"{mode}/{day}")
        begun = (each.game for each in (*games.recent(), *stowed) if each.game and each.game.in_progress)
        alive = (game for game in begun if not game.at_dead_end or (today - day).days <= 1)
        return any(place_of(game.origin) == f"{mode}/{day}" and not game.late for game in alive)

    def daily(self, day: date, mode: str) -> GameEntry | None:
        if day in self.tally(mode).days_played and (mode, day) not in self._dailies:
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
        if (month := f'"day":"{day.isoformat()[:7]}') not in self._stowed_by_month:
            self._stowed_by_month[month] = ledger.games.stowed_with(month)
        return [*self._stowed_by_month[month], *rows]
