"""What a game allows while it is played."""

from suitruns._language import _
from suitruns._play.attempt import Attempt

from ..parts.widgets import button, primary
from ..protocol import coach, intents
from ..protocol.base import Intent
from .modes.base import Offer

# All that it takes to move cards.
MOVING = (intents.Tap, intents.Drop, intents.Press, intents.Deal, intents.TakeBack)


class Policy:
    """The usual one: every help, and play until the game is won."""

    # Whether the coach looks at each position unasked.
    is_coached = True
    # The milliseconds until the game makes its own next move.
    advance_after: int | None = None

    def allows(self, intent: type[Intent]) -> bool:
        """Of the intents that are about the game on the table."""
        return True

    def is_reached(self, attempt: Attempt) -> bool:
        """Whether the goal is, so that the game is over."""
        return attempt.state == "won"

    def after_move(self, attempt: Attempt) -> "Policy":
        """The policy for the position that a move, or an undo, has led to."""
        return self

    def offer(self, attempt: Attempt) -> Offer:
        return Offer()


class Reviewed(Policy):
    """An unfinished game whose review has been seen. To go on with it is to be assisted, so that is asked first."""

    is_coached = False

    def offer(self, attempt: Attempt) -> Offer:
        new = primary(button("new-game", _("New game"), intents.NewGame()))
        again = button("review", _("Review"), coach.Review())
        return Offer(_("You have reviewed this game."), (new, again, button("play-on", _("Play on"), coach.PlayOn())))


def policy_for(attempt: Attempt) -> Policy:
    return Reviewed() if attempt.facts.reviewed and not attempt.facts.assisted else Policy()
