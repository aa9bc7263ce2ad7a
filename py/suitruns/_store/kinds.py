"""Every kind of stored text. A text's name is its kind's, and for most kinds a colon and more."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from .formats.draft import read_draft, read_followed, write_draft, write_followed
from .formats.fields import Fields, JsonRecord, T, encode
from .formats.notes import merge_notes, read_note, write_note
from .formats.pages import read_page, write_page
from .formats.plays import read_play, write_play
from .formats.totals import read_totals, write_totals
from .formats.training import (
    merge_own_puzzles,
    merge_training,
    read_bookmark,
    read_own_puzzle,
    read_training,
    write_bookmark,
    write_own_puzzle,
    write_training,
)


class TextKind(NamedTuple, Generic[T]):
    name: str
    # Raised only for a change that an earlier release would misread. A new field needs none.
    version: int
    read: Callable[[Fields], T]
    write: Callable[[T], JsonRecord]
    # Two values of one name as one, the same in any order. Without this, a write replaces what was there.
    merge: Callable[[T, T], T] | None
    backed_up: bool

    def text(self, value: T) -> str:
        return encode(self.write(value), self.version)


def _read_whole(fields: Fields) -> JsonRecord:
    record, fields.rest = fields.rest, {}
    return record


# A new version of one of these three gets a new name, and the ledger merges the entries in them with `union.merged`.
PLAY = TextKind("play", 3, read_play, write_play, None, backed_up=True)
STOWED = TextKind("stowed", 3, read_play, write_play, None, backed_up=True)
PAST = TextKind("past", 3, read_page, write_page, None, backed_up=True)
TOTALS = TextKind("totals", 4, read_totals, write_totals, None, backed_up=False)
NOTE = TextKind("note", 2, read_note, write_note, merge_notes, backed_up=True)
SEEN: TextKind[bool] = TextKind("seen", 1, lambda _fields: True, lambda _seen: {}, max, backed_up=True)
NEXT: TextKind[JsonRecord] = TextKind("next", 1, _read_whole, dict, None, backed_up=False)
DRAFT = TextKind("draft", 3, read_draft, write_draft, None, backed_up=True)
FOLLOWED = TextKind("followed", 3, read_followed, write_followed, None, backed_up=True)
TRAINING = TextKind("training", 3, read_training, write_training, merge_training, backed_up=True)
OWN_PUZZLE = TextKind("puzzle", 3, read_own_puzzle, write_own_puzzle, merge_own_puzzles, backed_up=True)
BOOKMARK = TextKind("bookmark", 3, read_bookmark, write_bookmark, None, backed_up=False)

_ALL: tuple[TextKind[Any], ...] = (
    *(PLAY, STOWED, PAST, TOTALS, NOTE, SEEN, NEXT),
    *(DRAFT, FOLLOWED, TRAINING, OWN_PUZZLE, BOOKMARK),
)
KINDS = {kind.name: kind for kind in _ALL}
# web/storage.js keeps these for itself.
_PAGES_OWN = ("clock", "view", "asked", "probe")


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def is_backed_up(name: str) -> bool:
    """A kind that is not in the table is a later release's, or the copy of a damaged text, and is carried as it is."""
    kind = KINDS.get(kind_of(name))
    return kind.backed_up if kind else name not in _PAGES_OWN
