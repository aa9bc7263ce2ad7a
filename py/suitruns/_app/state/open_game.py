"""A game that is open in the page: the attempt, and what has been worked out about it."""

from dataclasses import dataclass

from suitruns._play.allowance import Timer
from suitruns._play.attempt import Attempt

from .coach_notes import GameNotes


@dataclass(eq=False)
class OpenGame:
    attempt: Attempt
    coaching: GameNotes
    # The search for par has ended without a win.
    has_no_par: bool = False

    @classmethod
    def of(cls, attempt: Attempt, timer: Timer) -> "OpenGame":
        return cls(attempt, GameNotes(timer, attempt))
