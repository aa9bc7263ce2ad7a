"""All that a player has stored, behind one door. docs/saves.md describes the format."""

from .archive import DAILY_PLAYED, Archive
from .backup import MAX_BACKUP_BYTES, Imported
from .days import Days
from .formats.draft import Draft, Followed
from .formats.training import Bookmark, OwnPuzzle, Practice, Rating, Training
from .kinds import BOOKMARK, DRAFT, FOLLOWED, NEXT, OWN_PUZZLE, TRAINING
from .old_age import TOLD_OF_ROOM
from .result import Result, by_date
from .tally import Tally

__all__ = [
    "BOOKMARK",
    "DAILY_PLAYED",
    "DRAFT",
    "FOLLOWED",
    "MAX_BACKUP_BYTES",
    "NEXT",
    "OWN_PUZZLE",
    "TOLD_OF_ROOM",
    "TRAINING",
    "Archive",
    "Bookmark",
    "Days",
    "Draft",
    "Followed",
    "Imported",
    "OwnPuzzle",
    "Practice",
    "Rating",
    "Result",
    "Tally",
    "Training",
    "by_date",
]
