"""The tallies of everything old, stored so that a start need unpack no page and read no stowed game."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from .._play.origin import Daily, OwnPosition
from .entry import GameEntry, chronological
from .result import Result, merit
from .tally import Tally


def daily_key(result: Result) -> tuple[str, date] | None:
    """The date that it may stand for. An attempt that can be taken up again stands for none."""
    return (result.origin.mode, result.origin.day) if isinstance(result.origin, Daily) and not result.left else None


def _counting(entries: Iterable[GameEntry]) -> list[Result]:
    """In order. Neither a replay of a daily nor a player's own position counts under any mode."""
    results = (entry.result for entry in sorted(entries, key=chronological))
    return [result for result in results if result and not result.replay and not isinstance(result.origin, OwnPosition)]


class Totals(NamedTuple):
    # Every result up to this stamp is counted, whether it is a row or still has its moves.
    until: int
    tallies: dict[str, Tally]
    # Of what they were counted from. If that has changed, they are counted again.
    fingerprint: str = ""

    def extended(self, entries: Iterable[GameEntry], until: int) -> "Totals":
        """With these results as far as that stamp, or further if that would part the first attempts at one daily."""
        results = _counting(entry for entry in entries if entry.stamp > self.until)
        rivals: dict[object, list[Result]] = {}
        for result in results:
            if key := daily_key(result):
                rivals.setdefault(key, []).append(result)
        for attempts in rivals.values():
            if attempts[0].stamp <= until:
                until = max(until, attempts[-1].stamp)
        tallies = {mode: replace(tally, clean=replace(tally.clean)) for mode, tally in self.tallies.items()}
        for result in results:
            if result.stamp > until:
                break
            mode, key = result.origin.mode, daily_key(result)
            stands = key is None or result is max(rivals[key], key=merit)
            tallies.setdefault(mode, Tally()).add(result, stands=stands)
        return Totals(max(self.until, until), tallies)

    def is_contested_by(self, entries: Iterable[GameEntry]) -> bool:
        """Whether one of these is a further first attempt at a daily that is counted already."""
        keys = filter(None, map(daily_key, _counting(entry for entry in entries if entry.stamp > self.until)))
        return any(mode in self.tallies and day in self.tallies[mode].days_played for mode, day in keys)


NO_TOTALS = Totals(-1, {})
