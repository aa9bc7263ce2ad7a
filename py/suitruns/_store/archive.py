"""The one door to what is stored. It takes and gives plain values, and knows nothing of the game on the table."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import reduce
from heapq import nlargest
from random import Random
from typing import Any

from .._engine.games import Game
from .._play.findings import Findings
from .._play.origin import DAILIES, Daily, Origin, OwnPosition
from .._play.saved_game import SavedGame
from .backup import Imported, copy_of, export_backup, held_by, plan_import
from .days import Days
from .entry import GameEntry, chronological, recency
from .figures import Figures
from .formats.fields import JsonRecord, checksum
from .formats.findings import write_findings
from .formats.notes import changes_to
from .formats.training import Training
from .games import has_number, has_result, is_final, place_in, place_of
from .kinds import NOTE, SEEN, TRAINING, kind_of
from .ledger import Ledger
from .old_age import CROWDED, is_unweighed
from .result import Result
from .small_records import SmallRecords
from .stamps import epoch_of
from .tab_games import TabGames
from .tally import Tally
from .texts import DAMAGED, Report, Texts, Write
from .upgrade import upgrade

# While a clock runs, the page writes its game's uid and its milliseconds here without asking Python.
_PARTING_CLOCK = "clock"
# Among the days of `Training`: those on which any date's daily was played to its end, and each of a date's puzzles.
DAILY_PLAYED, _PUZZLES_SOLVED = "daily", ("solved-0", "solved-1", "solved-2")


class Archive:
    def __init__(self, random: Random) -> None:
        # "saved", "full" or "blocked", as last heard from the page.
        self.state = "saved"
        self._random = random
        self._texts = Texts()
        self.records = SmallRecords(self._texts)
        self._ledger = Ledger(self._texts)
        self._games = self._ledger.games
        self._tab_games = TabGames(self._ledger, random)
        self._known_figures = Figures(self._ledger)
        self._known_streak: tuple[object, int] = None, 0
        self._writes: dict[str, list[Write]] = {}
        self._import: tuple[list[Write], Imported] | None = None
        self._told_of_newer = False
        # What the backup that was last read back holds. Nothing else may be cleared.
        self.backed_up: set[Hashable] | None = None

    @property
    def revision(self) -> tuple[int, int]:
        """Changes whenever a result or a small record may have."""
        return self._ledger.revision, self.records.revision

    @property
    def last_saved(self) -> int:
        """In milliseconds since 1970; 0 if no game has ever been."""
        return epoch_of(self._ledger.latest_stamp)

    @property
    def is_crowded(self) -> bool:
        """Whether old games will soon have to shed their moves."""
        return self._texts.size > CROWDED

    # The page's storage.

    def open(self, stored: Mapping[str, str | None]) -> None:
        """Take in all that the browser holds, at the start of a visit."""
        self._texts.absorb(stored)
        upgrade(self._texts)
        self._ledger.notice(list(self._texts))

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what other tabs have written. That of an older release waits for the next visit."""
        names = self._texts.absorb(changes)
        self._ledger.notice(names)
        self.records.notice(names)

    def take_writes(self) -> dict[str, list[Write]] | None:
        """For `write` in web/storage.js, which says what the parts mean."""
        self._set_damage_aside()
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
            self.absorb(dict(writes))
        return imported._replace(stored=trial)

    def take_reports(self) -> set[Report]:
        self._set_damage_aside()
        reports, self._texts.reports = self._texts.reports, set()
        if self._texts.newer and not self._told_of_newer:
            self._told_of_newer = True
            reports.add("newer")
        return reports

    def _set_damage_aside(self) -> None:
        """Left until last, because a copy needs room, which a full store has only after its upgrade."""
        if names := sorted(self._texts.damaged):
            for name in names:
                self._texts.write(name, None)
            self._ledger.notice(names)

    # One game.

    def new_uid(self) -> str:
        return f"{self._random.getrandbits(48):012x}"

    def save(self, game: SavedGame, epoch: int) -> None:
        """Takes a game that was left up again, and records a finished one's result. Par and grade may follow later."""
        origin, counts = game.origin, game.finished or game.told_lost
        replay = counts and isinstance(origin, Daily) and origin.day in self.tally(origin.mode).days_played
        self._tab_games.save(game, epoch, replay=replay)

    def leave(self, uid: str, epoch: int) -> None:
        """A practice game in progress counts as played, until it is saved again."""
        held = self._tab_games.held(uid)
        if held and held.game and held.game.in_progress and not isinstance(held.game.origin, Daily):
            self._tab_games.save(replace(held.game, uid=uid), epoch, leaving=True)

    def add_findings(self, uid: str, findings: Findings) -> None:
        """For a game that has a result, which stays as it is."""
        if (entry := self._tab_games.current(uid)) and entry.result:
            self._ledger.add(entry._replace(findings=write_findings(findings)))

    def add_facts(self, uid: str, **facts: Any) -> None:
        """Those that come after the moves, such as its par."""
        if entry := self._tab_games.current(uid):
            self._ledger.add(entry.knowing(**facts))

    def peek(self, uid: str) -> SavedGame | None:
        """For looking at a game, which changes nothing."""
        return self._tab_games.game(uid)

    def load(self, uid: str) -> SavedGame | None:
        """For putting a game on the table: its next save is taken to follow from this."""
        entry, game = self._tab_games.current(uid), self._tab_games.game(uid)
        if entry is None or game is None:
            return None
        self._tab_games.hold(uid, entry)
        owner, _, parting = self._texts.get(_PARTING_CLOCK, "").partition(" ")
        ran_on = owner == uid and parting.isdecimal() and len(parting) < 13 and not entry.final
        return replace(game, ms=max(game.ms, int(parting) if ran_on else 0))

    def changed(self, uid: str) -> bool:
        """Whether the game is no longer as this tab last loaded or saved it."""
        held, current = self._tab_games.held(uid), self._tab_games.current(uid)
        return held is not None and (current is None or current.game != held.game)

    def report_unsound(self, uid: str) -> None:
        """Keep a copy of a game whose moves do not replay."""
        if entry := self._tab_games.current(uid):
            self._texts.keep_copy(next(name for name, each in self._games.versions(entry.uid).items() if each is entry))

    # Finding games.

    def latest(self, own: str = "") -> str | None:
        """The game to open at the start: the tab's own, or else the last one saved and not left."""
        if self._tab_games.current(own):
            return own
        recent = [entry for entry in self._games.recent() if not entry.left]
        return self._last_saved(recent or (entry for entry in self._games.stowed() if not entry.left))

    def find(self, origin: Origin) -> str | None:
        """The latest unfinished game of this deal, or of this daily's date, leaving out those that were left."""
        return self._last_saved(self._going_on(place_of(origin).__eq__))

    def find_practice(self, game: Game) -> str | None:
        """The latest such game of any deal. A challenge that was not begun gives way to any deal since."""

        def wanted(place: str) -> bool:
            return place.startswith(f"{game.id}/")

        last = max((entry for entry in self._games.recent() if entry.origin.mode == game.id), key=recency, default=None)
        going_on = self._going_on(wanted)
        return self._last_saved(entry for entry in going_on if entry is last or (entry.game and entry.game.in_progress))

    def unfinished(self, *, at_hand: bool = False) -> list[SavedGame]:
        """The last saved first, and without their findings. Those at hand are the recent ones that were not left."""
        entries = (each for each in self._games.recent() if not each.left) if at_hand else self._games.every()
        games = ((each, each.game) for each in sorted(entries, key=recency, reverse=True))
        return [replace(game, uid=self._tab_games.uid_of(each)) for each, game in games if game and game.unfinished]

    def also_played(self, number: int, uid: str, *, long_ago: bool) -> set[Game]:
        """The games in which a deal number has been played, but for this attempt. `long_ago` reads every old result."""
        rows = (row for row in self._ledger.rows() if has_number(row, number)) if long_ago else ()
        others = (entry for entry in (*self._games.numbered(number), *rows) if not uid.startswith(entry.uid))
        return {entry.origin.game for entry in others if entry.result or (entry.game and entry.game.in_progress)}

    def count_unfinished(self) -> int:
        stowed = self._games.count_stowed(lambda label: not is_final(label))
        return stowed + sum(not entry.final and not entry.untouched for entry in self._games.recent())

    def unweighed(self) -> str | None:
        """A win that has no medal yet."""
        return self._last_saved(filter(is_unweighed, self._games.recent()))

    def _going_on(self, wanted: Callable[[str], bool]) -> list[GameEntry]:
        recent = [entry for entry in self._games.recent() if not (entry.left or entry.final or entry.untouched)]
        stowed = self._games.stowed(lambda label: wanted(place_in(label)))
        return [*(entry for entry in recent if wanted(place_of(entry.origin))), *stowed]

    def _last_saved(self, entries: Iterable[GameEntry]) -> str | None:
        entry = max(entries, key=recency, default=None)
        return self._tab_games.uid_of(entry) if entry else None

    # Results.

    def history(self) -> list[Result]:
        """Of the games that can still be loaded, newest first."""
        return self._results([*self._games.recent(), *self._games.stowed(has_result)])

    def finished(self) -> list[Result]:
        return [result for result in self.history() if not result.left]

    def latest_results(self, count: int) -> list[Result]:
        """The first few of `history`, cheaply enough to be asked after every move."""
        return self._results(nlargest(count, (each for each in self._games.recent() if each.result), key=chronological))

    def unstudied(self) -> Iterator[Result]:
        """Those that have moves and no findings, the recent ones first."""
        return (self._results([entry])[0] for entry in self._games.unstudied() if entry.game and entry.game.at)

    def result(self, uid: str) -> Result | None:
        entry = self._tab_games.current(uid)
        return entry.result._replace(uid=uid) if entry and entry.result else None

    def daily(self, day: date, mode: str) -> Result | None:
        """A date's result: its first finished attempt, or the best of several devices' first attempts."""
        entry = self._figures.daily(day, mode)
        if entry is None or entry.result is None:
            return None
        # Opening a finished game stores it anew, without changing its result.
        kept = (each for each in self._games.versions(entry.uid).values() if each.result == entry.result)
        return entry.result._replace(uid=self._last_saved(kept) or "")

    def statistics(self, mode: str, today: date) -> Tally:
        """The tally, with its streaks as they stand on that day."""
        return self._figures.statistics(mode, today)

    def tally(self, mode: str) -> Tally:
        """Its counts, bests and dates, which are cheap enough to be asked for after every move."""
        return self._figures.tally(mode)

    def practised(self) -> Days:
        """The dates on which a daily was played to its end, or whose three puzzles were solved."""
        done = (self.records.get(TRAINING) or Training()).days
        puzzles = reduce(Days.__and__, (done.get(name, Days()) for name in _PUZZLES_SOLVED))
        dailies = (self.tally(mode).days_on_time for mode in DAILIES.values())
        return reduce(Days.__or__, dailies, puzzles | done.get(DAILY_PLAYED, Days()))

    def days_practised(self, today: date) -> int:
        """In a row. Today breaks nothing, nor does a date whose daily or puzzles can still be finished."""

        def is_open(day: date) -> bool:
            has_puzzles = (today - day).days == 1 and (self.records.get(TRAINING) or Training()).began_puzzles(day)
            return day == today or has_puzzles or any(self._figures.is_begun(day, m, today) for m in DAILIES.values())

        if self._known_streak[0] != (self.revision, today):
            self._known_streak = (self.revision, today), self.practised().run_ending(today, is_open)
        return self._known_streak[1]

    def modes_played(self) -> set[str]:
        return set(self._figures.tallies)

    @property
    def _figures(self) -> Figures:
        if self._known_figures.revision != self._ledger.revision:
            self._known_figures = Figures(self._ledger)
        return self._known_figures

    def _results(self, entries: Iterable[GameEntry]) -> list[Result]:
        newest_first = sorted(entries, key=chronological, reverse=True)
        return [entry.result._replace(uid=self._tab_games.uid_of(entry)) for entry in newest_first if entry.result]

    # Marks and notes.

    def mark_solution_seen(self, origin: Origin) -> None:
        self.records.put(SEEN, True, _cards_of(origin))

    def solution_seen(self, origin: Origin) -> bool:
        return bool(self.records.get(SEEN, _cards_of(origin)))

    def note(self, name: str) -> JsonRecord:
        return {field: value for field, (_, value) in (self.records.get(NOTE, name) or {}).items()}

    def update_note(self, name: str, values: Mapping[str, Any], epoch: int) -> None:
        self.records.put(NOTE, changes_to(self.records.get(NOTE, name) or {}, values, epoch), name)

    # Backups, and making room.

    def export(self) -> str:
        return export_backup(self._texts, self._ledger)

    def begin_import(self, text: str, size: int) -> None:
        """Nothing changes until `hear` is told that the page has stored it all."""
        self._import = plan_import(self._texts, text, size)
        self._writes["trial"] = self._import[0]

    def read_back(self, text: str, size: int) -> None:
        self.backed_up = held_by(text, size)

    def clear_history(self, before: int, *, unfinished: bool = False) -> int:
        """Forget the practice games that were finished, or else last opened, before that time, and say how many."""

        def is_unwanted(entry: GameEntry) -> bool:
            is_unfinished = bool(entry.game and entry.game.unfinished)
            is_old = is_unfinished == unfinished and epoch_of(entry.touched if unfinished else entry.stamp) < before
            return is_old and not isinstance(entry.origin, Daily) and copy_of(entry) in safe

        waiting, safe = self._texts.take_writes(), self.backed_up or set()
        for name in [name for name in self._texts if kind_of(name) == DAMAGED and name in safe]:
            self._texts.write(name, None)
        count = self._ledger.forget(is_unwanted)
        clearing = self._texts.take_writes()
        self._writes |= {"first": clearing, "queued": [*waiting, *clearing]}
        return count


def _cards_of(origin: Origin) -> str:
    cards = f"own-{checksum(origin.text)}" if isinstance(origin, OwnPosition) else origin.number
    return f"{origin.game.id}:{cards}"
