"""The part of the protocol for what is stored: other tabs, backups, statistics and the calendar."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .base import Control, Intent


class Sync(Intent, role="news"):
    """What other tabs have written."""

    changes: dict[str, str | None]


class Stored(Intent, role="news"):
    """How the writes went, and whether an import's were made."""

    state: str
    trial: bool | None


class Export(Intent, role="adjustment"): ...


class Import(Intent, role="adjustment"):
    text: str
    size: int


class ShowStatistics(Intent):
    mode: str = ""


class ShowCalendar(Intent):
    month: str = ""


class StorageView(TypedDict):
    # The uid of the player's game, which a reload of this tab comes back to.
    game: str


class Downloaded(TypedDict):
    kind: Literal["download"]
    name: str
    text: str


class CalendarDay(TypedDict):
    control: Control
    mark: str
    today: bool


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    title: str
    previous: Control
    next: Control
    blanks: int
    days: list[CalendarDay]


RecordsBlock: TypeAlias = CalendarBlock
RecordsEvent: TypeAlias = Downloaded
# For `write` in web/storage.js, which says what the parts mean.
Writes: TypeAlias = Mapping[str, Sequence[tuple[str, str | None, str | None]]] | None
