"""The one door to what is stored. It takes and gives plain values, and knows nothing of the game on the table."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from .._play.origin import Daily, Origin, OwnPosition
from .._play.saved_game import SavedGame
from .backup import SEEN, Imported, export_backup, plan_import
from .entry import Entry, chronological
from .figures import Figures
from .ledger import Ledger
from .notes import Notes
from .records import DAMAGE, JsonRecord, NewerFormatError, checksum, decode, encode
from .result import Result
from .shelf import Shelf
from .tally import Statistics
from .texts import PREFIX, Report, Texts, Write

# While a clock runs, the page writes its game's uid and its milliseconds here without asking Python.
PARTING_CLOCK = PREFIX + "clock"


class Archive:
    def __init__(self, random: Random) -> None:
        # "saved", "full" or "blocked", as last heard from the page.
        self.state = "saved"
        self._texts = Texts()
        self._ledger = Ledger(self._texts)
        self._notes = Notes(self._texts)
        self._shelf = Shelf(self._ledger, random)
        self._known_figures = Figures(self._ledger)
        self._writes: dict[str, list[Write]] = {}
        self._import: tuple[list[Write], Imported] | None = None
        self._told_of_newer = False

    # The page's storage.

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the browser holds: everything at the start, and then the keys that other tabs write."""
        names = self._texts.absorb(changes)
        self._ledger.notice(names)
        self._notes.notice(names)
        self._texts.set_damage_aside()

    def take_writes(self) -> dict[str, list[Write]] | None:
        """For `write` in web/storage.js, which says what the parts mean."""
        writes, self._writes = self._writes, {}
        if queued := self._texts.take_writes():
            writes["queued"] = [*writes.get("queued", ()), *queued]
        return writes or None

    def hear(self, state: str, trial: bool | None) -> Imported | None:
        """How the writes went. If they were an import's, it takes effect now or not at all."""
        self.state = state
        if trial is None or self._import is None:
            return None
        (writes, imported), self._import = self._import, None
        if trial:
            self.absorb({write.key: write.text for write in writes})
        return imported._replace(stored=trial)

    def take_reports(self) -> set[Report]:
        reports, self._texts.reports = self._texts.reports, set()
        if self._texts.newer and not self._told_of_newer:
            self._told_of_newer = True
            reports.add("newer")
        return reports

    # Games.

    def new_uid(self) -> str:
        return self._shelf.new_uid()

    def save(self, game: SavedGame, epoch: int) -> None:
        """Takes a game that was left up again, and records a finished one's result. Par and grade may follow later."""
        self._shelf.save(game, epoch)

    def leave(self, uid: str, epoch: int) -> None:
        """A practice game in progress counts as played, until it is saved again."""
        held = self._shelf.held(uid)
        if held and held.game and held.game.in_progress and not isinstance(held.game.origin, Daily):
            self._shelf.save(replace(held.game, uid=uid), epoch, leaving=True)

    def load(self, uid: str) -> SavedGame | None:
        """For putting a game on the table: its next save is taken to follow from this."""
        entry = self._shelf.current(uid)
        if entry is None or entry.game is None:
            return None
        self._shelf.hold(uid, entry)
        owner, _, parting = self._texts.get(PARTING_CLOCK.removeprefix(PREFIX), "").partition(" ")
        ran_on = owner == uid and parting.isdecimal() and len(parting) < 13 and not entry.final
        return replace(entry.game, uid=uid, ms=max(entry.game.ms, int(parting) if ran_on else 0))

    def peek(self, uid: str) -> SavedGame | None:
        """For looking at a game, which changes nothing."""
        entry = self._shelf.current(uid)
        return replace(entry.game, uid=uid) if entry and entry.game else None

    def changed(self, uid: str) -> bool:
        """Whether the game is no longer as this tab last loaded or saved it."""
        held, current = self._shelf.held(uid), self._shelf.current(uid)
        return held is not None and (current is None or current.game != held.game)

    def report_unsound(self, uid: str) -> None:
        """Keep a copy of a game whose moves do not replay."""
        if entry := self._shelf.current(uid):
            self._texts.keep_copy(
                next(name for name, each in self._ledger.versions(entry.uid).items() if each is entry)
            )

    def latest(self, own: str = "") -> str | None:
        """The game to open at the start: the tab's own, or else the last one saved."""
        if self._shelf.current(own):
            return own
        return next(map(self._shelf.uid_of, self._by_recency()), None)

    def unfinished(self) -> list[SavedGame]:
        return [self._shelf.game(entry) for entry in self._by_recency() if entry.game and entry.game.in_progress]

    def is_left(self, uid: str) -> bool:
        entry = self._shelf.current(uid)
        return entry is not None and entry.left

    def find(self, wanted: Callable[[Origin], bool]) -> str | None:
        """The latest game in progress of those wanted, leaving out those that the player has left."""
        for entry in self._by_recency():
            if not entry.result and entry.game and entry.game.in_progress and wanted(entry.game.origin) is True:
                return self._shelf.uid_of(entry)
        return None

    def _by_recency(self) -> list[Entry]:
        return sorted(self._ledger.plays(), key=lambda entry: (entry.touched, entry.uid), reverse=True)

    # Results.

    def finished(self) -> list[Result]:
        """Those that can still be loaded, newest first."""
        entries = [entry for entry in self._ledger.plays() if entry.result and entry.final]
        return [self._result(entry) for entry in sorted(entries, key=chronological, reverse=True)]

    def result(self, uid: str) -> Result | None:
        entry = self._shelf.current(uid)
        return self._result(entry) if entry and entry.result else None

    def daily(self, day: date, mode: str) -> Result | None:
        """A date's result: its first finished attempt."""
        entry = self._figures.first_attempt(day, mode)
        return self._result(entry) if entry else None

    def statistics(self, mode: str, today: date) -> Statistics:
        return self._figures.statistics(mode, today)

    def modes_played(self) -> set[str]:
        return set(self._figures.tallies)

    @property
    def _figures(self) -> Figures:
        if self._known_figures.revision != self._ledger.revision:
            self._known_figures = Figures(self._ledger)
        return self._known_figures

    def _result(self, entry: Entry) -> Result:
        assert entry.result
        origin = entry.result.origin
        first = self._figures.first_attempt(origin.day, origin.mode) if isinstance(origin, Daily) else None
        # Opening a finished game stores it anew, without changing its result.
        kept = (each for each in self._ledger.versions(entry.uid).values() if each.result == entry.result)
        uid = next(map(self._shelf.uid_of, kept), "")
        return entry.result._replace(replay=first is not None and chronological(first) != chronological(entry), uid=uid)

    # Small records. Marks and prepared deals are as in format 1, so that a tab of that release can share them.

    def mark_solution_seen(self, origin: Origin) -> None:
        self._texts.write(_seen_name(origin), encode({}, version=1))

    def solution_seen(self, origin: Origin) -> bool:
        return _seen_name(origin) in self._texts

    def note(self, name: str) -> JsonRecord:
        return self._notes.get(name)

    def update_note(self, name: str, fields: Mapping[str, Any], epoch: int) -> None:
        self._notes.update(name, fields, epoch)

    def prepared(self, game_id: str) -> JsonRecord | None:
        with suppress(NewerFormatError, *DAMAGE):
            return {name: value for name, value in decode(self._texts[f"next:{game_id}"]).items() if name != "v"}
        return None

    def keep_prepared(self, game_id: str, record: JsonRecord | None) -> None:
        self._texts.write(f"next:{game_id}", None if record is None else encode(record, version=1))

    # Backups.

    def export(self) -> str:
        return export_backup(self._texts, self._ledger)

    def begin_import(self, text: str, size: int) -> None:
        """Nothing changes until `hear` is told that the page has stored it all."""
        self._import = plan_import(self._texts, text, size)
        self._writes["trial"] = self._import[0]

    def clear_history(self, before: int) -> int:
        """Forget the results of practice games from before that time, and say how many. Dailies stay."""
        waiting = self._texts.take_writes()
        for name in [name for name in self._texts if name.startswith("damaged:")]:
            self._texts.write(name, None)
        count = self._ledger.forget(
            lambda entry: bool(entry.result and not isinstance(entry.result.origin, Daily) and entry.when < before)
        )
        clearing = self._texts.take_writes()
        self._writes |= {"first": clearing, "queued": [*waiting, *clearing]}
        return count


def _seen_name(origin: Origin) -> str:
    cards = f"own-{checksum(origin.text)}" if isinstance(origin, OwnPosition) else origin.number
    return f"{SEEN}:{origin.game.id}:{cards}"
