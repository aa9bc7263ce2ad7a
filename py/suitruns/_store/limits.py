"""How many games keep their moves. Beyond that a result stays as a row, and a game that has none is forgotten."""

from collections.abc import Iterable

from .._play.origin import Daily
from .entry import Entry

KEPT_FINISHED = 200
LIMITS = {"finished": KEPT_FINISHED, "left": 20, "daily": 60, "practice": 60, "untouched": 10}


def shelf_of(entry: Entry) -> str:
    assert entry.game
    if entry.game.finished:
        return "finished"
    if entry.left:
        return "left"
    if not entry.game.in_progress:
        return "untouched"
    # Format 1 set no limit on games in progress, so those that it stored have none.
    if not entry.lineage.traced:
        return "unlimited"
    return "daily" if isinstance(entry.game.origin, Daily) else "practice"


def beyond_limits(entries: Iterable[Entry]) -> list[Entry]:
    shelves: dict[str, list[Entry]] = {}
    for entry in entries:
        shelves.setdefault(shelf_of(entry), []).append(entry)
    beyond = []
    for shelf, limit in LIMITS.items():
        oldest_first = sorted(shelves.get(shelf, ()), key=lambda e: (e.when or e.touched, e.uid, e.lineage))
        beyond += oldest_first[:-limit]
    return beyond
