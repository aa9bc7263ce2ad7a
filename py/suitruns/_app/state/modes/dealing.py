"""Waiting for a deal to be found, proved or solved."""

from dataclasses import dataclass, field

from suitruns._language import _

from ...protocol.views import Readouts
from ..open_game import OpenGame
from .base import Context, Mode, Shown


@dataclass(eq=False)
class Dealing(Mode):
    # What stays on the table meanwhile, and comes back if no deal does. None at the start of a visit.
    previous: Mode | None = None
    # The settings to put back, if it was changing them that called for a deal.
    if_cancelled: dict[str, object] = field(default_factory=dict)
    state = "loading"

    @property
    def own_game(self) -> OpenGame | None:
        return self.previous.own_game if self.previous else None

    @property
    def shown(self) -> Shown | None:
        return self.previous.shown if self.previous else None

    def title(self) -> str:
        return self.previous.title() if self.previous else "Suit Runs"

    def subtitle(self, context: Context) -> str:
        return self.previous.subtitle(context) if self.previous else _("Every game can be won")

    def readouts(self, context: Context) -> Readouts:
        return self.previous.readouts(context) if self.previous else {"score": 0, "moves": 0, "clock": None}
