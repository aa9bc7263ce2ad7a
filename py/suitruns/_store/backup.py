"""Everything that a player has stored, as one file."""

import json
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from .._engine.errors import InputError
from .._language import phrase
from .entry import GameEntry, chronological
from .formats.fields import DAMAGE, JsonRecord, checked, parse_json
from .formats.rows import format_row, parse_row
from .games import read_entry
from .kinds import DRAFT, FOLLOWED, KINDS, PAST, PLAY, STOWED, is_backed_up, kind_of
from .ledger import Ledger
from .small_records import SmallRecords
from .texts import PREFIX, Texts, Write
from .upgrade import old_entries, replay_marker, upgrade_settings

# The largest storage that a browser gives, filled with whatever takes most room in a file, comes to about half of this.
MAX_BACKUP_BYTES = 64_000_000
_MARK, _VERSION = "suitruns-backup", 3


class Imported(NamedTuple):
    stored: bool
    # Games that were not here, and how many of those are unfinished.
    added: int
    unfinished: int
    # Games that were here, and had been played further.
    advanced: int
    # Records that could not be read.
    skipped: int
    # Whether it had a half-entered position or a followed game, where this device has another.
    left_out: bool


def export_backup(texts: Texts, ledger: Ledger) -> str:
    """The pages go as a line for each row, so that damage to the file costs as little as it can."""
    versions = (ledger.games.versions(entry.uid).items() for entry in ledger.games.recent())
    left_out = ledger.pages.read().keys() | {name for each in versions for name, entry in each if entry.untouched}
    backup = {
        "format": _MARK,
        "v": _VERSION,
        "texts": {name: texts[name] for name in sorted(texts) if is_backed_up(name) and name not in left_out},
        "results": [format_row(row) for row in sorted(ledger.rows(), key=chronological)],
    }
    return json.dumps(backup, indent=0)


def plan_import(stored: Texts, text: str, size: int) -> tuple[list[Write], Imported]:
    """The writes that would add a backup to what is stored. They are worked out on a copy."""
    backup = _opened(text, size)
    texts = Texts()
    ledger = Ledger(texts)
    ledger.notice(texts.absorb({PREFIX + name: text for name, text in stored.items()}))
    arrivals, skipped = _read(backup, texts)
    before = [*ledger.rows(), *ledger.games.every()]
    news = _news(before, ledger.rebuild(entry for entry in arrivals if not entry.untouched))
    singles = (kind.name for kind in (DRAFT, FOLLOWED) if kind.name in stored)
    left_out = any(backup["texts"].get(name, stored[name]) != stored[name] for name in singles)
    return texts.take_writes(), Imported(True, *news, skipped, left_out)


def held_by(text: str, size: int) -> set[Hashable]:
    """What a backup would bring back: the names of its texts, and each game as `copy_of` gives it."""
    backup = _opened(text, size)
    arrivals, _skipped = _read(backup, Texts())
    return {*backup["texts"], *map(copy_of, arrivals), *(copy_of(entry.as_row()) for entry in arrivals)}


def copy_of(entry: GameEntry) -> Hashable:
    """Leaves out what is worked out afterwards."""
    return entry.uid, entry.lineage, entry.final, bool(entry.game)


def _read(backup: JsonRecord, texts: Texts) -> tuple[list[GameEntry], int]:
    """Returns its games and results, and how many records are damaged. The rest goes into `texts`."""
    arriving = Texts()
    arriving.absorb({PREFIX + name: text for name, text in backup["texts"].items() if isinstance(text, str)})
    skipped = len(backup["texts"]) - len(arriving) + sum(not is_backed_up(name) for name in arriving)
    rows = [row for row in map(_row_in, backup["results"]) if row]
    upgrade_settings(arriving)
    old = old_entries(arriving)
    unmarked = [entry for entries in old.values() for entry in entries]
    if backup["v"] < _VERSION:
        unmarked, arrivals = unmarked + rows, []
    else:
        arrivals = list(rows)
    for name in filter(is_backed_up, sorted(arriving.keys() - old.keys() - arriving.damaged)):
        arrivals += _take(name, arriving, texts)
    if unmarked:
        arrivals += map(replay_marker(unmarked + arrivals), unmarked)
    return arrivals, skipped + len(arriving.damaged) + len(backup["results"]) - len(rows)


def _opened(text: str, size: int) -> JsonRecord:
    if size > MAX_BACKUP_BYTES:
        raise InputError(phrase("that file is too large to be a Suit Runs backup"))
    cause = phrase("that file is not a Suit Runs backup")
    try:
        backup = parse_json(text)
        if backup["format"] == _MARK and checked(backup["v"], int) > _VERSION:
            cause = phrase("that backup is from a newer version of Suit Runs")
        elif backup["format"] == _MARK:
            texts, results = checked(backup["texts"], dict), checked(backup.get("results", []), list)
            return {"v": backup["v"], "texts": texts, "results": results}
    except DAMAGE:
        if _MARK in text[:100]:
            cause = phrase("that backup is damaged or incomplete, and cannot be read")
    raise InputError(cause)


def _row_in(line: object) -> GameEntry | None:
    try:
        return parse_row(checked(line, str))
    except DAMAGE:
        return None


def _take(name: str, arriving: Texts, texts: Texts) -> list[GameEntry]:
    """Returns the games and results in a text, and stores anything else."""
    kind = KINDS.get(kind_of(name))
    if kind in (PLAY, STOWED) and (entry := read_entry(arriving, name)):
        return [entry]
    if kind is PAST and (page := arriving.read(PAST, name)):
        return arriving.guarded(name, lambda _name, _text: list(page[0].rows())) or []
    if kind and kind.merge and (record := arriving.read(kind, name)):
        SmallRecords(texts).merge(kind, name, *record)
    elif name not in arriving.damaged and name not in texts:
        texts.write(name, arriving[name])
    return []


def _news(before: list[GameEntry], after: list[GameEntry]) -> tuple[int, int, int]:
    """How many games were added, how many of those are unfinished, and how many others have gone further."""

    def point(entry: GameEntry) -> object:
        return entry.uid, entry.lineage if entry.lineage.traced else entry.stamp, entry.final

    were, are = ({point(entry): entry for entry in entries if not entry.untouched} for entries in (before, after))
    replaced = Counter(entry.uid for key, entry in were.items() if key not in are)
    added = unfinished = advanced = 0
    for entry in (entry for key, entry in are.items() if key not in were):
        if replaced[entry.uid]:
            replaced[entry.uid] -= 1
            advanced += 1
        else:
            added += 1
            unfinished += bool(entry.game) and not entry.final
    return added, unfinished, advanced
