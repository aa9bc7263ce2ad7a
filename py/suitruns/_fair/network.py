"""A small neural network that runs on one long integer, as fast as a weighted sum and the same on every device.

Each feature adds to some lanes of the integer, so a move changes a table's total by two piles' worth. The first lane is
a plain sum. Every other counts only while it is positive, and they count for and against in turn. Some lanes hear every
feature; each rank and each suit has its own few, whose weights all ranks, or all suits, share.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .._engine.cards import rank_of, suit_of
from . import features
from .features import FACES, KINDS, STAGES, SUITS

# A value is the log-odds of winning, times this.
SCALE = 512
# Lanes count quarters of that unit. Over all the weights of a table, coarser rounding would add up to misjudgements.
QUARTERS = 4
# The heads of runs are filed under the rank that they need, so a king's is 14.
RANKS = 14
COMMON_LANES, RANK_LANES, SUIT_LANES = 24, 6, 4
FIRST_RANK_LANE = 1 + COMMON_LANES
FIRST_SUIT_LANE = FIRST_RANK_LANE + RANKS * RANK_LANES
LANES = FIRST_SUIT_LANE + SUITS * SUIT_LANES

_BITS = 19
_SIGN = _BITS - 1
# Taking a remainder by this adds up the lanes.
_ACROSS = (1 << _BITS) - 1
# Keeps the plain sum positive.
_LIFT = 2**17
_LURE = _BITS * LANES


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _BITS * lane for lane, number in enumerate(numbers))


_SIGNS = _packed([1 << _SIGN] * LANES)
_AGAINST = _packed([0] + [0, (1 << _SIGN) - 1] * (LANES // 2))
_ZERO = (_AGAINST + _LIFT) % _ACROSS
NOTHING = _SIGNS + _LIFT


def value_of(total: int) -> int:
    """`total` is NOTHING plus the vectors of a table's features."""
    positive = total & _SIGNS
    return ((total & positive - (positive >> _SIGN) ^ _AGAINST) % _ACROSS - _ZERO) // QUARTERS


def lure_of(total: int) -> int:
    """It rides above the last lane."""
    return total >> _LURE


class Lures(NamedTuple):
    """What a gap, a blank and a run on another suit add to a table's place in the queue, though not to its value.

    Without them the search would try every idle shuffle before it lent out a gap, or looked past the first turn.
    """

    gap: int = 0
    blank: int = 0
    off_suit: int = 0
    covered_off_suit: int = 0

    def by_kind(self) -> list[int]:
        lures = [0] * len(KINDS)
        lures[features.GAP] = self.gap
        lures[features.BLANK : features.BLANK + 3] = [self.blank] * 3
        on_base = features.HEAD + 4 * features.BASE
        lures[on_base : on_base + 4] = [self.off_suit] + [self.covered_off_suit] * 3
        return lures


class KindWeights(NamedTuple):
    """The weights of one kind of feature, in quarters. Those that are all zero may be left out."""

    by_stage: Sequence[int]
    by_rank: Sequence[int] = ()
    common: Sequence[int] = ()
    rank_lanes: Sequence[int] = ()
    suit_lanes: Sequence[int] = ()


def read_weights(text: str, stage: int) -> list[KindWeights]:
    """A block of lines for each stage from 0, and the last for the rest. A line is a kind's name and its fields."""
    lines = (line.split("|")[1:] for line in text.strip().split("\n\n")[: stage + 1][-1].splitlines())
    return [KindWeights(*([round(float(n) * QUARTERS) for n in field.split()] for field in fields)) for fields in lines]


class Vectors(dict[int, int]):
    """What each feature adds to a total, with so many deals left. They are packed when first needed."""

    def __init__(self, rows: Sequence[KindWeights], lures: Lures, stage: int) -> None:
        self._rows = rows
        self._lures = lures.by_kind()
        self._stage = stage

    def __missing__(self, feature: int) -> int:
        kind, card = divmod(feature, FACES)
        row, rank, suit = self._rows[kind], rank_of(card), suit_of(card)
        vector = _packed([row.by_stage[self._stage] if row.by_stage else 0, *row.common])
        vector += self._lures[kind] << _LURE
        if rank:
            vector += row.by_rank[rank - 1] if row.by_rank else 0
            vector += _packed(row.rank_lanes) << _BITS * (FIRST_RANK_LANE + (rank - 1) * RANK_LANES)
        if suit < SUITS:
            vector += _packed(row.suit_lanes) << _BITS * (FIRST_SUIT_LANE + suit * SUIT_LANES)
        self[feature] = vector
        return vector


def _disorder() -> list[KindWeights]:
    costs = [0] * len(KINDS)
    costs[features.OCCUPIED] = 100
    for lies_on, cost in enumerate((70, 130, 70, 130)):
        costs[features.HEAD + 4 * lies_on : features.HEAD + 4 * lies_on + 4] = [cost] * 4
    costs[features.KING + features.FLOOR] = -60
    costs[features.PARKED : features.PARKED + 3] = [190] * 3
    costs[features.UNDER_BASE : features.UNDER_BASE + 2] = [40] * 2
    costs[features.STUCK : features.STUCK + 3] = [500] * 3
    return [KindWeights((-cost * QUARTERS,) * STAGES) for cost in costs]


# Guides the search once every card is seen, and is where tuning starts. Only a won table is worth 0; others, less.
DISORDER = _disorder()
