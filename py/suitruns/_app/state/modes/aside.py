"""Cards that can be moved, in a game that is not the player's own: it has no clock, and is never saved."""

from dataclasses import dataclass

from ...protocol.base import Control
from ...protocol.views import PageState, Readouts
from ..open_game import OpenGame
from .base import Context, Mode
from .own_game import Playing
from .watching import readouts_of_line


@dataclass(eq=False, kw_only=True)
class Aside(Playing):
    underneath: Mode

    @property
    def state(self) -> PageState:
        return self.underneath.state

    @property
    def home(self) -> Mode:
        return self.underneath.home

    @property
    def own_game(self) -> OpenGame | None:
        return self.underneath.own_game

    @property
    def clock_runs(self) -> bool:
        return False

    def following(self) -> Mode:
        return Aside(self.game, self.policy.after_move(self.attempt), underneath=self.underneath)

    def subtitle(self, context: Context) -> str:
        return self.underneath.subtitle(context)

    def readouts(self, context: Context) -> Readouts:
        return readouts_of_line(self.attempt.history)

    def menu(self, context: Context) -> list[Control]:
        return []
