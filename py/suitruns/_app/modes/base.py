"""What every mode answers for: its title, its readouts, its tray, its part of the menu, and the clock."""

from abc import ABC, abstractmethod
from datetime import date
from typing import NamedTuple, Protocol

from ..._play.history import History
from ..._play.origin import Origin
from ..._play.settings import Settings
from ..._store import Archive
from ..open_game import OpenGame
from ..protocol.base import Control
from ..protocol.coach import HintKind, MarkedMove, TimelineView
from ..protocol.views import PageState, Readouts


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


class Offer(NamedTuple):
    """A line under the columns, and what can be done about it."""

    message: str = ""
    buttons: tuple[Control, ...] = ()
    hint: HintKind | None = None
    lines: tuple[str, ...] = ()


class Mode(ABC):
    clock_runs = False

    @property
    @abstractmethod
    def state(self) -> PageState: ...

    @property
    @abstractmethod
    def own_game(self) -> OpenGame | None:
        """The player's own game, on the table or waiting underneath it."""

    @property
    @abstractmethod
    def shown(self) -> Shown | None: ...

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def subtitle(self, context: Context) -> str: ...

    @abstractmethod
    def readouts(self, context: Context) -> Readouts: ...

    def offer(self, context: Context) -> Offer:
        return Offer()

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
