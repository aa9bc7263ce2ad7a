"""The tallies of everything up to the newest row, stored so that a start need not unpack the pages."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .._play.medals import move_limits
from .._play.origin import Dealt
from .entry import Entry, chronological
from .records import checked, checksum, decode, encode
from .tally import Tally, parse_tally

TOTALS = "totals"


@dataclass
class Totals:
    # Every result up to this time is counted, whether it is a row or still has its moves.
    until: int = -1
    tallies: dict[str, Tally] = field(default_factory=dict)
    # Of what they were counted from. If that has changed, they are counted again.
    fingerprint: str = ""

    def extended(self, entries: Iterable[Entry], until: int) -> "Totals":
        """With those of these results that fall between the two times. A player's own positions count under no mode."""
        tallies = {mode: tally.copy() for mode, tally in self.tallies.items()}
        for entry in sorted(entries, key=chronological):
            if entry.result and self.until < entry.when <= until and isinstance(entry.result.origin, Dealt):
                mode = entry.result.origin.mode
                if mode not in tallies:
                    tallies[mode] = Tally()
                tallies[mode].add(entry.result)
        return Totals(max(self.until, until), tallies)

    def fingerprint_of(self, pages: Iterable[str], plays: Iterable[Entry]) -> str:
        """Covers the games that were begun in time to have a row too, so that such a pair is always noticed."""
        early = [self._counted(entry) for entry in plays if entry.begun <= self.until]
        parts = sorted([*pages, *early])
        return checksum(f"{parts} {move_limits(1000)}") if parts else ""

    def _counted(self, entry: Entry) -> str:
        result = entry.result
        if result is None or entry.when > self.until:
            return entry.uid
        return f"{entry.uid} {result.when} {result.outcome} {result.won and result.par}"


def format_totals(totals: Totals) -> str:
    return encode(vars(totals) | {"tallies": {mode: vars(tally) for mode, tally in totals.tallies.items()}})


def parse_totals(_name: str, text: str) -> Totals:
    record = decode(text)
    tallies = {mode: parse_tally(tally) for mode, tally in checked(record["tallies"], dict).items()}
    return Totals(checked(record["until"], int), tallies, checked(record["fingerprint"], str))
