"""What becomes of old games. All but the latest are stowed, and in the end a finished one keeps only its result."""

from collections.abc import Iterable
from typing import TypeAlias

from .entry import GameEntry, chronological, recency
from .formats.findings import read_findings

KEPT_FINISHED = 200
LIMITS = {"recent": 40, "finished": KEPT_FINISHED, "untouched": 10}
# An entry, and what it becomes.
Aged: TypeAlias = tuple[GameEntry, GameEntry]


def is_unweighed(entry: GameEntry) -> bool:
    return entry.game is not None and entry.game.state == "won" and not entry.game.par


def aged(entries: Iterable[GameEntry]) -> list[Aged]:
    """A win waits for its medal."""
    games = [entry for entry in entries if entry.game and not entry.untouched]
    finished = sorted((entry for entry in games if entry.final and entry.result), key=chronological)
    changes = {id(entry): (entry, entry.as_row()) for entry in finished[: -LIMITS["finished"]]}
    recent = sorted((entry for entry in games if not entry.stowed and id(entry) not in changes), key=recency)
    changes |= {id(entry): (entry, _stowed(entry)) for entry in recent[: -LIMITS["recent"]]}
    return [change for change in changes.values() if not is_unweighed(change[0])]


def _stowed(entry: GameEntry) -> GameEntry:
    """Unfinished games have no limit, so they lose what can be worked out again: proofs, and a first review."""
    findings = None if entry.final else read_findings(entry.findings)
    kept = "" if findings and findings.proof.looks <= 1 else entry.findings
    return entry.knowing(proofs={})._replace(findings=kept, stowed=True)


def spare(entries: Iterable[GameEntry]) -> list[GameEntry]:
    """The deals that were looked at and passed over, but for the latest few."""
    return sorted((entry for entry in entries if entry.untouched), key=recency)[: -LIMITS["untouched"]]
