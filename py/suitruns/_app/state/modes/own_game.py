"""The player's own game is on the table: being played, paused or finished."""

from dataclasses import dataclass

from suitruns._engine.position import Line
from suitruns._language import _, ngettext, number
from suitruns._play.origin import DAILY

from ...parts.shares import share_button, standing
from ...parts.widgets import button, primary
from ...protocol.base import Control
from ...protocol.coach import PlayOn, Review
from ...protocol.intents import Cancel, NewGame, OpenDaily, Restart, ShowChallenge, ShowResult
from ...protocol.views import PageState, Readouts
from ..open_game import OpenGame, has_coach
from .base import Context, GameMode, Mode, Offer, Shown
from .movable import Movable

_FINISH_STEP_MS = 170


def challenge_reminder() -> Control:
    return button("see-challenge", _("See the challenge"), ShowChallenge())


class OwnGame(GameMode):
    @property
    def state(self) -> PageState:
        return self.attempt.state

    @property
    def own_game(self) -> OpenGame | None:
        return self.game

    def subtitle(self, context: Context) -> str:
        facts = self.attempt.facts
        parts = [facts.origin.subtitle, *standing(context.archive, facts)]
        if has_coach(context.settings, facts):
            parts.append(_("with the coach"))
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
        share = share_button(context.archive, self.attempt, context.now.tick)
        controls = [button("restart", _("Restart this game"), Restart()), share]
        return [*controls, challenge_reminder()] if self.attempt.facts.challenge else controls


@dataclass(eq=False)
class Playing(OwnGame, Movable):
    # The moves that the game is about to make by itself, to finish.
    finish: Line = ()
    carries = True
    clock_runs = True

    @property
    def is_coached(self) -> bool:
        """Whether the coach looks at the position unasked."""
        return not self.finish

    def after_move(self) -> Mode:
        return mode_of(self.game)

    def offer(self, context: Context) -> Offer:
        return Offer(_("Finishing…"), (button("stop", _("Stop"), Cancel()),)) if self.finish else super().offer(context)

    def advance_after(self) -> int | None:
        return _FINISH_STEP_MS if self.finish else None


class Reviewed(Playing):
    """An unfinished game whose review has been seen. To go on with it is to be assisted, so that is asked first."""

    is_coached = False

    def offer(self, context: Context) -> Offer:
        new = primary(button("new-game", _("New game"), NewGame()))
        controls = new, button("review", _("Review"), Review()), button("play-on", _("Play on"), PlayOn())
        return self.offered or Offer(_("You have reviewed this game."), controls)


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


def mode_of(game: OpenGame) -> OwnGame:
    facts = game.attempt.facts
    if facts.state != "playing":
        return Finished(game) if facts.finished else Paused(game)
    return Reviewed(game) if facts.reviewed and not facts.assisted else Playing(game)
