"""Temporal-difference learning: the value of each plan is moved towards those of the plans that followed it.

Features rise and fall together as a game goes on, and so do lanes, while a choice of move hangs on their small
differences. Plain gradient descent hardly learns those. So steps are taken along the principal axes of the gradients,
and each is divided by the gradients' variance along its axis (a natural gradient).
"""

from ctypes import c_float

import numpy as np

from suitruns._engine.games import Game
from suitruns._fair.features import STAGES
from suitruns._fair.network import QUARTERS, SCALE
from tuning.compiler import Array, address

from .compiled import DECISION, KIND_COUNT, PLANNED, set_up
from .weights import FIELDS, OWN_RANK, OWN_SUIT, PLAIN, ROW, Player

# In games.
BATCH = 128
PASSES = 2
LEAST_BATCHES, LEAST_STEPS = 10, 600
SURVEYED_BATCHES = 100
RATE = 0.012
# λ: how much of a plan's target comes from later plans than the next.
TRACE = 0.5
# The variance of a plan's error, as a share of that of a win or a loss at its odds.
NOISE = 0.1

# A change is a sum of parts, each of which counts so much in each stage: in all alike; once the stock is gone; by the
# deals left, up to three; and in single stages, which is for the plain sum alone.
PARTS = np.array([(1, 1, 1, 1, 1, 1), (1, 0, 0, 0, 0, 0), (0, -0.7, 0, 0.7, 0.7, 0.7), *np.eye(STAGES)[[1, 3, 5]]], "f")


def _leeways() -> Array:
    """How far each part of each column of weights is expected to stray from its start, in log-odds."""
    leeways = np.zeros((len(PARTS), ROW), np.float32)
    by_rank, *lanes = FIELDS
    leeways[:, PLAIN], leeways[0, PLAIN], leeways[0, by_rank] = 0.02, 0.08, 0.004
    for columns, leeway in zip(lanes, (0.002, 0.005, 0.005), strict=True):
        leeways[0, columns], leeways[1:3, columns] = leeway, 0.6 * leeway
    return leeways


class Group:
    """Columns of weights that hear the same features: a whole table's, a rank's or a suit's."""

    def __init__(self, leeways: Array) -> None:
        self._columns = np.flatnonzero(leeways)
        self._leeways = leeways.ravel()[self._columns]
        # For each kind of feature, in units of the leeways.
        self.change = np.zeros((KIND_COUNT, len(self._columns)), np.float32)

    def survey(self, gradients: Array) -> None:
        """Find the principal axes of some batches' gradients."""
        own = gradients[:, :, self._columns] * self._leeways
        self._of_kinds = np.linalg.eigh(np.tensordot(own, own, ((0, 2), (0, 2))))[1]
        self._of_columns = np.linalg.eigh(np.tensordot(own, own, ((0, 1), (0, 1))))[1]
        slopes = self._on_axes(own)
        self._variance, self._slope = slopes.var(axis=0), slopes[-1]

    def step(self, gradient: Array, pull: float) -> None:
        """`pull` is a batch's share of the belief that the weights are near their start."""
        slope = self._on_axes(gradient[:, self._columns] * self._leeways)
        self._variance += 0.02 * ((slope - self._slope) ** 2 / 2 - self._variance)
        self._slope = slope
        step = (slope + pull * self._on_axes(self.change)) / (self._variance / NOISE + pull)
        self.change -= RATE * self._of_kinds @ step @ self._of_columns.T

    def add_to(self, changes: Array) -> None:
        changes[:, self._columns] += self.change * self._leeways

    def _on_axes(self, array: Array) -> Array:
        turned: Array = self._of_kinds.T @ array @ self._of_columns
        return turned


class Learner:
    """A search finds every error in its weights, so they are held near their start until the games outweigh it."""

    def __init__(self, game: Game, player: Player, leeway: float = 1) -> None:
        self._game, self._player = game, player
        self._random = np.random.default_rng(1)
        self._start = (player.weights / (SCALE * QUARTERS)).astype(np.float32)
        self._decisions = np.zeros(0, DECISION)
        hearing = np.zeros(ROW)
        hearing[OWN_RANK:OWN_SUIT] = hearing[FIELDS[0]] = 1
        hearing[FIELDS[-1]] = 2
        self._groups = [Group(_leeways() * leeway * (hearing == each)) for each in range(3)]

    def learn(self, played: list[Array]) -> Array:
        """The weights for the next games, from the decisions of these and of all before them."""
        # NumPy would copy the records field by field.
        self._decisions = np.frombuffer(b"".join(each.data for each in (self._decisions, *played)), DECISION)
        ends = np.flatnonzero(self._decisions["result"] != PLANNED)
        games = np.column_stack([np.r_[0, ends[:-1] + 1], ends])
        self._compiled = set_up(self._game, self._player)

        count = max(len(games) // BATCH, LEAST_BATCHES)
        samples = self._random.choice(games, (SURVEYED_BATCHES, len(games) // count))
        surveyed = np.array([self._gradient(sample) for sample in samples])
        for group in self._groups:
            group.survey(surveyed)
        passes = range(max(PASSES, LEAST_STEPS // count))
        batches = [batch for _ in passes for batch in np.array_split(self._random.permutation(games), count)]
        # The weights are averaged over the second half of the steps, which cancels their jitter.
        settled, total = len(batches) // 2, np.zeros(self._start.shape)
        for index, batch in enumerate(batches):
            gradient = self._gradient(batch)
            for group in self._groups:
                group.step(gradient, pull=NOISE / count)
            if index >= settled:
                total += self._weights()
        return np.rint(total / (len(batches) - settled) * SCALE * QUARTERS).astype(np.int32)

    def _weights(self) -> Array:
        changes = np.zeros((KIND_COUNT, len(PARTS) * ROW), np.float32)
        for group in self._groups:
            group.add_to(changes)
        weights: Array = self._start + np.tensordot(PARTS, changes.reshape(KIND_COUNT, -1, ROW), (0, 1))
        return weights

    def _gradient(self, games: Array) -> Array:
        """A row for each kind, with the columns of each part in turn."""
        weights, sums = self._weights(), np.zeros_like(self._start)
        arguments = (address(weights), address(self._decisions), address(games), len(games), c_float(TRACE))
        self._compiled.add_gradient(*arguments, address(sums))
        return np.tensordot(PARTS, sums, 1).transpose(1, 0, 2).reshape(KIND_COUNT, -1)
