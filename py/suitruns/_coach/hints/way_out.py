"""Keeping up with a game while the player thinks, so that the way back from a lost one is short."""

from typing import NamedTuple

from ..._engine.position import Line, Move
from ..._jobs import Job
from ..._play.allowance import cut_off
from .bisection import narrow, next_look
from .knowledge import Knowledge, Positions

SECONDS_PER_MOVE = 1.0
MOST_SECONDS_SAVED = 10.0
# The longest that one position is thought about unasked.
_PATIENCE = 8.0
# By the clock, leaving time to draw the answer within three seconds.
WAY_OUT_SECONDS = 2.6
FURTHER_SECONDS = 15.0


class Lookout:
    """Each move earns a little thinking time, so a table left alone comes to rest."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._saved = knowledge.allow(0)

    def moved(self) -> None:
        self._saved.left = min(self._saved.left + SECONDS_PER_MOVE, MOST_SECONDS_SAVED)

    def is_behind(self, positions: Positions) -> bool:
        return self._saved.left > 0 and not self.has_settled(positions)

    def has_settled(self, positions: Positions) -> bool:
        """Whether the way back is known as well as it will be without a long look."""
        return next_look(self._knowledge, positions, _PATIENCE) is None

    def keep_up(self, positions: Positions) -> Job[None]:
        yield from narrow(self._knowledge, positions, self._saved, _PATIENCE)
        if self.has_settled(positions):
            self._knowledge.rest()


def look_back(knowledge: Knowledge, positions: Positions, seconds: float) -> Job[None]:
    """Narrow the way out while the player waits."""
    return cut_off(narrow(knowledge, positions, knowledge.allow(seconds)), knowledge.timer, seconds)


class LastChance(NamedTuple):
    """The last position of a game that is proved winnable, and a line that wins from it."""

    at: int
    line: Line
    # The move that was made there; None if the game stopped there.
    played: Move | None
    # Whether that move is proved to be the one that lost.
    is_exact: bool


def last_chance(knowledge: Knowledge, positions: Positions, moves: Line) -> LastChance | None:
    won, lost = knowledge.bounds(positions)
    if won < 0:
        return None
    played = moves[won] if won < len(moves) else None
    return LastChance(won, knowledge.line(positions[won]) or (), played, won + 1 == lost < len(positions))
