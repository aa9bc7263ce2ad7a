"""What Python answers: the view, which stands, and the events, which happen once."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from suitruns._play.settings import Settings

from .base import Control, Intent
from .coach import HintKind, LampView, MarkedMove, PanelView, PlanView
from .dialogs import DialogView
from .records import Downloaded, StorageView, Writes
from .review import TimelineView

PageState: TypeAlias = Literal["loading", "playing", "paused", "won", "ended"]
Happening: TypeAlias = Literal["picked", "moved", "dealt", "undone", "refused", "hinted", "shuffled", "won", "earned"]


class PileView(TypedDict):
    name: str
    kind: Literal["column", "cell", "reserve", "stock", "foundation"]
    # Each card's id, and its face if it is face up.
    cards: list[tuple[int, str | None]]
    caption: NotRequired[str]
    # What fills a column once it is empty.
    takes: NotRequired[Literal["any", "king"]]
    # The face-up cards that do not continue the run under them, where only runs move.
    breaks: NotRequired[list[int]]
    # How many cards the stock deals at once, and how many times more.
    row: NotRequired[int]
    deals: NotRequired[int]
    # On the first foundation: the finished runs, out of how many.
    runs: NotRequired[str]


class CountView(TypedDict):
    title: str
    # The ranks, then each suit's sign and counts, then the totals.
    rows: list[list[str]]
    note: str


class TableView(TypedDict):
    # Names the position. Card ids mean the same for as long as `deal` stays the same.
    stamp: str
    deal: str
    alternates: bool
    piles: list[PileView]
    # Each pile in words, by name.
    labels: dict[str, str]
    paused: bool
    # Whether cards can be moved.
    live: bool
    # Where each card may be dropped, so that a drag need ask nothing until it ends; and which of those are in suit.
    drops: dict[int, list[str]]
    joins: dict[int, list[str]]
    # The cards whose drops are carries.
    carried: list[int]
    # The face-up cards that go on each column's last card.
    followers: dict[int, list[int]]
    blocked: list[int]
    # Cards that have been turned, though nobody knows their faces.
    blank: list[int]
    held: list[int]
    # The cards that have just been sent to their best place.
    sent: list[int]
    marks: list[MarkedMove]
    cursor: str
    count: NotRequired[CountView]


class ClockView(TypedDict):
    banked: int
    # When it was set running, on the page's monotonic clock.
    since: float | None


class Readouts(TypedDict):
    score: int
    moves: int
    # None where the table shows no game of the player's.
    clock: ClockView | None


class TrayView(TypedDict):
    message: str
    # Set when the message answers a hint.
    hint: HintKind | None
    plan: PlanView | None
    lines: list[str]
    buttons: list[Control]
    # Until the first move: the games to switch to.
    switch: list[Control]
    thinking: bool
    timeline: TimelineView | None
    panel: PanelView | None


class View(TypedDict):
    state: PageState
    settings: Settings
    title: str
    subtitle: str
    readouts: Readouts
    progress: str
    record: str
    lamp: LampView | None
    # Whether the table shows a game of the player's that is still clean.
    clean: bool
    bar: list[Control]
    tray: TrayView
    dialog: DialogView | None
    table: TableView | None
    storage: StorageView
    # How many milliseconds the page should wait before it asks for the next move of a play-out.
    advance: int | None
    # Until which date the next visit may draw this view before Python is up; "" for ever, None not at all.
    keeps_until: str | None


class Happened(TypedDict):
    kind: Happening


class Halted(TypedDict):
    kind: Literal["lifted", "carried"]
    # Where the cards lay between a move and the lifting that it caused, or between the moves of a carry.
    stops: list[list[PileView]]


class FocusMoved(TypedDict):
    kind: Literal["focus"]
    # A button's id; None for the table.
    control: str | None


class Binding(TypedDict):
    # Such as "z", "mod+shift+z" or "arrowleft".
    keys: list[str]
    # By the standard gamepad mapping.
    buttons: list[int]
    intent: Intent
    repeats: bool


class Bound(TypedDict):
    kind: Literal["bindings"]
    bindings: list[Binding]


PageEvent: TypeAlias = Happened | Halted | FocusMoved | Bound | Downloaded


class Reply(TypedDict):
    # The request's; None after work done unasked.
    serial: int | None
    view: View
    events: list[PageEvent]
    # For the ear, and for the eye.
    say: str
    toast: str
    writes: Writes
