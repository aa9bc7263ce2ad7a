"""A line of play is shown on the table, while the player's own game waits underneath."""

from abc import abstractmethod
from dataclasses import dataclass

from suitruns._language import _
from suitruns._play.history import History
from suitruns._play.origin import Origin, OwnPosition, SetPosition
from suitruns._play.score import score_parts, total

from ...parts.sharing import share_deal_button
from ...parts.widgets import button, primary, with_icon
from ...protocol.base import Control, Intent
from ...protocol.coach import TimelineView
from ...protocol.intents import Cancel, ChangeSpeed, Pause, Restart, Step, TakeOver
from ...protocol.views import PageState, Readouts
from ..open_game import OpenGame
from .base import Context, Mode, Offer, Shown

SPEEDS = (1, 2, 4)
_STEP_MS = 900


def readouts_of_line(history: History) -> Readouts:
    parts = score_parts(history.position, moves=history.at, seconds=0, hints=0)
    # A line of moves has no clock, and so no bonus.
    return {"score": total({"runs": parts["runs"]}), "moves": history.at, "clock": None}


@dataclass(eq=False)
class Watching(Mode):
    underneath: Mode
    # The game whose deal is shown: the one underneath, or an earlier one under review.
    game: OpenGame
    history: History
    playing: bool = False
    speed: int = 1
    # How many of the history's moves come before the line.
    first: int = 0

    @property
    def origin(self) -> Origin:
        return self.game.attempt.origin

    @property
    def state(self) -> PageState:
        # No cards are hidden now, though the game underneath may be paused.
        return "playing" if self.underneath.state == "paused" else self.underneath.state

    @property
    def home(self) -> Mode:
        return self.underneath.home

    @property
    def own_game(self) -> OpenGame | None:
        return self.underneath.own_game

    @property
    def shown(self) -> Shown:
        return Shown(self.origin, self.history)

    @abstractmethod
    def name(self) -> str:
        """What is being watched, in a word or two."""

    def title(self) -> str:
        return self.origin.title

    def subtitle(self, context: Context) -> str:
        return f"{self.origin.subtitle} · {self.name()}"

    def readouts(self, context: Context) -> Readouts:
        return readouts_of_line(self.history)

    def answerers(self, intent: type[Intent]) -> tuple[type, ...]:
        is_impossible = intent in (Restart, TakeOver) and isinstance(self.origin, SetPosition)
        return (Mode,) if is_impossible else super().answerers(intent)

    def progress(self) -> str:
        return _("Move {at} of {length}.", at=self.history.at - self.first, length=len(self.history.moves) - self.first)

    def stepping_buttons(self) -> tuple[Control, ...]:
        toggle = (_("Pause"), "pause") if self.playing else (_("Play"), "play")
        return (
            with_icon(button("step-back", _("Step back"), Step(by=-1)), "previous"),
            with_icon(button("toggle", toggle[0], Pause()), toggle[1]),
            with_icon(button("step-forward", _("Step forward"), Step(by=1)), "next"),
        )

    def speed_button(self) -> Control:
        return button("speed", _("Speed {times}×", times=self.speed), ChangeSpeed())

    def offer(self, context: Context) -> Offer:
        controls = (
            *self.stepping_buttons(),
            self.speed_button(),
            primary(button("take-over", _("Take over"), TakeOver())),
            button("stop-watching", _("Close"), Cancel()),
        )
        return Offer(self.progress(), controls)

    def menu(self, context: Context) -> list[Control]:
        controls = [
            button("stop-watching", _("Back to your game"), Cancel()),
            button("restart", _("Play this game from the start"), Restart()),
        ]
        if isinstance(self.origin, SetPosition):
            return controls[:1]
        return controls if isinstance(self.origin, OwnPosition) else [*controls, share_deal_button(self.origin)]

    def timeline(self) -> TimelineView:
        at, length = self.history.at - self.first, len(self.history.moves) - self.first
        return {"at": at, "length": length, "label": self.progress(), "verdicts": []}

    def advance_after(self) -> int | None:
        return _STEP_MS // self.speed if self.playing else None


class Solution(Watching):
    def name(self) -> str:
        return _("the solution")


class FriendsReplay(Watching):
    def name(self) -> str:
        return _("your friend's game")
