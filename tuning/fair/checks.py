"""Checks chances and grades on deals that they were not fitted to."""

from itertools import islice
from typing import NamedTuple, get_args

import numpy as np

from suitruns._engine.games import Game
from suitruns._fair import Grade
from suitruns._fair.grades import grade_of
from suitruns._fair.search import Effort
from suitruns._fair.tuned import Odds
from tuning.compiler import Array

from .compiled import LOST, PLANNED, STALLED, UNFINISHED, WON, play
from .first_weights import guessed_player
from .fits import Searches, eases, winnable_deals

# The plain player has guessed weights and no network, and looks further than any grader.
PLAIN = Effort(usual=250, most=1000)


class Tenth(NamedTuple):
    predicted: float
    won: float


def predictions(odds: Odds, games: list[Searches]) -> Array:
    """A row for each search: the chance, and whether its game was won."""
    fixed = {WON: 1.0, LOST: 0.0, UNFINISHED: odds.unfinished}
    shares = {PLANNED: 1.0, STALLED: odds.stalled}
    return np.array(
        [
            (fixed[result] if result in fixed else shares[result] * odds.chance(value, stage), won)
            for searches, won in games
            for result, value, stage in searches[["result", "value", "stage"]].tolist()
        ]
    )


def tenths(rows: Array) -> list[Tenth]:
    """The predictions in ten equal parts, from the lowest."""
    ranked = rows[np.argsort(rows[:, 0], kind="stable")]
    return [Tenth(*part.mean(axis=0)) for part in np.array_split(ranked, 10)]


def plain_wins_by_grade(game: Game, deals: int) -> dict[Grade, list[bool]]:
    numbers = list(islice(winnable_deals(game, 1), deals))
    results: dict[Grade, list[bool]] = {grade: [] for grade in get_args(Grade)}
    for ease, record in zip(eases(game, numbers), play(game, numbers, guessed_player(), PLAIN), strict=True):
        results[grade_of(game, ease)].append(record.won)
    return results
