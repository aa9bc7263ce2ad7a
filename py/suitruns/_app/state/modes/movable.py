"""Cards that the player can move, in their own game or in one that is laid over it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from suitruns._engine.position import Pile

from ...protocol import intents
from ...protocol.coach import MarkedMove
from ..open_game import PositionNotes
from .base import Context, GameMode, Mode, Offer

# All that it takes to move cards.
MOVING = (intents.Tap, intents.Drop, intents.Press, intents.Deal, intents.TakeBack)


class Held(NamedTuple):
    source: Pile
    size: int


@dataclass(eq=False)
class Movable(GameMode):
    """There is a new one for each position, so nothing here outlives the position that it was about."""

    held: Held | None = field(default=None, init=False)
    # The cards that have just been sent to their best place.
    sent: tuple[int, ...] = field(default=(), init=False)
    offered: Offer | None = field(default=None, init=False)
    notes: PositionNotes = field(default_factory=PositionNotes, init=False)
    # Whether a pile of mixed suits moves in one gesture. In a puzzle or a lesson, seeing how is the exercise.
    carries = False

    @property
    def is_live(self) -> bool:
        return True

    def after_move(self) -> Mode:
        """The mode for the position that a move or an undo has led to."""
        return replace(self)

    def offer(self, context: Context) -> Offer:
        return self.offered or Offer()

    def marks(self) -> list[MarkedMove]:
        return self.notes.marks
