"""What tuning found for a game. A game that was not tuned borrows from the one whose rules are nearest."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .._engine.games import GAMES, Game
from .fitted import FULL_ODDS, LURES, NETWORK_OF, QUICK_ODDS
from .network import DISORDER, SCALE, Lures, Vectors, read_weights
from .piles import stage_of
from .search import Found, is_open, value_as_it_lies
from .sight import Visible

# From the rule that matters most to the one that matters least.
_RULES = ("moves", "builds_on", "gap_takes", "refills_cells", "suits", "heights", "deals_on_gaps", "cells", "stock_row")


class Odds(NamedTuple):
    """A line from a plan's value to the log-odds of winning, and what to expect if a search finds no plan."""

    slope: float
    offset: float
    per_deal_left: float
    # The chance with every card in view; and otherwise, the share that is left of the table's chance as it lies.
    unfinished: float
    stalled: float

    def chance(self, value: int, stage: int) -> float:
        return logistic(self.slope * value / SCALE + self.offset + self.per_deal_left * stage)


def nearest(game: Game, ids: Iterable[str]) -> str:
    def differences(other: str) -> list[bool]:
        return [getattr(GAMES[other], rule) != getattr(game, rule) for rule in _RULES]

    return min(ids, key=differences)


@lru_cache(maxsize=32)
def _nearest(game: Game) -> str:
    return nearest(game, NETWORK_OF)


@lru_cache(maxsize=20)
def _vectors(network: str | None, lures: Lures, stage: int, is_frozen: bool) -> Vectors:
    from . import frozen_weights, weights  # Large, and start-up does not need them.

    texts = (frozen_weights if is_frozen else weights).NETWORKS
    return Vectors(read_weights(texts[network], stage) if network else DISORDER, lures, stage)


def vectors_of(seen: Visible, network: str, lures: Lures, *, is_frozen: bool = False) -> Vectors:
    return _vectors(None, Lures(), 0, False) if is_open(seen) else _vectors(network, lures, stage_of(seen), is_frozen)


def vectors_for(seen: Visible) -> Vectors:
    network = NETWORK_OF[_nearest(seen.game)]
    return vectors_of(seen, network, Lures(*LURES[network]))


def estimate(seen: Visible, found: Found, *, is_full: bool = False) -> float:
    """The chance by the look of the plan, or of the table if there is none. A quick search leaves more to be found."""
    odds = Odds(*(FULL_ODDS if is_full else QUICK_ODDS)[_nearest(seen.game)])
    if is_open(seen):
        return odds.unfinished
    if found.plan:
        return odds.chance(found.plan.value, stage_of(seen))
    if found.complete:
        return 0.0
    return odds.stalled * odds.chance(value_as_it_lies(seen, vectors_for(seen)), stage_of(seen))


def logistic(log_odds: float) -> float:
    """By squaring, since `exp` may round differently on another device."""
    against = 1 - min(max(log_odds, -12), 12) / 4096
    for _ in range(12):
        against *= against
    return 1 / (1 + against)
