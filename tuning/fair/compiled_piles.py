"""The fair player's piles and network for Numba, on arrays of records. The features are the shipped ones."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from suitruns._engine import cards as engine_cards
from suitruns._engine.cards import rank_of, suit_of
from suitruns._engine.games import Game
from suitruns._fair import features
from suitruns._fair.features import CELL, FACES, STAGES, SUITS, Outlook, pile_features
from suitruns._fair.network import COMMON_LANES, FIRST_RANK_LANE, FIRST_SUIT_LANE, LANES, RANK_LANES, RANKS, SUIT_LANES
from suitruns._fair.piles import (
    HASH_BITS,
    IN_CELL,
    IN_GAP,
    MIXER,
    NO_PLACE,
    ONE_BLANK,
    ONE_CARD,
    ONE_GAP,
    PRIME,
    fits_of,
)

from .jit import compiled, lean

for _module in (engine_cards, features):
    for _function in vars(_module).values():
        if getattr(_function, "__module__", None) == _module.__name__ and not isinstance(_function, type):
            register_jitable(_function)

Array: TypeAlias = NDArray[Any]
# An array here, which the shipped features take for a sequence.
ByCard: TypeAlias = Any

# Weights have a row for each kind of feature, in which the fields of a network.KindWeights lie end to end.
BY_RANK = STAGES
COMMON = BY_RANK + RANKS
RANK_WEIGHTS = COMMON + COMMON_LANES
SUIT_WEIGHTS = RANK_WEIGHTS + RANK_LANES
ROW = SUIT_WEIGHTS + SUIT_LANES
SIGNS = np.array([1] + [1, -1] * (LANES // 2), np.int32)

TALLEST = 64
PILE = np.dtype(
    [(name, "i8") for name in ("key", "outline", "height", "hidden", "role", "run", "offers", "lure", "lifts")]
    # The kings that lifted when the pile was made.
    + [("lifted", "i8", 4), ("cards", "i8", TALLEST), ("vector", "i4", LANES)],
    align=True,
)
# A slot of a hash table is in use only while its stamp is the current one.
SLOT = np.dtype([("key", "i8"), ("stamp", "i4"), ("place", "i4")], align=True)


def records(count: int, kind: np.dtype[Any]) -> Array:
    """Their fields are attributes, with Numba or without."""
    return np.zeros(count, np.dtype((np.record, kind)))


class Rules(NamedTuple):
    columns: int
    king: int
    stock_row: int
    moves_tails: bool
    gap_takes_any: bool
    refills_cells: bool
    deals_on_gaps: bool
    lifts_runs: bool
    runs_in_suit: bool
    bases: ByCard
    leaders: ByCard
    followers: ByCard
    offers: Array
    wants: Array
    in_pack: ByCard


def rules_of(game: Game) -> Rules:
    return Rules(
        len(game.heights),
        game.ranks,
        game.stock_row,
        game.moves == "tail",
        game.gap_takes == "any",
        game.refills_cells,
        game.deals_on_gaps,
        game.lifts_runs,
        game.runs_in == "suit",
        *map(np.array, fits_of(game)),
    )


@lean
def add_feature(total: Array, weights: Array, stage: int, feature: int) -> None:
    kind, card = feature // FACES, feature % FACES
    rank, suit = rank_of(card), suit_of(card)
    total[0] += weights[kind, stage]
    for lane in range(COMMON_LANES):
        total[1 + lane] += weights[kind, COMMON + lane]
    if rank:
        total[0] += weights[kind, BY_RANK + rank - 1]
        for lane in range(RANK_LANES):
            total[np.uint64(FIRST_RANK_LANE + (rank - 1) * RANK_LANES + lane)] += weights[kind, RANK_WEIGHTS + lane]
    if suit < SUITS:
        for lane in range(SUIT_LANES):
            total[np.uint64(FIRST_SUIT_LANE + suit * SUIT_LANES + lane)] += weights[kind, SUIT_WEIGHTS + lane]


@lean
def value_of(total: Array) -> Any:
    value = total[0]
    for lane in range(1, LANES):
        value += max(total[lane], total.dtype.type(0)) * SIGNS[lane]
    return value


@lean
def slot_of(slots: Array, stamp: int, key: int) -> int:
    """Where a key is, or where it would go."""
    index = (key ^ key >> 29) & len(slots) - 1
    while slots[index].stamp == stamp and slots[index].key != key:
        index = index + 1 & len(slots) - 1
    return index


@lean
def run_length(pile: Any, leaders: Array) -> int:
    head = pile.height - 1
    while head > 0 and leaders[pile.cards[head]] >> pile.cards[head - 1] & 1:
        head -= 1
    return int(pile.height - head) if pile.height else 0


@lean
def lift(pile: Any, rules: Rules) -> None:
    pile.lifts = 0
    while pile.height >= rules.king and rules.lifts_runs and run_length(pile, rules.leaders) == rules.king:
        pile.height -= rules.king
        pile.lifted[pile.lifts] = pile.cards[pile.height]
        pile.lifts += 1


@compiled()
def features_of(pile: Any, outlook: Outlook) -> list[int]:
    return pile_features(pile.cards[: pile.height], pile.hidden, pile.role, outlook)


@lean
def _hash(number: int) -> Any:
    mixed = np.uint64(number) * np.uint64(MIXER)
    return (mixed ^ mixed >> np.uint64(32)) * np.uint64(MIXER) >> np.uint64(64 - HASH_BITS)


@compiled(_nrt=True, cache=True)
def weigh(pile: Any, rules: Rules, outlook: Outlook, weights: Array, lures: Array, stage: int) -> None:
    """Work out the rest of a pile from its face-up cards, its count of hidden ones and its role."""
    lift(pile, rules)
    number = heads = (pile.role + 1) * 256 + pile.hidden
    for index in range(pile.height):
        card = pile.cards[index]
        number = (number * 256 + card) % PRIME
        if not index or rank_of(pile.cards[index - 1]) != rank_of(card) + 1:
            heads = (heads * 256 + rank_of(card)) % PRIME
    pile.key, pile.outline = _hash(number), _hash(heads)
    if pile.role >= CELL:
        pile.run = pile.height
        pile.offers = IN_CELL if pile.role == CELL and not pile.height else NO_PLACE
    else:
        pile.run = run_length(pile, rules.leaders)
        pile.key += (pile.height + pile.hidden) * ONE_CARD
        if pile.height:
            pile.offers = rules.offers[pile.cards[pile.height - 1]]
        else:
            pile.key += ONE_BLANK if pile.hidden else ONE_GAP
            pile.offers = NO_PLACE if pile.hidden else IN_GAP
    pile.vector.fill(0)
    pile.lure = 0
    for feature in features_of(pile, outlook):
        add_feature(pile.vector, weights, stage, feature)
        pile.lure += lures[feature // FACES]
