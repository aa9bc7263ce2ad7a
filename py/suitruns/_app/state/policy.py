"""What a game allows while it is played."""

from suitruns._play.attempt import Attempt

from ..protocol.base import Intent
from .modes.base import Offer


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
