"""Fits each game's odds and grade bounds to the shipped networks."""

from collections.abc import Iterator
from itertools import count, islice
from typing import TypeAlias

import numpy as np
from sklearn.linear_model import LogisticRegression

from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import Position
from suitruns._fair import QUICK, advise, visible
from suitruns._fair.grades import GRADERS, WIN, ease_of, grade_of
from suitruns._fair.network import SCALE
from suitruns._fair.search import search as search_plans
from suitruns._fair.tuned import Odds, estimate, vectors_for
from suitruns._jobs import finish, resume
from suitruns._solver import search
from tuning.compiler import Array

from .compiled import PLANNED, STALLED, UNFINISHED, play
from .weights import frozen_player

# Grade bounds are fitted from here on, and grades are checked from deal 1.
FIRST_DEAL = 1_000_001
_PROOF_POSITIONS = 10_000

# What some searches along a game came to, and whether it was won.
Searches: TypeAlias = tuple[Array, bool]


def is_estimated(position: Position) -> bool:
    """Whether its quick chance comes from the line. Where the solver has seen no danger, more games are won."""
    seen = visible(position)
    guess = estimate(seen, finish(search_plans(seen, vectors_for(seen), QUICK)))
    return abs(finish(advise(seen, QUICK)).chance - guess) < 0.002


def fit_odds(games: list[Searches]) -> Odds:
    """A game's first search weighs most, since it is of a table that an ordinary player made."""
    tables = np.concatenate([searches for searches, _ in games])
    won = np.concatenate([np.full(len(searches), won) for searches, won in games])
    weights = np.concatenate([np.r_[1, np.full(len(each) - 1, 0.1)] for each, _ in games])
    planned, unfinished, stalled = (tables["result"] == result for result in (PLANNED, UNFINISHED, STALLED))
    inputs = np.column_stack([tables["value"] / SCALE, tables["stage"]])
    line = LogisticRegression().fit(inputs[planned], won[planned], weights[planned])
    [[slope, per_deal_left]] = line.coef_
    expected = np.where(unfinished, 1, line.predict_proba(inputs)[:, 1])
    shares = (min((won[part].sum() + 0.5) / (expected[part].sum() + 1), 1) for part in (unfinished, stalled))
    return Odds(*(round(float(number), 3) for number in (slope, line.intercept_[0], per_deal_left, *shares)))


def fit_grade_bounds(game: Game, deals: int) -> tuple[int, int]:
    """A third of winnable deals are easy, if so many were really won. The rest are halved."""
    ease = np.array(eases(game, list(islice(winnable_deals(game, FIRST_DEAL), deals))))
    easy = max(int(np.quantile(ease, 2 / 3)), WIN)
    return int(np.median(ease[ease < easy])), easy


def easy_deals(game: Game, deals: int) -> list[int]:
    numbers = list(islice(winnable_deals(game, FIRST_DEAL), deals))
    grades = (grade_of(game, ease) for ease in eases(game, numbers))
    return [number for number, grade in zip(numbers, grades, strict=True) if grade == "easy"]


def eases(game: Game, numbers: list[int]) -> list[int]:
    player = frozen_player(game)
    by_grader = [
        [
            ease_of(record.won, tuple(record.decisions["value"][:-1].tolist()))
            for record in play(game, numbers, player, effort)
        ]
        for effort in GRADERS
    ]
    return [sum(shares) for shares in zip(*by_grader, strict=True)]


def winnable_deals(game: Game, first: int) -> Iterator[int]:
    """With two packs nearly every deal is, so none is proved."""
    return (number for number in count(first) if len(game.pack) > 52 or _is_proved(game, number))


def _is_proved(game: Game, number: int) -> bool:
    outcome = finish(resume(search(deal(game, number)), _PROOF_POSITIONS))
    return outcome is not None and outcome.verdict == "winnable"
