"""What a position that is as good as won, stuck or lost calls for. That stands whatever is then asked of the coach."""

from suitruns._coach.hints.endgame import is_stuck, plain_finish
from suitruns._engine.rules import is_short_of_cards
from suitruns._jobs import Job
from suitruns._language import Phrase, _, phrase, translated

from ...actions import movement, transitions
from ...parts.widgets import button, primary
from ...protocol.base import Control
from ...protocol.coach import FinishForMe, HintKind, Review, WayOut
from ...protocol.intents import Advance, NewGame
from ...state.feature import on
from ...state.modes.base import Offer, worded
from ...state.modes.own_game import Playing
from ...state.session import Session
from .stop import earlier_stop, stop_when_stuck
from .stop_mode import retry_buttons


def stand(session: Session, mode: Playing, offer: Offer) -> None:
    mode.notes.standing = offer.buttons
    session.offer(offer)


def offer_dead_end(session: Session, mode: Playing, message: Phrase, hint: HintKind | None = None) -> None:
    def offer() -> Offer:
        review = [button("review", _("Review"), Review())] if mode.attempt.history.at else []
        again = [retry_buttons()[0]] if earlier_stop(mode.attempt) else []
        controls = [*again, way_out_button(mode), *review]
        return Offer(translated(message), (primary(controls[0]), *controls[1:]), hint)

    mode.attempt.mark_told_lost()
    transitions.save(session, mode.game)
    mode.notes.is_dead_end = True
    mode.notes.marks, mode.notes.plan = [], None
    stand(session, mode, worded(offer))


def offer_lost(session: Session, mode: Playing) -> None:
    if is_short_of_cards(mode.attempt.position):
        why = phrase("This game is lost: too few cards are left to fill every column, so the stock cannot be dealt.")
    else:
        why = phrase("This game is lost: no way of playing wins from here.")
    offer_dead_end(session, mode, why, "lost")


def way_out_button(mode: Playing) -> Control:
    """The way out; or a new game, where no earlier position could be won."""
    positions = mode.attempt.history.positions()
    won, lost = mode.game.coaching.knowledge.bounds(positions)
    if len(positions) == 1 or lost == 0:
        return button("new-game", _("New game"), NewGame())
    if won > 0 and won + 1 == lost:
        return button("way-out", _("Return to move {number}", number=won), WayOut())
    return button("way-out", _("Back to where you could still win"), WayOut())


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
        yield from stop_when_stuck(session, mode)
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
