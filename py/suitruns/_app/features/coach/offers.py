"""What the position itself calls for under the columns. It stands whatever is then asked of the coach."""

from suitruns._engine.rules import is_short_of_cards
from suitruns._language import Phrase, _, phrase, translated

from ...actions import transitions
from ...parts.widgets import button, primary
from ...protocol.base import Control
from ...protocol.coach import HintKind, Review, WayOut
from ...protocol.intents import NewGame
from ...state.modes.base import Offer, worded
from ...state.modes.own_game import Playing
from ...state.session import Session


def stand(session: Session, mode: Playing, offer: Offer) -> None:
    mode.notes.standing = offer.buttons
    session.offer(offer)


def offer_dead_end(session: Session, mode: Playing, message: Phrase, hint: HintKind | None = None) -> None:
    def offer() -> Offer:
        review = [button("review", _("Review"), Review())] if mode.attempt.history.at else []
        return Offer(translated(message), (primary(way_out_button(mode)), *review), hint)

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
