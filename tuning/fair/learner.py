"""Temporal-difference learning: the value of each plan is moved towards those of the plans that followed it.

Features rise and fall together as a game goes on, while a choice of move hangs on their small differences. Plain
gradient descent hardly learns those, so each step is divided by the features' covariance (a natural gradient).
"""

from ctypes import c_float
from typing import NamedTuple

import numpy as np

from suitruns._engine.games import Game
from suitruns._fair.network import SCALE
from tuning.compiler import Array, address

from .compiled import DECISION, KIND_COUNT, PLANNED, GameRecord, set_up
from .weights import BY_RANK, BY_STAGE, COMMON, OWN_RANK, OWN_SUIT, ROW, Player

BATCH = 512
LEAST_BATCHES = 300
SURVEYED = 30_000
RATE = 0.05
# λ: how much of a plan's target comes from later plans than the next.
TRACE = 0.5
# The variance of a plan's error, as a share of that of a win or a loss at its odds.
NOISE = 0.15
# The change has one more column than the weights, for all of a kind's weights by stage together.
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
    Group(slice(BY_STAGE, BY_RANK), WHOLE_TABLE, pace=1, leeway=0.015),
    Group(slice(BY_RANK, OWN_RANK), EACH_RANK, pace=2, leeway=0.015),
    Group(slice(COMMON, BY_STAGE), WHOLE_TABLE, pace=0.1, leeway=0.008),
    Group(slice(OWN_RANK, OWN_SUIT), EACH_RANK, pace=0.3, leeway=0.02),
    Group(slice(OWN_SUIT, ROW), EACH_SUIT, pace=0.3, leeway=0.02),
]


class Learner:
    """A search finds every error in its weights, so they are held near their start until the games outweigh it."""

    def __init__(self, game: Game, player: Player) -> None:
        self._game, self._player = game, player
        self._random = np.random.default_rng(1)
        self._start = (player.weights / SCALE).astype(np.float32)
        self._change = np.zeros((len(self._start), ROW + 1), np.float32)
        self._decisions = np.zeros(0, DECISION)
        self._lengths: list[int] = []

    def learn(self, records: list[GameRecord]) -> Array:
        """The weights for the next games, from these and all but the first few before them."""
        # NumPy would copy the records field by field.
        added = np.frombuffer(b"".join(record.decisions.data for record in records), DECISION)
        self._decisions = np.frombuffer(b"".join((self._decisions.data, added.data)), DECISION)
        self._lengths += [len(record.decisions) for record in records]
        ends, plans = np.cumsum(self._lengths), len(self._decisions)
        games = np.column_stack([ends - self._lengths, ends - 1])[len(ends) // 8 :]
        plans = int(plans - games[0, 0])
        compiled = set_up(self._game, self._player)

        surveyed = self._random.choice(added[added["result"] == PLANNED], SURVEYED)
        covariances = np.zeros((3, KIND_COUNT, KIND_COUNT), np.float32)
        compiled.add_covariances(address(surveyed), SURVEYED, address(covariances))
        pulls = [NOISE / plans / group.leeway**2 for group in GROUPS]
        inverses = [
            np.linalg.inv(covariances[group.covariance] + (pull + 0.001) * np.eye(KIND_COUNT)).astype("f")
            for group, pull in zip(GROUPS, pulls, strict=True)
        ]
        # Twice through the games, at least. The changes are averaged over the last time, which cancels their jitter.
        passes, count = max(2, LEAST_BATCHES * BATCH // plans), max(plans // BATCH, 1)
        batches = [batch for _ in range(passes) for batch in np.array_split(self._random.permutation(games), count)]
        mean, settled = np.zeros_like(self._change), len(batches) - count
        for index, batch in enumerate(batches):
            weights, sums = self._weights(self._change), np.zeros_like(self._start)
            arguments = (address(weights), address(self._decisions), address(batch), len(batch), c_float(TRACE))
            compiled.add_gradient(*arguments, address(sums))
            gradient = np.column_stack([sums, sums[:, BY_STAGE:BY_RANK].sum(axis=1)]) / BATCH
            for (columns, _, pace, _), pull, inverse in zip(GROUPS, pulls, inverses, strict=True):
                slope = gradient[:, columns] + pull * self._change[:, columns]
                self._change[:, columns] -= RATE * pace * (inverse @ slope)
            if index >= settled:
                mean += self._change / count
        return np.array(np.rint(self._weights(mean) * SCALE), np.int32)

    def _weights(self, change: Array) -> Array:
        weights = self._start + change[:, :ROW]
        weights[:, BY_STAGE:BY_RANK] += change[:, SHARED:]
        return weights
