"""Every game and result, kept merged, within the limits and counted, whatever other tabs have written."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from . import format1
from .entry import Entry, chronological
from .limits import beyond_limits, shelf_of
from .merging import merged
from .pages import PAST, Page, format_page, parse_page, period_of, salvage
from .plays import PLAY, format_play, parse_play, uid_in
from .records import DAMAGE, NewerFormatError
from .texts import Texts, kind_of
from .totals import TOTALS, Totals, format_totals, parse_totals

Key = TypeVar("Key")
# Before a migration, this many results are shrunk where they lie, to make room for its first page.
_SHRUNK = 200


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], Key]) -> dict[Key, list[Entry]]:
    groups: dict[Key, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return groups


def _by_uid(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    return _grouped(entries, lambda entry: entry.uid)


class Ledger:
    def __init__(self, texts: Texts) -> None:
        self.pages: dict[str, Page] = {}
        self.totals = Totals()
        # Goes up whenever a result may have changed, which a move does not do.
        self.revision = 0
        self.latest_time = 0
        self._texts = texts
        # By uid, and then by name.
        self._plays: dict[str, dict[str, Entry]] = {}
        self._outlines: dict[str, object] = {}

    def versions(self, uid: str) -> dict[str, Entry]:
        return self._plays.get(uid, {})

    def plays(self) -> list[Entry]:
        return [entry for versions in self._plays.values() for entry in versions.values()]

    def rows(self) -> list[Entry]:
        return [row for page in self.pages.values() for row in page.rows()]

    def notice(self, names: Iterable[str]) -> None:
        """Read texts that have changed from outside."""
        uids, salvaged, old, past_changed = set(), [], {}, False
        for name in names:
            kind = kind_of(name)
            past_changed |= kind in (PAST, TOTALS)
            if kind == PLAY:
                uids.add(uid_in(name))
                self._notice_play(name)
            elif kind == PAST:
                salvaged += self._notice_page(name)
            elif kind == TOTALS:
                self._notice_totals()
            elif kind in format1.PARSERS and (entry := self._texts.read(name, format1.PARSERS[kind])):
                old[name] = entry
        if salvaged or any(entry.game is None for entry in old.values()):
            self.rebuild([*salvaged, *old.values()], old)
            return
        arrivals = _by_uid(old.values())
        changed = [self._merge(uid, arrivals.get(uid, [])) for uid in sorted(uids | arrivals.keys())]
        self._remove_old(old)
        if past_changed or any(changed):
            self._settle()

    def add(self, entry: Entry) -> None:
        if self._merge(entry.uid, [entry]):
            self._settle()

    def rebuild(self, arrivals: Iterable[Entry] = (), old: Mapping[str, Entry] = {}) -> list[Entry]:
        """Merge everything, and return it. `old` are the format 1 texts that some of the arrivals came from."""
        stored = {name: list(page.rows()) for name, page in self.pages.items()}
        everything = [*(row for rows in stored.values() for row in rows), *self.plays(), *arrivals]
        entries = [entry for versions in _by_uid(everything).values() for entry in merged(versions)]
        plays = [entry for entry in entries if entry.game]
        rows = [entry for entry in entries if not entry.game]
        self._rewrite(stored, rows, plays, old)
        self.totals = Totals()
        self._count([*rows, *plays])
        return [*rows, *plays]

    def forget(self, unwanted: Callable[[Entry], bool]) -> int:
        """Each write frees more room than the next needs, so that this works in a full store."""
        self._texts.write(TOTALS, None)
        count = 0
        for uid, versions in list(self._plays.items()):
            count += sum(map(unwanted, versions.values()))
            self._keep(uid, [entry for entry in versions.values() if not unwanted(entry)])
        for name, page in list(self.pages.items()):
            rows = list(page.rows())
            kept = [row for row in rows if not unwanted(row)]
            count += len(rows) - len(kept)
            if kept != rows:
                if kept:
                    self._write_page(kept)
                self._remove_page(name)
        self.rebuild()
        return count

    def _notice_play(self, name: str) -> None:
        versions = self._plays.setdefault(uid_in(name), {})
        versions.pop(name, None)
        if entry := self._texts.read(name, parse_play):
            versions[name] = entry

    def _notice_page(self, name: str) -> list[Entry]:
        self.pages.pop(name, None)
        if page := self._texts.read(name, parse_page):
            self.pages[name] = page
        elif name in self._texts and name not in self._texts.newer:
            return salvage(name, self._texts[name])
        return []

    def _notice_totals(self) -> None:
        """They can be counted again, so damage to them is no loss."""
        self.totals = Totals()
        with suppress(NewerFormatError, *DAMAGE):
            self.totals = parse_totals(TOTALS, self._texts[TOTALS])

    def _merge(self, uid: str, arrivals: list[Entry]) -> bool:
        """Says whether more has changed than a move changes."""
        outline = self._outlines.get(uid)
        self._keep(uid, merged([*self.versions(uid).values(), *arrivals]))
        return self._outlines.get(uid) != outline

    def _keep(self, uid: str, wanted: list[Entry], *, afresh: bool = False) -> None:
        stored = self._plays.pop(uid, {})
        kept = {name: entry for name, entry in stored.items() if entry in wanted and not afresh}
        for entry in wanted:
            self.latest_time = max(self.latest_time, entry.touched, entry.when)
            if entry not in kept.values():
                name, text = format_play(entry)
                self._texts.write(name, text)
                kept[name] = entry
        for name in sorted(stored.keys() - kept.keys()):
            self._texts.write(name, None)
        self._outlines.pop(uid, None)
        if kept:
            self._plays[uid] = kept
            self._outlines[uid] = [(shelf_of(entry), entry.result) for entry in wanted]

    def _settle(self) -> None:
        plays = self.plays()
        self.revision += 1
        if self.totals.fingerprint != self.totals.fingerprint_of(self.pages, plays):
            self.rebuild()
        elif beyond := beyond_limits(plays):
            periods = tuple(f"{PAST}:{period_of(entry)}:" for entry in beyond if entry.result)
            stored = {name: list(page.rows()) for name, page in self.pages.items() if name.startswith(periods)}
            rows = [row for rows in stored.values() for row in rows]
            self._rewrite(stored, rows, plays, {})
            self._count([*rows, *plays])

    def _rewrite(
        self, stored: Mapping[str, list[Entry]], rows: list[Entry], plays: list[Entry], old: Mapping[str, Entry]
    ) -> None:
        """Store these in place of those pages and of all plays. `rows` and `plays` are brought within the limits.

        What moves between a page and a play is written even if it seems to be there: another tab may have removed it.
        """
        for entry in beyond_limits(plays):
            plays.remove(entry)
            if entry.result:
                rows.append(entry.as_row())
        for name in [name for name, entry in old.items() if not entry.game][:_SHRUNK]:
            self._texts.write(name, format1.shrunk(old[name]), if_unchanged=True)
        sources: dict[str, list[str]] = {}
        for name, entry in old.items():
            sources.setdefault(entry.uid, []).append(name)
        rows.sort(key=chronological)
        wanted, last_rows = _by_uid(plays), {row.uid: row for row in rows}
        as_stored = {rows[0]: name for name, rows in stored.items() if rows}
        pages = set()
        for page in _grouped(rows, period_of).values():
            name = as_stored.get(page[0], "")
            settled = stored.get(name) == page and not any(row.uid in self._plays or row.uid in sources for row in page)
            pages.add(name if settled else self._write_page(page))
            for row in page:
                if row.uid in sources and row.uid not in wanted and row is last_rows[row.uid]:
                    self._remove_old(sources.pop(row.uid))
        unpaged = {row.uid for name in stored.keys() - pages for row in stored[name]}
        for uid in sorted(wanted.keys() | self._plays.keys()):
            self._keep(uid, wanted.get(uid, []), afresh=uid in unpaged)
            self._remove_old(sources.pop(uid, ()))
        self._remove_old([name for names in sources.values() for name in names])
        for name in sorted(stored.keys() - pages):
            self._remove_page(name)

    def _count(self, entries: list[Entry]) -> None:
        until = max((entry.when for entry in entries if not entry.game), default=-1)
        self.totals = self.totals.extended(entries, until)
        self.totals.fingerprint = self.totals.fingerprint_of(self.pages, self.plays())
        self.revision += 1
        text = format_totals(self.totals) if self.pages else None
        if text != self._texts.get(TOTALS):
            self._texts.write(TOTALS, text)

    def _write_page(self, rows: list[Entry]) -> str:
        name, text = format_page(rows)
        self._texts.write(name, text)
        self.pages[name] = Page(text)
        return name

    def _remove_page(self, name: str) -> None:
        self._texts.write(name, None)
        del self.pages[name]

    def _remove_old(self, names: Iterable[str]) -> None:
        for name in names:
            self._texts.write(name, None, if_unchanged=True)
