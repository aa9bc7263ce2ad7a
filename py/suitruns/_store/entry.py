"""One version of one game, with its result: the thing that is stored and merged."""

from dataclasses import replace
from typing import NamedTuple

from .._play.origin import OwnPosition
from .._play.saved_game import SavedGame
from .result import LEFT, Result, result_of

TAG_BITS = 18


class Sitting(NamedTuple):
    """A tab took the game over at this step. Two tabs that both do so draw different tags."""

    start: int
    tag: int


class Lineage(NamedTuple):
    """Where a version lies among all the ways that its game has gone."""

    # Moves made and hints paid for. Undoing, pausing, leaving and ending take no step.
    step: int = 0
    # Every sitting but the one that dealt the game.
    sittings: tuple[Sitting, ...] = ()
    # Format 1 kept no sittings.
    traced: bool = True

    def leads_to(self, other: "Lineage") -> bool:
        shared = len(self.sittings)
        parted_at = other.sittings[shared].start if len(other.sittings) > shared else other.step
        return other.sittings[:shared] == self.sittings and self.step <= parted_at


class Entry(NamedTuple):
    uid: str
    lineage: Lineage
    result: Result | None
    # An old result has lost the rest, and is called a row.
    game: SavedGame | None = None
    # When the game was first and last saved.
    begun: int = 0
    touched: int = 0

    @property
    def final(self) -> bool:
        return self.game.finished if self.game else not self.left

    @property
    def left(self) -> bool:
        return self.result is not None and self.result.outcome == LEFT

    @property
    def when(self) -> int:
        return self.result.when if self.result else 0

    def as_row(self) -> "Entry":
        result = self.result
        if result and isinstance(result.origin, OwnPosition):
            result = result._replace(origin=replace(result.origin, text=""))
        return Entry(self.uid, self.lineage, result)

    def holding(self, game: SavedGame, when: int | None) -> "Entry":
        """With this game, and the result that it had at that time, if any."""
        game = replace(game, uid=self.uid, proofs={} if game.finished else game.proofs)
        return self._replace(game=game, result=None if when is None else result_of(game, when))


def step_of(game: SavedGame) -> int:
    return game.effort + len(game.hinted)


def chronological(entry: Entry) -> tuple[int, str, Lineage]:
    return entry.when, entry.uid, entry.lineage
