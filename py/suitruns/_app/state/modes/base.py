"""What every mode answers for: its title, its readouts, its tray, its part of the menu, and the clock."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Protocol

from suitruns._coach.wording import as_sentence
from suitruns._play.attempt import Attempt
from suitruns._play.history import History
from suitruns._play.origin import Origin
from suitruns._play.settings import Settings
from suitruns._store import Archive

from ...protocol.base import Control, Intent
from ...protocol.coach import HintKind, MarkedMove, PanelView, PlanView
from ...protocol.review import TimelineView
from ...protocol.views import PageState, Readouts
from ..open_game import OpenGame


class Now(NamedTuple):
    """The page's monotonic milliseconds, those since 1970, the player's own date, and what is left of it."""

    tick: float = 0
    epoch: int = 0
    today: date = date.min
    until_midnight: int = 0


class Context(Protocol):
    """The part of the session that a mode may read."""

    archive: Archive
    settings: Settings
    now: Now


class Shown(NamedTuple):
    """The cards on the table."""

    origin: Origin
    history: History
    face_down: bool = False
    # Names the deal, where its opening position changes as cards become known.
    deal: str = ""


class Offer(NamedTuple):
    """A line under the columns, and what can be done about it."""

    message: str = ""
    buttons: tuple[Control, ...] = ()
    hint: HintKind | None = None
    lines: tuple[str, ...] = ()
    panel: PanelView | None = None
    plan: PlanView | None = None
    # Makes it again, after a change of language.
    reword: Callable[[], "Offer"] | None = None


def panel_offer(title: str, notes: Iterable[str], *controls: Control, more: Control | None = None) -> Offer:
    """The tray as a panel of words about the position."""
    return Offer(title, controls, panel={"notes": list(notes), "more": more})


def worded(make: Callable[[], Offer]) -> Offer:
    return make()._replace(reword=make)


class Mode(ABC):
    @property
    def is_live(self) -> bool:
        """Whether the cards answer to the pointer."""
        return False

    @property
    def clock_runs(self) -> bool:
        return False

    @property
    @abstractmethod
    def state(self) -> PageState: ...

    @property
    @abstractmethod
    def own_game(self) -> OpenGame | None:
        """The player's own game, on the table or waiting underneath it."""

    @property
    def home(self) -> "Mode":
        """The mode to go back to when whatever covers the player's own game is closed."""
        return self

    def over(self, home: "Mode") -> "Mode":
        """What the page shows once another tab has changed the player's own game to that."""
        return home

    @property
    @abstractmethod
    def shown(self) -> Shown | None: ...

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def subtitle(self, context: Context) -> str: ...

    @abstractmethod
    def readouts(self, context: Context) -> Readouts: ...

    def answerers(self, intent: type[Intent]) -> tuple[type, ...]:
        """The classes whose answer to an intent would serve, the most particular first."""
        return type(self).__mro__

    def offer(self, context: Context) -> Offer:
        return Offer()

    def spoken(self, context: Context) -> str:
        """What is under the columns, for the ear."""
        offer = self.offer(context)
        return " ".join([as_sentence(offer.message), *(offer.panel["notes"] if offer.panel else ())])

    def menu(self, context: Context) -> list[Control]:
        """What the menu offers for the cards on the table."""
        return []

    def marks(self) -> list[MarkedMove]:
        return []

    def timeline(self) -> TimelineView | None:
        return None

    def advance_after(self) -> int | None:
        """The milliseconds until the next move of a play-out."""
        return None


@dataclass(eq=False)
class GameMode(Mode):
    """Any mode that has a game's cards on the table."""

    game: OpenGame

    @property
    def attempt(self) -> Attempt:
        return self.game.attempt

    @property
    def shown(self) -> Shown:
        return Shown(self.attempt.origin, self.attempt.history)

    def title(self) -> str:
        return self.attempt.origin.title
