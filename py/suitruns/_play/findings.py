"""What the coach found, beside a game and in its review, as plain values. Position `n` is the one after `n` moves."""

from typing import Literal, NamedTuple, TypeAlias

from .._engine.gains import Count
from .._engine.position import Line

Size: TypeAlias = Literal["slip", "mistake", "blunder"]
GainKind: TypeAlias = Count | Literal["alive", "shape"]

# A chance of winning is kept as so many parts of this.
CERTAIN = 1000


class Gain(NamedTuple):
    """What tells two lines apart: a count, which for joins may be below 0.

    `alive` says that the played line is a dead end, and `shape` that no count is higher. Their numbers are 0.
    """

    kind: GainKind
    played: int = 0
    better: int = 0


class Mistake(NamedTuple):
    # The position in which its stretch went wrong: that move's number, less one.
    at: int
    size: Size
    # The id of the principle that it breaks.
    principle: str | None
    # The chance with the better line, and how much of it the stretch gave up.
    chance: int
    cost: int
    # Both start from position `at`. Neither deals, or uses a card that it turns. A deal's line is empty.
    # The played line has the moves that were made, and then their best continuation.
    played_line: Line
    better_line: Line
    gain: Gain


class Proof(NamedTuple):
    """What is certain, given every card."""

    # The last position that is known to be winnable, and a line that wins from it.
    last_winnable: int | None = None
    line: Line = ()
    first_lost: int | None = None
    # How many looks the search has had: 1 for the review itself, and one more for each "Look further".
    looks: int = 0


class Findings(NamedTuple):
    # In the order of play.
    mistakes: tuple[Mistake, ...]
    # From 0 to 100; None when no move could be judged.
    accuracy: int | None
    proof: Proof
    # What the new cards did to the chance, and what the moves did. Together they are the whole change in it.
    # Findings that an earlier release stored have neither.
    luck: int | None = None
    play: int | None = None


class Coached(NamedTuple):
    """What happened while the coach sat beside a game. A stretch goes by the number of moves before it."""

    # The stretches that the coach judged, and those of them that were right at the first try, with no hint.
    judged: frozenset[int] = frozenset()
    alone: frozenset[int] = frozenset()
    # The first try at each stretch that was stopped. The game's own moves may be others.
    stops: tuple[Mistake, ...] = ()

    def after(self, at: int, *, alone: bool, stop: Mistake | None = None) -> "Coached":
        """The first try is the one that counts."""
        stops = (*self.stops, stop) if stop and not self.stop_at(at) else self.stops
        return Coached(self.judged | {at}, self.alone | {at} if alone and at not in self.judged else self.alone, stops)

    def until(self, at: int) -> "Coached":
        """Without the stretches that begin after so many moves."""
        kept = frozenset(start for start in self.judged if start <= at)
        return Coached(kept, self.alone & kept, tuple(stop for stop in self.stops if stop.at in kept))

    def stop_at(self, at: int) -> Mistake | None:
        return next((stop for stop in self.stops if stop.at == at), None)
