"""All that a player has stored, behind one door. docs/saves.md describes the format."""

from .archive import PARTING_CLOCK, Archive
from .backup import MAX_BACKUP_BYTES, Imported
from .limits import KEPT_FINISHED
from .result import Result
from .tally import Statistics

__all__ = ["KEPT_FINISHED", "MAX_BACKUP_BYTES", "PARTING_CLOCK", "Archive", "Imported", "Result", "Statistics"]
