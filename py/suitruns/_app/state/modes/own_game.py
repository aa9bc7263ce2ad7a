"""The player's own game is on the table: being played, paused or finished."""

from dataclasses import dataclass, field
from typing import NamedTuple

from suitruns._engine.position import Pile
from suitruns._language import _, ngettext, number
from suitruns._play.attempt import Attempt
from suitruns._play.origin import DAILY

from ...parts.sharing import share_button, standing
from ...parts.widgets import button, primary
from ...protocol.base import Control, Intent
from ...protocol.coach import MarkedMove, Review
from ...protocol.intents import NewGame, OpenDaily, Restart, ShowChallenge, ShowResult
from ...protocol.views import PageState, Readouts
from ..coaching import PositionNotes
from ..open_game import OpenGame
from ..policy import Policy
from .base import Context, Mode, Offer, Shown


def challenge_reminder() -> Control:
    return button("see-challenge", _("See the challenge"), ShowChallenge())


class Held(NamedTuple):
    source: Pile
    size: int


@dataclass(eq=False)
class OwnGame(Mode):
    game: OpenGame

    @property
    def attempt(self) -> Attempt:
        return self.game.attempt

    @property
    def state(self) -> PageState:
        return self.attempt.state

    @property
    def own_game(self) -> OpenGame | None:
        return self.game

    @property
    def shown(self) -> Shown:
        return Shown(self.attempt.origin, self.attempt.history)

    def title(self) -> str:
        return self.attempt.origin.title

    def subtitle(self, context: Context) -> str:
        facts = self.attempt.facts
        parts = [facts.origin.subtitle, *standing(context.archive, facts)]
        if facts.to_beat is not None and not facts.finished:
            parts.append(_("{score} to beat", score=number(facts.to_beat)))
        return " · ".join(parts)

    def readouts(self, context: Context) -> Readouts:
        attempt = self.attempt
        return {
            "score": attempt.score(context.now.tick),
            "moves": attempt.facts.move_count,
            "clock": {"banked": attempt.clock.banked, "since": attempt.clock.since},
        }

    def menu(self, context: Context) -> list[Control]:
        share = share_button(context.archive, self.attempt, context.now.tick, context.now.today)
        controls = [button("restart", _("Restart this game"), Restart()), share]
        return [*controls, challenge_reminder()] if self.attempt.facts.challenge else controls


@dataclass(eq=False)
class Playing(OwnGame):
    """There is a new one for each position, so nothing here outlives the position that it was about."""

    is_live = True
    policy: Policy = field(default_factory=Policy)
    held: Held | None = None
    # The cards that have just been sent to their best place.
    sent: tuple[int, ...] = ()
    offered: Offer | None = None
    notes: PositionNotes = field(default_factory=PositionNotes)

    @property
    def clock_runs(self) -> bool:
        return True

    def following(self) -> Mode:
        """The mode for the position that a move or an undo has led to."""
        if self.policy.is_reached(self.attempt):
            return Finished(self.game)
        return Playing(self.game, self.policy.after_move(self.attempt))

    def answerers(self, intent: type[Intent]) -> tuple[type, ...]:
        return type(self.policy).__mro__ + (super().answerers(intent) if self.policy.allows(intent) else (Mode,))

    def offer(self, context: Context) -> Offer:
        return self.offered or self.policy.offer(self.attempt)

    def advance_after(self) -> int | None:
        return self.policy.advance_after

    def marks(self) -> list[MarkedMove]:
        return self.notes.marks


class Paused(OwnGame):
    @property
    def shown(self) -> Shown:
        return super().shown._replace(face_down=True)


class Finished(OwnGame):
    def offer(self, context: Context) -> Offer:
        score = self.attempt.score(context.now.tick)
        if self.state == "won":
            message = ngettext("Won with {count} point.", "Won with {count} points.", score)
        else:
            message = ngettext("Ended with {count} point.", "Ended with {count} points.", score)
        controls = [primary(button("new-game", _("New game"), NewGame()))]
        if context.archive.daily(context.now.today, DAILY) is None:
            controls.append(button("daily", _("Daily"), OpenDaily()))
        controls += [button("review", _("Review"), Review()), button("result", _("Result"), ShowResult())]
        return Offer(message, tuple(controls))
