"""What happened while the coach sat beside a game. A stretch goes by the number of moves before it."""

from typing import NamedTuple

from .findings import Mistake


class Coached(NamedTuple):
    # The stretches that the coach judged, and those of them that were right at the first try, with no hint.
    judged: frozenset[int] = frozenset()
    alone: frozenset[int] = frozenset()
    # The first try at each stretch that was stopped. The game's own moves need not have gone that way.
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
