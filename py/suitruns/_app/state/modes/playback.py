"""A line of play is shown on the table, while the player's own game waits underneath."""

from dataclasses import dataclass

from suitruns._language import Phrase, _, translated
from suitruns._play.history import History
from suitruns._play.origin import Origin, OwnPosition, SetPosition

from ...parts.shares import share_deal_button
from ...parts.widgets import button, primary, with_icon
from ...protocol.base import Control, Intent
from ...protocol.intents import Cancel, ChangeSpeed, Pause, Restart, Step, TakeOver
from ...protocol.review import TimelineView
from .base import Context, Mode, Offer, Shown
from .overlay import Overlay

SPEEDS = (1, 2, 4)
_STEP_MS = 900


@dataclass(eq=False, kw_only=True)
class Playback(Overlay):
    """Its game is the one whose deal is shown: the one underneath, or an earlier one under review."""

    history: History
    # What is being watched, in a word or two.
    name: Phrase
    playing: bool = False
    speed: int = 1
    # How many of the history's moves come before the line.
    first: int = 0

    @property
    def origin(self) -> Origin:
        return self.game.attempt.origin

    @property
    def shown(self) -> Shown:
        return Shown(self.origin, self.history)

    def subtitle(self, context: Context) -> str:
        return f"{self.origin.subtitle} · {translated(self.name)}"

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
        controls = [*super().menu(context), button("restart", _("Play this game from the start"), Restart())]
        if isinstance(self.origin, SetPosition):
            return controls[:1]
        return controls if isinstance(self.origin, OwnPosition) else [*controls, share_deal_button(self.origin)]

    def timeline(self) -> TimelineView:
        at, length = self.history.at - self.first, len(self.history.moves) - self.first
        return {"at": at, "length": length, "label": self.progress(), "verdicts": []}

    def advance_after(self) -> int | None:
        return _STEP_MS // self.speed if self.playing else None
