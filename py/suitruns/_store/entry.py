"""One version of one game, with its result: the thing that is stored and merged."""

from dataclasses import replace
from typing import Any, NamedTuple

from .._play.origin import Origin, OwnPosition
from .._play.saved_game import SavedGame
from .result import LEFT, LOST, Result, result_of

TAG_BITS = 18


class Sitting(NamedTuple):
    """A tab took the game over at this step. Two tabs that both do so draw different tags."""

    start: int
    tag: int


class Lineage(NamedTuple):
    """Where a version lies among all the courses that its game has taken."""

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


class GameEntry(NamedTuple):
    uid: str
    lineage: Lineage
    result: Result | None
    # An old result has lost the rest, and is called a row.
    game: SavedGame | None = None
    # The stamps of its first and last saves.
    begun: int = 0
    touched: int = 0
    # The game's findings, still packed.
    findings: str = ""
    # An old game is read only when it is asked for.
    stowed: bool = False
    # The fields that a later release added.
    unknown: tuple[tuple[str, Any], ...] = ()
    # The stamp of its last move, once its player has been told that it is lost.
    lost_when: int = 0

    @property
    def origin(self) -> Origin:
        facts = self.game or self.result
        assert facts
        return facts.origin

    @property
    def final(self) -> bool:
        return self.game.finished if self.game else not self.left

    @property
    def left(self) -> bool:
        """For a new game, so that it is no longer the one to go on with."""
        return self.result is not None and self.result.outcome == LEFT

    @property
    def closed(self) -> int | None:
        """The stamp at which it was finished or left."""
        return self.result.stamp if self.result and self.result.outcome != LOST else None

    @property
    def untouched(self) -> bool:
        """Whether it is only a deal, with nothing of the player's in it."""
        return self.game is not None and not (self.game.finished or self.game.unfinished)

    @property
    def replay(self) -> bool:
        return self.result is not None and self.result.replay

    @property
    def stamp(self) -> int:
        return self.result.stamp if self.result else 0

    def as_row(self) -> "GameEntry":
        result = self.result
        if result and isinstance(result.origin, OwnPosition):
            result = result._replace(origin=replace(result.origin, text=""))
        return GameEntry(self.uid, self.lineage, result)

    def holding(self, game: SavedGame, closed: int | None, *, replay: bool = False) -> "GameEntry":
        """With this game, finished or left at that stamp, if at all."""
        if game.uid != self.uid or game.findings or (game.finished and game.proofs):
            game = replace(game, uid=self.uid, findings=None, proofs={} if game.finished else game.proofs)
        result = None
        if closed is not None:
            result = result_of(game, game.state if game.finished else LEFT, closed, replay=replay)
        elif game.told_lost and game.in_progress:
            result = result_of(game, LOST, self.lost_when or self.touched, replay=replay)
        return self._replace(game=game, result=result)

    def knowing(self, **facts: Any) -> "GameEntry":
        """With these of its game's fields changed, and so of its result's."""
        assert self.game
        return self.holding(replace(self.game, **facts), self.closed, replay=self.replay)


def step_of(game: SavedGame) -> int:
    return game.effort + len(game.hinted)


def chronological(entry: GameEntry) -> tuple[int, str, Lineage]:
    return entry.stamp, entry.uid, entry.lineage


def recency(entry: GameEntry) -> tuple[int, str, Lineage]:
    return entry.touched, entry.uid, entry.lineage
