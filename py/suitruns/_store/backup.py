"""Everything that a player has stored, as one file."""

import json
from typing import NamedTuple

from .._engine.errors import InputError
from .._language import phrase
from . import format1
from .entry import Entry, chronological
from .ledger import Ledger
from .limits import shelf_of
from .notes import NOTE, Notes, parse_note
from .pages import PAST, parse_page
from .plays import PLAY, format_play, parse_play
from .records import DAMAGE, FORMAT, JsonRecord, NewerFormatError, check_version, checked, decode, parse_json
from .rows import format_row, parse_row
from .texts import PREFIX, Texts, Write, kind_of

# The largest storage that a browser gives, filled with whatever takes most room in a file, comes to about half of this.
MAX_BACKUP_BYTES = 64_000_000
SEEN = "seen"
_MARK = "suitruns-backup"
_PARSERS = {PLAY: parse_play, **format1.PARSERS}


class Imported(NamedTuple):
    stored: bool
    # Games and results that were not here, and records that could not be read.
    added: int
    skipped: int


def export_backup(texts: Texts, ledger: Ledger) -> str:
    as_they_are = [name for name in texts if kind_of(name) in (NOTE, SEEN, "damaged") or name in texts.newer]
    games = [format_play(entry) for entry in ledger.plays() if shelf_of(entry) != "untouched"]
    backup = {
        "format": _MARK,
        "v": FORMAT,
        "texts": dict(sorted([*games, *((name, texts[name]) for name in as_they_are)])),
        "results": [format_row(row) for row in sorted(ledger.rows(), key=chronological)],
    }
    return json.dumps(backup, indent=0)


def plan_import(stored: Texts, text: str, size: int) -> tuple[list[Write], Imported]:
    """The writes that would add a backup to what is stored. They are worked out on a copy."""
    backup = _opened(text, size)
    texts = Texts()
    names = texts.absorb({PREFIX + name: text for name, text in stored.items()})
    ledger, notes = Ledger(texts), Notes(texts)
    ledger.notice(names)
    notes.notice(names)
    arrivals, skipped = [], 0
    for name, record in backup["texts"].items():
        try:
            arrivals += _take(name, checked(record, str), texts, notes)
        except DAMAGE:
            skipped += 1
    for line in backup["results"]:
        try:
            arrivals.append(parse_row(checked(line, str)))
        except DAMAGE:
            skipped += 1
    before = _contents([*ledger.rows(), *ledger.plays()])
    added = _contents(ledger.rebuild(arrivals)) - before
    return texts.take_writes(), Imported(stored=True, added=len(added), skipped=skipped)


def _opened(text: str, size: int) -> JsonRecord:
    if size > MAX_BACKUP_BYTES:
        raise InputError(phrase("that file is too large to be a Suit Runs backup"))
    try:
        backup = parse_json(text)
        if backup["format"] == _MARK:
            check_version(backup["v"])
            return {"texts": checked(backup["texts"], dict), "results": checked(backup.get("results", []), list)}
    except NewerFormatError:
        raise InputError(phrase("that backup is from a newer release of Suit Runs")) from None
    except DAMAGE:
        if _MARK in text[:100]:
            raise InputError(phrase("that backup is damaged or incomplete, and cannot be read")) from None
    raise InputError(phrase("that file is not a Suit Runs backup"))


def _take(name: str, text: str, texts: Texts, notes: Notes) -> list[Entry]:
    """Returns the games and results in a text, and stores anything else."""
    kind = kind_of(name)
    try:
        if kind in _PARSERS:
            return [_PARSERS[kind](name, text)]
        if kind == PAST:
            return list(parse_page(name, text).rows())
        if kind == NOTE:
            notes.merge(name, parse_note(name, text))
            return []
        if kind == format1.SETTINGS:
            notes.update(kind, format1.parse_old_settings(name, text), 0)
            return []
        if kind == SEEN:
            decode(text)
        elif kind != "damaged":
            raise ValueError("no such kind")
    except NewerFormatError:
        pass
    if name not in texts:
        texts.write(name, text)
    return []


def _contents(entries: list[Entry]) -> set[object]:
    played = (entry for entry in entries if entry.result or shelf_of(entry) != "untouched")
    return {(entry.uid, entry.lineage if entry.lineage.traced else entry.when, entry.final) for entry in played}
