"""Everything that one open page knows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from .._engine.position import Pile
from .._language import ENGLISH, Catalogue, _
from .._play.allowance import Allowance, Job, Timer
from .._play.settings import parse_settings
from .._store import Archive
from .dealer import Dealer
from .jobs import Jobs
from .modes.base import Mode, Now, Offer
from .modes.dealing import Dealing
from .modes.own_game import Playing
from .own_position.editor import Editor
from .protocol.dialogs import DialogView
from .protocol.intents import About
from .protocol.views import Happening, PageEvent


@dataclass
class Browser:
    """What the page has said of itself."""

    about: About
    hidden: bool = False
    touch: bool = False
    catalogue: Catalogue = ENGLISH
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
    def __init__(self, timer: Timer, random: Random) -> None:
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
        self.editor = Editor()
        self.jobs = Jobs()
        self.outbox = Outbox()

    def say(self, words: str) -> None:
        self.outbox.say = f"{self.outbox.say} {words}".strip()

    def notify(self, words: str) -> None:
        self.outbox.toast = words
        self.say(words)

    def happened(self, kind: Happening) -> None:
        self.outbox.events.append({"kind": kind})

    def refuse(self, reason: str) -> None:
        self.let_go()
        self.happened("refused")
        self.notify(reason)

    def offer(self, offer: Offer) -> None:
        """Show something under the columns, for as long as the position stays."""
        if isinstance(self.mode, Playing):
            self.mode.offered = offer
            self.say(offer.message)
            if offer.buttons:
                self.say(_("Below the columns: {button}.", button=offer.buttons[0]["label"]))

    def show(self, draw: Callable[[], DialogView]) -> None:
        self.let_go()
        self.dialog = OpenDialog(draw)

    def wait_for(self, label: str, job: Job[None]) -> None:
        """Work on something that the player has asked for, until it is done or the mode changes."""
        self.let_go()
        self.jobs.wait_for(label, job)

    def let_go(self) -> None:
        if isinstance(self.mode, Playing):
            self.mode.held = None

    def allow(self, seconds: float) -> Allowance:
        return Allowance(self.timer, seconds)
