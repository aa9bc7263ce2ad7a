"""Temporal-difference learning: the value of each plan is moved towards those of the plans that followed it.

Features rise and fall together as a game goes on, while a choice of move hangs on their small differences. Plain
gradient descent hardly learns those, so each step is divided by the features' covariance (a natural gradient).
"""

from typing import NamedTuple

import numpy as np

from suitruns._engine.cards import rank_of, suit_of
from suitruns._fair.features import FACES, SUITS
from suitruns._fair.network import (
    COMMON_LANES,
    FIRST_RANK_LANE,
    FIRST_SUIT_LANE,
    LANES,
    RANK_LANES,
    RANKS,
    SCALE,
    SUIT_LANES,
)

from .compiled_game import DECISION, GameRecord
from .compiled_piles import BY_RANK, COMMON, RANK_WEIGHTS, ROW, SIGNS, SUIT_WEIGHTS, Array, add_feature, value_of
from .jit import compiled, lean

BATCH = 512
RATE = 0.05
# λ: how much of a plan's target comes from later plans than the next.
TRACE = 0.5
# The variance of a plan's error, as a share of that of a win or a loss at its odds.
NOISE = 0.15
# The gradient has one more column than the weights, for all of a kind's weights by stage together.
SHARED = ROW
WHOLE_TABLE, EACH_RANK, EACH_SUIT = range(3)


class Group(NamedTuple):
    """Columns of weights that learn alike. `leeway` is how far they are expected to stray from where they started."""

    columns: slice
    covariance: int
    pace: float
    leeway: float


GROUPS = [
    Group(slice(SHARED, SHARED + 1), WHOLE_TABLE, pace=1, leeway=0.08),
    Group(slice(0, BY_RANK), WHOLE_TABLE, pace=1, leeway=0.015),
    Group(slice(BY_RANK, COMMON), EACH_RANK, pace=2, leeway=0.015),
    Group(slice(COMMON, RANK_WEIGHTS), WHOLE_TABLE, pace=0.1, leeway=0.008),
    Group(slice(RANK_WEIGHTS, SUIT_WEIGHTS), EACH_RANK, pace=0.3, leeway=0.02),
    Group(slice(SUIT_WEIGHTS, ROW), EACH_SUIT, pace=0.3, leeway=0.02),
]


class Learner:
    """A search finds every error in its weights, so they are held near their start until the games outweigh it."""

    def __init__(self, start: Array) -> None:
        self._random = np.random.default_rng(1)
        self._start = (start / SCALE).astype(np.float32)
        self._change = np.zeros((len(start), ROW + 1), np.float32)
        self._decisions = np.zeros(0, DECISION)
        # Each game's first decision, its count of them, and whether it was won.
        self._games: list[tuple[int, int, bool]] = []

    def learn(self, records: list[GameRecord]) -> Array:
        """The weights for the next games, from these and all but the first few before them."""
        first = len(self._decisions)
        self._decisions = np.concatenate([self._decisions, *(record.decisions for record in records)])
        for record in records:
            self._games.append((first, len(record.decisions) - 1, record.won))
            first += len(record.decisions)
        games = np.array(self._games[len(self._games) // 8 :], np.int64)
        plans = int(games[:, 1].sum())
        in_batch = BATCH * len(games) // plans
        surveyed = [np.arange(first, first + count) for first, count, _ in games[-30 * in_batch :]]
        covariances = _covariances(self._decisions, np.concatenate(surveyed), len(self._start))
        pulls = [NOISE / plans / group.leeway**2 for group in GROUPS]
        inverses = [
            np.linalg.inv(covariances[group.covariance] + (pull + 0.001) * np.eye(len(self._start))).astype(np.float32)
            for group, pull in zip(GROUPS, pulls, strict=True)
        ]
        # Twice through the games, at least. The changes are averaged over the last time, which cancels their jitter.
        shuffles = [self._random.permutation(games) for _ in range(max(2, 300 * BATCH // plans))]
        for shuffled in shuffles:
            batches = np.array_split(shuffled, len(games) // in_batch)
            mean = np.zeros_like(self._change)
            for batch in batches:
                gradient = _gradient(self._weights(self._change), self._decisions, batch, TRACE)
                for (columns, _, pace, _), pull, inverse in zip(GROUPS, pulls, inverses, strict=True):
                    slope = gradient[:, columns] + pull * self._change[:, columns]
                    self._change[:, columns] -= RATE * pace * (inverse @ slope)
                mean += self._change / len(batches)
        return np.array(np.rint(self._weights(mean) * SCALE), np.int32)

    def _weights(self, change: Array) -> Array:
        weights = self._start + change[:, :ROW]
        weights[:, :BY_RANK] += change[:, SHARED:]
        return weights


@compiled(cache=True, fastmath=True)
def _covariances(decisions: Array, chosen: Array, kinds: int) -> Array:
    """Of the counts of each kind in a table, in a rank and in a suit, weighted by how open the game was."""
    sums = np.zeros((3, kinds, kinds))
    for index in chosen:
        decision = decisions[index]
        chance = 1 / (1 + np.exp(-decision.value / SCALE))
        weight = (chance * (1 - chance) + 0.01) / len(chosen)
        counts = np.zeros((1 + RANKS + SUITS, kinds))
        for place in range(decision.count):
            kind, card = divmod(decision.features[place], FACES)
            counts[0, kind] += 1
            if rank_of(card):
                counts[rank_of(card), kind] += 1
            if suit_of(card) < SUITS:
                counts[1 + RANKS + suit_of(card), kind] += 1
        for row in range(len(counts)):
            spread = WHOLE_TABLE if row == 0 else EACH_RANK if row <= RANKS else EACH_SUIT
            for kind in range(kinds):
                for other in range(kinds if counts[row, kind] else 0):
                    sums[spread, kind, other] += weight * counts[row, kind] * counts[row, other]
    return sums


@compiled(cache=True, fastmath=True)
def _gradient(weights: Array, decisions: Array, games: Array, trace: float) -> Array:
    """Of the cross-entropy, with each game read backwards from its outcome."""
    gradient = np.zeros((len(weights), ROW + 1), np.float32)
    total = np.zeros(LANES, np.float32)
    for game in range(len(games)):
        first, count, target = games[game, 0], games[game, 1], float(games[game, 2])
        for index in range(first + count - 1, first - 1, -1):
            decision = decisions[index]
            total.fill(0)
            for place in range(decision.count):
                add_feature(total, weights, decision.stage, decision.features[place])
            chance = 1 / (1 + np.exp(-value_of(total)))
            error = np.float32((chance - target) / BATCH)
            target = trace * target + (1 - trace) * chance
            for lane in range(LANES):
                total[lane] = error * SIGNS[lane] if total[lane] > 0 else 0
            for place in range(decision.count):
                _add_slopes(gradient, total, error, decision.stage, decision.features[place])
    return gradient


@lean
def _add_slopes(gradient: Array, slopes: Array, error: np.float32, stage: int, feature: int) -> None:
    kind, card = np.uint64(feature // FACES), feature % FACES
    rank, suit = rank_of(card), suit_of(card)
    gradient[kind, SHARED] += error
    gradient[kind, stage] += error
    for lane in range(COMMON_LANES):
        gradient[kind, COMMON + lane] += slopes[1 + lane]
    if rank:
        gradient[kind, BY_RANK + rank - 1] += error
        first = FIRST_RANK_LANE + (rank - 1) * RANK_LANES
        for lane in range(RANK_LANES):
            gradient[kind, RANK_WEIGHTS + lane] += slopes[np.uint64(first + lane)]
    if suit < SUITS:
        first = FIRST_SUIT_LANE + suit * SUIT_LANES
        for lane in range(SUIT_LANES):
            gradient[kind, SUIT_WEIGHTS + lane] += slopes[np.uint64(first + lane)]
