"""Every game and result, kept merged, aged and counted, whatever other tabs have written."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from .._play.score import move_limits
from .entry import GameEntry, chronological, recency
from .formats.fields import DAMAGE, Fields, checksum
from .formats.pages import period_of
from .games import Games, is_final
from .kinds import PAST, PLAY, STOWED, TOTALS, kind_of
from .old_age import LIMITS, Aged, aged, excess
from .result_pages import ResultPages
from .texts import Texts
from .totals import NO_TOTALS
from .union import merged

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
# Each version has its own, or the tabs of two releases would overwrite each other's for ever.
_TOTALS = f"{TOTALS.name}:{TOTALS.version}"


def grouped(values: Iterable[_Value], key: Callable[[_Value], _Key]) -> dict[_Key, list[_Value]]:
    groups: dict[_Key, list[_Value]] = {}
    for value in values:
        groups.setdefault(key(value), []).append(value)
    return groups


def _by_uid(entries: Iterable[GameEntry]) -> dict[str, list[GameEntry]]:
    return grouped(entries, lambda entry: entry.uid)


class Ledger:
    def __init__(self, texts: Texts) -> None:
        self.games = Games(texts)
        self.pages = ResultPages(texts)
        self.totals = NO_TOTALS
        # Goes up whenever a result may have changed, which a move does not do.
        self.revision = 0
        self._texts = texts

    @property
    def latest_stamp(self) -> int:
        return max([0, self.totals.until, *(max(entry.touched, entry.stamp) for entry in self.games.recent())])

    def rows(self) -> list[GameEntry]:
        return [row for rows in self.pages.rows().values() for row in rows]

    def notice(self, names: Iterable[str]) -> None:
        """Read texts that have changed from outside."""
        by_kind = grouped(names, kind_of)
        changed = self.games.notice([*by_kind.get(PLAY.name, ()), *by_kind.get(STOWED.name, ())])
        salvaged = self.pages.notice(by_kind.get(PAST.name, ()))
        if recounted := _TOTALS in by_kind.get(TOTALS.name, ()):
            self._notice_totals()
        if salvaged:
            self.rebuild(salvaged)
        elif changed or PAST.name in by_kind or recounted:
            self._settle()

    def add(self, entry: GameEntry) -> None:
        if self.games.add(entry):
            self._settle()

    def sweep(self) -> None:
        """Only a new deal does this, so tabs that each store their own untouched game again cannot chase each other."""
        passed_over = sorted((entry for entry in self.games.recent() if entry.untouched), key=recency)
        for entry in passed_over[: -LIMITS["untouched"]]:
            self.games.keep(entry.uid, [each for each in self.games.versions(entry.uid).values() if each is not entry])

    def rebuild(self, arrivals: Iterable[GameEntry] = ()) -> list[GameEntry]:
        """Merge and count everything afresh, and return it."""
        pages, games = self.pages.rows(), self.games.every()
        everything = [*(row for rows in pages.values() for row in rows), *games, *arrivals]
        entries = [entry for versions in _by_uid(everything).values() for entry in merged(versions)]
        self.totals = NO_TOTALS
        return self._store(entries, aged(entries, excess(self._texts)), pages, games)

    def forget(self, unwanted: Callable[[GameEntry], bool]) -> int:
        """Each write frees more room than the next needs, so that this works in a full store."""
        self._texts.write(_TOTALS, None)
        count = 0
        for uid, versions in _by_uid(self.games.every()).items():
            count += sum(map(unwanted, versions))
            self.games.keep(uid, [entry for entry in versions if not unwanted(entry)])
        for name, rows in self.pages.rows().items():
            kept = [row for row in rows if not unwanted(row)]
            count += len(rows) - len(kept)
            if kept != rows:
                if kept:
                    self.pages.write(kept)
                self.pages.remove(name)
        self.rebuild()
        return count

    def _notice_totals(self) -> None:
        """They can be counted again, so damage to them is no loss."""
        self.totals = NO_TOTALS
        with suppress(*DAMAGE):
            self.totals = TOTALS.read(Fields(_TOTALS, self._texts[_TOTALS]))

    def _fingerprint(self, until: int) -> str:
        """Covers the games that were begun in time to have a row too, so that such a pair is always noticed."""
        parts = sorted([*self.pages.by_name, *self.games.outline(until)])
        return checksum(f"{' '.join(parts)} {move_limits(1000)}") if parts else ""

    def _settle(self) -> None:
        recent, totals = self.games.recent(), self.totals
        self.revision += 1
        if totals.fingerprint != self._fingerprint(totals.until) or totals.is_contested_by(recent):
            self.rebuild()
        elif changes := self._due_to_age(recent):
            uids = {entry.uid for entry, _ in changes} | {entry.uid for entry in recent}
            games = [entry for uid in sorted(uids) for entry in self.games.versions(uid).values()]
            pages = self.pages.rows(period_of(older) for _, older in changes if not older.game)
            self._store([*(row for rows in pages.values() for row in rows), *games], changes, pages, games)

    def _due_to_age(self, recent: list[GameEntry]) -> list[Aged]:
        """The stowed games are read only if some of them may have to shed their moves."""
        to_shed = excess(self._texts)
        finished = self.games.count_stowed(is_final) + sum(entry.final for entry in recent) if to_shed else 0
        return aged([*recent, *(self.games.stowed(is_final) if finished > LIMITS["finished"] else ())], to_shed)

    def _store(
        self,
        entries: list[GameEntry],
        changes: list[Aged],
        pages: Mapping[str, list[GameEntry]],
        games: list[GameEntry],
    ) -> list[GameEntry]:
        """Age these entries, store them in place of those pages and games, and add them to the totals.

        What moves between a page and a game is written even if it seems to be there: another tab may have removed it.
        """
        becomes = {id(entry): older for entry, older in changes}
        entries = [becomes.get(id(entry), entry) for entry in entries]
        had_moves, wanted = _by_uid(games), _by_uid(entry for entry in entries if entry.game)
        rows = sorted((entry for entry in entries if not entry.game), key=chronological)
        as_stored, kept = {rows[0]: name for name, rows in pages.items() if rows}, set()
        for page in grouped(rows, period_of).values():
            name = as_stored.get(page[0], "")
            settled = pages.get(name) == page and not any(row.uid in had_moves for row in page)
            kept.add(name if settled else self.pages.write(page))
        unpaged = {row.uid for name in pages.keys() - kept for row in pages[name]}
        for uid in sorted(wanted.keys() | had_moves.keys()):
            self.games.keep(uid, wanted.get(uid, []), afresh=uid in unpaged)
        for name in sorted(pages.keys() - kept):
            self.pages.remove(name)
        self._count(entries)
        return entries

    def _count(self, entries: list[GameEntry]) -> None:
        old = (max(entry.stamp, entry.touched, entry.begun) for entry in entries if entry.stowed or not entry.game)
        totals = self.totals.extended(entries, max(old, default=-1))
        self.totals = totals._replace(fingerprint=self._fingerprint(totals.until))
        self.revision += 1
        text = TOTALS.text(self.totals) if totals.until >= 0 else None
        if text != self._texts.get(_TOTALS):
            self._texts.write(_TOTALS, text)
