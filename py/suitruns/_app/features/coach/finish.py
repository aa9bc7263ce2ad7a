"""Noticing, with no solver, a game that is as good as won or has come to a stop; and playing out the first kind."""

from suitruns._coach.hints.endgame import is_stuck, plain_finish
from suitruns._engine.rules import is_short_of_cards
from suitruns._jobs import Job
from suitruns._language import _, phrase

from ...actions import movement, transitions
from ...parts.widgets import button, primary
from ...protocol.coach import FinishForMe
from ...protocol.intents import Advance
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.session import Session
from .offers import offer_dead_end, offer_lost, stand


def offer_to_finish(session: Session) -> None:
    """With the move's own reply: an offer that left and came back after each move would make long columns jump."""
    mode = session.playing
    if mode and mode.is_coached and not mode.notes.inspected and plain_finish(mode.attempt.position):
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
    transitions.enter(session, Playing(mode.game, plain_finish(mode.attempt.position)))


@on(Playing, Advance)
def advance(session: Session, mode: Playing, _intent: Advance) -> None:
    """Any other move ends the finishing."""
    if mode.finish:
        movement.make_move(session, mode.game, mode.finish[0])
        if after := session.playing:
            after.finish = mode.finish[1:]
