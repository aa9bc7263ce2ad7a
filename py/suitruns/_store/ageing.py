"""What becomes of old games. A finished one keeps its result, and an unfinished one all that cannot be worked out."""

from collections.abc import Iterable

from .entry import Entry, chronological, recency
from .formats.findings import read_findings

KEPT_FINISHED = 200
LIMITS = {"finished": KEPT_FINISHED, "unfinished": 40, "untouched": 10}


def is_unweighed(entry: Entry) -> bool:
    return entry.game is not None and entry.game.state == "won" and not entry.game.par


def aged(entries: Iterable[Entry]) -> list[tuple[Entry, Entry]]:
    """Those that are no longer among the latest, each with what it becomes. A win waits for its medal."""
    recent = [entry for entry in entries if entry.game and not entry.stowed and not entry.untouched]
    finished = sorted((entry for entry in recent if entry.final and entry.result), key=chronological)
    unfinished = sorted((entry for entry in recent if not entry.final), key=recency)
    return [
        *((entry, entry.as_row()) for entry in finished[: -LIMITS["finished"]] if not is_unweighed(entry)),
        *((entry, _stowed(entry)) for entry in unfinished[: -LIMITS["unfinished"]]),
    ]


def _stowed(entry: Entry) -> Entry:
    """Its proofs go, and so does its review, unless the player had it look further."""
    findings = read_findings(entry.findings)
    kept = entry.findings if findings and findings.proof.looks > 1 else ""
    return entry.knowing(proofs={})._replace(findings=kept, stowed=True)


def spare(entries: Iterable[Entry]) -> list[Entry]:
    """The deals that were looked at and passed over, but for the latest few."""
    return sorted((entry for entry in entries if entry.untouched), key=recency)[: -LIMITS["untouched"]]
