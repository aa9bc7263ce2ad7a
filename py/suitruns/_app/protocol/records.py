"""The part of the protocol for what is stored: other tabs, backups, statistics and the calendar."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from suitruns._play.medals import Medal

from .base import Control, Intent

# How a game stands, at a glance. A win is "won" until it has a par.
Badge: TypeAlias = Medal | Literal["won", "ended", "begun", "unplayed"]


class Sync(Intent, role="news"):
    """What other tabs have written."""

    changes: dict[str, str | None]


class Stored(Intent, role="news"):
    """How the writes went, and whether an import's were made."""

    state: str
    trial: bool | None


class Export(Intent, role="adjustment"):
    to_clear: bool = False


class Import(Intent, role="adjustment"):
    text: str
    size: int


class ShowClearing(Intent): ...


class ClearHistory(Intent):
    days_kept: int
    # The unfinished games, in place of the finished ones.
    unfinished: bool = False


class ShowStatistics(Intent):
    mode: str = ""


class ShowHistory(Intent):
    page: int = 0


class OpenResult(Intent):
    uid: str


class ShowCalendar(Intent):
    """With no day, today is chosen."""

    day: str = ""


class StorageView(TypedDict):
    # The uid of the player's game, which a reload of this tab comes back to.
    game: str


class Downloaded(TypedDict):
    kind: Literal["download"]
    name: str
    text: str


class Standing(TypedDict):
    badge: Badge
    late: bool


class Badged(Standing):
    control: Control


class StepperBlock(TypedDict):
    kind: Literal["stepper"]
    title: str
    previous: Control
    next: Control


class CalendarDay(TypedDict):
    control: Control
    # Of the one-, two- and four-suit dailies; none for a day that is still to come.
    dailies: list[Standing]
    today: bool


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    month: StepperBlock
    # Of the 1st, from Monday as 1. The page knows on which day its player's weeks begin.
    weekday: int
    days: list[CalendarDay]


class DailiesBlock(TypedDict):
    kind: Literal["dailies"]
    title: str
    games: list[Badged]


class Caption(Standing):
    text: str


class LegendBlock(TypedDict):
    kind: Literal["legend", "medals"]
    items: list[Caption]


class GridBlock(TypedDict):
    """A table whose first row and first column are headings."""

    kind: Literal["grid"]
    rows: list[list[str]]


class TrendBar(TypedDict):
    # From 0 to 1.
    height: float
    badge: Badge


class TrendBlock(TypedDict):
    kind: Literal["trend"]
    description: str
    bars: list[TrendBar]
    # Each one's height and name, from the highest.
    lines: list[tuple[float, str]]


class PastGame(Badged):
    more: Control


class HistoryBlock(TypedDict):
    kind: Literal["history"]
    games: list[PastGame]


RecordsBlock: TypeAlias = (
    StepperBlock | CalendarBlock | DailiesBlock | LegendBlock | GridBlock | TrendBlock | HistoryBlock
)
RecordsEvent: TypeAlias = Downloaded
# For `write` in web/storage.js, which says what the parts mean.
Writes: TypeAlias = Mapping[str, Sequence[tuple[str, str | None]]] | None
