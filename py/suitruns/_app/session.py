"""Everything that one open page knows, and the few steps that every intent builds on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from .._engine.position import Line, Move, Pile, Position
from .._play.allowance import Allowance, Job, Timer
from .._play.dealer import POLISH_SECONDS, Dealer
from .._play.knowledge import Knowledge
from .._play.match import Match
from .._play.origin import Origin
from .._play.results import Results
from .._play.settings import Settings, parse_settings
from .._play.shelf import Shelf
from .._play.store import Store
from .._play.trail import Trail
from .widgets import Json


class Moment(NamedTuple):
    """When a request was made: on the page's monotonic clock, in milliseconds since 1970, and by the calendar."""

    tick: float = 0
    epoch: int = 0
    today: date = date.min


class Held(NamedTuple):
    source: Pile
    size: int


class Tap(NamedTuple):
    pile: str
    card: int | None
    tick: float


class Offer(NamedTuple):
    """A line in the tray, and what can be done about it."""

    message: str
    buttons: tuple[Json, ...] = ()


class Task(NamedTuple):
    # The task is dropped, and its search with it, when another key is wanted.
    key: object
    job: Job[None]
    # What the tray says while the player waits for it.
    label: str = ""
    deals: bool = False
    shows_progress: bool = False


@dataclass
class Reply:
    """What happens once, as against the view, which stands."""

    say: str = ""
    toast: str = ""
    sound: str = ""
    # Where the cards lay between a move and the lifting that it caused.
    via: list[Json] | None = None
    download: Json | None = None


@dataclass
class Viewer:
    """A line of play shown on the table, while the player's own game waits underneath."""

    kind: Literal["solution", "replay", "review"]
    origin: Origin
    trail: Trail
    playing: bool = False
    speed: int = 1
    # For a replay: the challenge to go back to.
    fragment: str = ""
    # For a review: whether the solver has had its say, and the length of its shortest line.
    analysed: bool = False
    par: int | None = None


@dataclass
class Spot:
    """What belongs to the position on the table, and goes when it changes."""

    held: Held | None = None
    hint: Move | None = None
    offer: Offer | None = None
    # The cards that have just been sent to their best place.
    sent: tuple[int, ...] = ()
    inspected: bool = False
    plain_finish: Line = ()
    finishing: bool = False


@dataclass
class Table:
    """A game and what the solver knows of it."""

    match: Match
    knowledge: Knowledge
    # Time left for shortening the line that hints come from.
    polish: Allowance
    # Where the hints since the player's last move of their own were shown, so that none leads back there.
    hint_path: set[Position] = field(default_factory=set)
    finish_announced: bool = False
    light_announced: str = ""


class Session:
    def __init__(self, timer: Timer, random: Random) -> None:
        self.timer = timer
        self.random = random
        self.store = Store()
        self.results = Results(self.store)
        self.shelf = Shelf(self.store, self.results)
        self.dealer = Dealer(self.store, timer, random)
        self.settings = Settings()
        # What the page said of itself at the start, for the report.
        self.about: dict[str, str] = {}
        self.now = Moment()
        self.hidden = False
        self.reply = Reply()

        self.table: Table | None = None
        self.viewer: Viewer | None = None
        self.spot = Spot()
        # A pile, or the id of a button. It is drawn once a key or controller has been used.
        self.cursor: Pile | str = 0
        self.cursor_shown = False
        self.last_column: Pile = 0
        self.last_tap: Tap | None = None
        self.dialog: Callable[[Session], Json] | None = None
        self.dialog_error = ""

        # What the player is waiting for, and what is being worked on: that, or else something in the background.
        self.asked: Task | None = None
        self.task: Task | None = None
        self._told_of_newer = False

    @property
    def dealing(self) -> bool:
        return self.table is None or (self.asked is not None and self.asked.deals)

    @property
    def in_play(self) -> Table | None:
        """The table, if cards can be moved on it now."""
        if self.table and self.table.match.state == "playing" and not self.viewer and not self.dealing:
            return self.table
        return None

    def say(self, words: str) -> None:
        self.reply.say = f"{self.reply.say} {words}".strip()

    def notify(self, words: str) -> None:
        self.reply.toast = words
        self.say(words)

    def refuse(self, reason: str) -> None:
        self.spot.held = None
        self.reply.sound = "refuse"
        self.notify(reason)

    def offer(self, message: str, *buttons: Json) -> None:
        self.spot.offer = Offer(message, buttons)
        self.say(" ".join([message, *(f"Below the columns: {button['label']}." for button in buttons[:1])]))

    def ask(self, dialog: Json) -> None:
        self.dialog = lambda _: dialog

    def wait_for(self, label: str, job: Job[None], *, deals: bool = False) -> None:
        self.spot.held = None
        self.asked = Task(job, job, label, deals)

    def allow(self, seconds: float) -> Allowance:
        return Allowance(self.timer, seconds)

    def new_table(self, match: Match) -> Table:
        return Table(match, Knowledge(self.timer), self.allow(POLISH_SECONDS[match.origin.game.moves]))

    def position_changed(self) -> None:
        self.spot = Spot()
        self.asked = None

    def load_settings(self) -> None:
        self.settings = self.store.read("settings", parse_settings) or self.settings

    def save(self) -> None:
        if self.table is None:
            return
        match = self.table.match
        self._run_clock(match)
        if self.settings.light and match.started and not match.finished:
            match.assisted = True
        self.shelf.save(match, tick=self.now.tick, proofs=self.table.knowledge.proofs_to_keep(match.trail.history()))

    def finish(self, match: Match) -> None:
        """Record a game that has been won or ended."""
        self._run_clock(match)
        self.results.record(match, tick=self.now.tick, epoch=self.now.epoch)

    def keep_books(self) -> None:
        """After every request: the clock runs only while it should, and is saved when it stops."""
        if self.table:
            was_running = self.table.match.clock.since is not None
            self._run_clock(self.table.match)
            if was_running and self.table.match.clock.since is None:
                self.save()

    def report_storage(self) -> None:
        if self.store.found_damage:
            self.notify("A damaged save was set aside. Everything sound has been loaded.")
        elif self.store.found_newer and not self._told_of_newer:
            self._told_of_newer = True
            self.notify("Some saves are from a newer release, and have been left as they are.")
        self.store.found_damage = False

    def _run_clock(self, match: Match) -> None:
        away = self.hidden or self.dealing or (self.viewer is not None and self.viewer.origin != match.origin)
        running = match.started and match.state == "playing" and not away
        match.clock.set_running(self.now.tick, running=running)
