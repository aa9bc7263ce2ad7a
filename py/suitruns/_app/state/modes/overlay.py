"""Cards that are laid over the player's own game, which waits underneath. They have no clock, and never count."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace

from suitruns._language import _
from suitruns._play.score import score_parts, total

from ...parts.widgets import button
from ...protocol.base import Control, Intent
from ...protocol.intents import Cancel
from ...protocol.views import PageState, Readouts
from ..open_game import OpenGame
from .base import Context, GameMode, Mode
from .movable import Movable


@dataclass(eq=False, kw_only=True)
class Overlay(GameMode):
    # What closing it goes back to.
    underneath: Mode
    # It has nothing to do with the game underneath, and so stays when another tab changes that.
    stands_apart = False

    @property
    def state(self) -> PageState:
        # No cards are hidden now, though the game underneath may be paused.
        return "playing" if self.stands_apart or self.underneath.state == "paused" else self.underneath.state

    @property
    def home(self) -> Mode:
        return self.underneath.home

    @property
    def own_game(self) -> OpenGame | None:
        return self.underneath.own_game

    def over(self, home: Mode) -> Mode:
        return replace(self, underneath=home) if self.stands_apart else home

    def subtitle(self, context: Context) -> str:
        return self.underneath.subtitle(context)

    def readouts(self, context: Context) -> Readouts:
        history = self.shown.history
        parts = score_parts(history.position, moves=history.at, seconds=0, hints=0)
        return {"score": total({"runs": parts["runs"]}), "moves": history.at, "clock": None}

    def menu(self, context: Context) -> list[Control]:
        return [button("leave", _("Back to your game"), Cancel())]


@dataclass(eq=False, kw_only=True)
class Aside(Overlay, Movable):
    """A puzzle, a lesson, a game followed from another app, or moves tried in a review."""

    @property
    @abstractmethod
    def allowed(self) -> Collection[type[Intent]]:
        """Of the intents that are about its cards."""

    def answerers(self, intent: type[Intent]) -> tuple[type, ...]:
        return super().answerers(intent) if intent in self.allowed else (GameMode, Mode)
