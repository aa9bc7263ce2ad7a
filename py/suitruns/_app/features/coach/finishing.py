"""Noticing, with no solver, a game that is as good as won or has come to a stop; and playing out the first kind."""

from dataclasses import dataclass

from suitruns._coach.hints.endgame import is_stuck, plain_finish
from suitruns._engine.position import Line
from suitruns._engine.rules import is_short_of_cards
from suitruns._jobs import Job
from suitruns._language import _, phrase
from suitruns._play.attempt import Attempt

from ...actions import movement, transitions
from ...parts.widgets import button, primary
from ...protocol.coach import FinishForMe
from ...protocol.intents import Advance, Cancel
from ...state.feature import on, under
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.policy import Policy
from ...state.session import Session
from .offers import offer_dead_end, offer_lost, stand

_STEP_MS = 170


@dataclass
class Finishing(Policy):
    """The rest of the game plays itself, until the player does something else."""

    is_coached = False
    advance_after = _STEP_MS
    # The game's moves once the next has been made, and those that follow it.
    next_played: Line
    rest: Line

    @staticmethod
    def along(attempt: Attempt, line: Line) -> Policy:
        return Finishing(attempt.history.played + line[:1], line[1:]) if line else Policy()

    def after_move(self, attempt: Attempt) -> Policy:
        return self.along(attempt, self.rest if attempt.history.played == self.next_played else ())

    def offer(self, attempt: Attempt) -> Offer:
        return Offer(_("Finishing…"), (button("stop", _("Stop"), Cancel()),))


def offer_to_finish(session: Session) -> None:
    """With the move's own reply: an offer that left and came back after each move would make long columns jump."""
    mode = session.playing
    if mode and mode.policy.is_coached and not mode.notes.inspected and plain_finish(mode.attempt.position):
        buttons = (primary(button("finish", _("Finish for me"), FinishForMe())), *mode.notes.standing)
        # Arrows keep the words that explain them.
        offer = mode.offered if mode.offered and mode.notes.marks else Offer(_("The rest is easy."))
        stand(session, mode, offer._replace(buttons=buttons))
        mode.notes.inspected = True


def inspect(session: Session, mode: Playing) -> Job[None]:
    position = mode.attempt.position
    if mode.notes.inspected:
        return
    if is_short_of_cards(position):
        offer_lost(session, mode)
    elif (yield from is_stuck(position)):
        mode.game.coaching.knowledge.learn_lost(mode.attempt.history.positions())
        offer_dead_end(session, mode, phrase("No useful move is left."))
    mode.notes.inspected = True


@on(Playing, FinishForMe)
def finish(session: Session, mode: Playing, _intent: FinishForMe) -> None:
    line = plain_finish(mode.attempt.position)
    transitions.enter(session, Playing(mode.game, Finishing.along(mode.attempt, line)))


@under(Finishing, Advance)
def advance(session: Session, mode: Playing, policy: Finishing, _intent: Advance) -> None:
    movement.make_move(session, mode.game, policy.next_played[-1])


@under(Finishing, Cancel)
def stop(session: Session, mode: Playing, _policy: Finishing, _intent: Cancel) -> None:
    transitions.enter(session, Playing(mode.game))
