"""The part of the protocol for what is stored: other tabs, backups, Today and Statistics."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from suitruns._play.score import Medal

from .base import Control, Intent

# How a game stands, at a glance. A win is "won" until it has a par. The last two are for the items of Today.
Badge: TypeAlias = Medal | Literal["won", "ended", "begun", "unplayed", "waiting", "done"]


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


class MakeRoom(Intent): ...


class ClearHistory(Intent):
    days_kept: int
    # The unfinished games, in place of the finished ones.
    unfinished: bool = False


class ShowToday(Intent): ...


class ShowCalendar(Intent):
    """With no day, today is chosen."""

    day: str = ""


class ShowStatistics(Intent):
    mode: str = ""


class ShowHistory(Intent):
    page: int = 0


class OpenResult(Intent):
    uid: str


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
    # A second button, beside it.
    more: NotRequired[Control]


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
    # Whether it counts towards the month's badge.
    counts: bool


class CalendarBlock(TypedDict):
    kind: Literal["calendar"]
    month: StepperBlock
    # Of the 1st, from Monday as 1. The page knows on which day its player's weeks begin.
    weekday: int
    days: list[CalendarDay]


class BadgedBlock(TypedDict):
    # The three dailies side by side, or rows.
    kind: Literal["dailies", "items", "history"]
    label: str
    items: list[Badged]


class Caption(Standing):
    text: str


class MedalsBlock(TypedDict):
    kind: Literal["medals"]
    items: list[Caption]


class GridBlock(TypedDict):
    """A table whose first row and first column are headings."""

    kind: Literal["grid"]
    rows: list[list[str]]


class Curve(TypedDict):
    name: str
    value: str
    detail: str
    # From 0 to 1: its points from the oldest, of which there may be none yet, and a level to compare them with.
    points: list[float]
    level: float


class CurvesBlock(TypedDict):
    kind: Literal["curves"]
    curves: list[Curve]


RecordsBlock: TypeAlias = StepperBlock | CalendarBlock | BadgedBlock | MedalsBlock | GridBlock | CurvesBlock
# For `write` in web/storage.js, which says what the parts mean.
Writes: TypeAlias = Mapping[str, Sequence[tuple[str, str | None]]] | None
