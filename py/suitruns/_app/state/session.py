"""Everything that one open page knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeVar, cast

from suitruns._engine.position import Pile
from suitruns._jobs import Job
from suitruns._language import ENGLISH, Catalogue, _
from suitruns._play.allowance import Allowance, Timer
from suitruns._play.settings import parse_settings
from suitruns._store import Archive

from ..protocol.base import Intent
from ..protocol.dialogs import DialogView
from ..protocol.intents import About
from ..protocol.views import Happening, PageEvent
from .dealer import Dealer
from .feature import Answer, Feature, answer_table
from .jobs import Jobs, Task
from .modes.base import Mode, Now, Offer
from .modes.dealing import Dealing
from .modes.movable import Movable
from .modes.own_game import OwnGame, Playing

T = TypeVar("T")


@dataclass
class Browser:
    """What the page has said of itself."""

    about: About
    hidden: bool = False
    touch: bool = False
    catalogue: Catalogue = ENGLISH
    number_marks: str = ""
    languages: list[tuple[str, str]] = field(default_factory=list)


class LastTap(NamedTuple):
    pile: str
    card: int | None
    tick: float
    # Whether it picked that card up, so that a second tap completes a double-tap.
    picked_up: bool = False


@dataclass
class Hands:
    """Where the player's input has got to."""

    cursor: Pile = 0
    last_column: Pile = 0
    last_tap: LastTap | None = None


@dataclass
class OpenDialog:
    # Called for each reply, so that the dialog follows what it shows.
    draw: Callable[[], DialogView]
    error: str = ""


@dataclass
class Outbox:
    """What goes out once, with the next reply."""

    say: str = ""
    toast: str = ""
    events: list[PageEvent] = field(default_factory=list)


class Session:
    def __init__(self, timer: Timer, random: Random, features: Sequence[Feature]) -> None:
        self.features = features
        self._answers = answer_table(features)
        self._kept: dict[type, Any] = {}
        self.timer = timer
        self.random = random
        self.archive = Archive(random)
        self.dealer = Dealer(self.archive, timer, random)
        self.settings = parse_settings({})
        self.browser = Browser({"release": "", "tracker": "", "licences": "", "browser": "", "error": ""})
        self.now = Now()
        self.mode: Mode = Dealing()
        self.hands = Hands()
        self.dialog: OpenDialog | None = None
        self.jobs = Jobs()
        self.outbox = Outbox()

    @property
    def movable(self) -> Movable | None:
        """The mode, if cards can be moved in it."""
        return self.mode if isinstance(self.mode, Movable) else None

    @property
    def playing(self) -> Playing | None:
        """The mode, if the player's own game is being played in it."""
        return self.mode if isinstance(self.mode, Playing) else None

    @property
    def own_table(self) -> OwnGame | None:
        """The mode, if it has the player's own game on the table."""
        return self.mode if isinstance(self.mode, OwnGame) else None

    def kept(self, kind: type[T]) -> T:
        """A feature's own state for this visit."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])

    def answer_to(self, intent: type[Intent]) -> Answer[Any, Any] | None:
        found = (self._answers.get((kind, intent)) for kind in self.mode.answerers(intent))
        return next(filter(None, found), None)

    def load_settings(self) -> None:
        self.settings = parse_settings(self.archive.note("settings"))

    def change_setting(self, name: str, value: object) -> None:
        self.archive.update_note("settings", {name: value}, self.now.epoch)
        self.settings = parse_settings({**self.settings, name: value})

    def say(self, words: str) -> None:
        self.outbox.say = f"{self.outbox.say} {words}".strip()

    def notify(self, words: str) -> None:
        self.outbox.toast = words
        self.say(words)

    def happened(self, kind: Happening) -> None:
        self.outbox.events.append({"kind": kind})

    def focus(self, control: str | None) -> None:
        """On a button, or with None on the table."""
        self.outbox.events.append({"kind": "focus", "control": control})

    def refuse(self, reason: str) -> None:
        self.let_go()
        self.happened("refused")
        self.notify(reason)

    def offer(self, offer: Offer) -> None:
        """Show something under the columns, for as long as the position stays."""
        if mode := self.movable:
            mode.offered = offer
            self.say(offer.message)
            if offer.buttons:
                self.say(_("Below the columns: {button}.", button=offer.buttons[0]["label"]))

    def show(self, draw: Callable[[], DialogView]) -> None:
        self.let_go()
        self.dialog = OpenDialog(draw)

    def wait_for(self, label: str, job: Job[None]) -> None:
        """Work on something that the player has asked for, until it is done or the mode changes."""
        self.let_go()
        self.jobs.awaited = Task(object(), job, label)

    def let_go(self) -> None:
        if mode := self.movable:
            mode.held = None

    def allow(self, seconds: float) -> Allowance:
        return Allowance(self.timer, seconds)
