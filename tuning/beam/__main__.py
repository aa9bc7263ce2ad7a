"""Tune the Spider solver's weights from plain guesses, and print the table for `_solver/spider/weights.py`.

Run it from the checkout: python -m tuning.beam [SET ...]
The method is simultaneous perturbation: each step plays one position with two opposite random changes to the weights,
and moves towards the one that did better.
"""

import argparse
import sys
from time import process_time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from suitruns._engine.cards import KING
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Position
from suitruns._engine.rules import replay
from suitruns._solver.spider.beam import rows_to_come
from suitruns._solver.spider.columns import Columns
from suitruns._solver.spider.offers import Offers
from suitruns._solver.spider.weights import BOLD, Weights, is_easy
from suitruns._solver.timed import solve_within
from tuning.plain_player import positions_after_deals

from .sweeps import Start, score, start_of, sweep


class Aim(NamedTuple):
    game: str
    width: int
    steps: int
    # The loss of a sweep: for each move of a win; or for a failure, plus one for each break that it leaves.
    per_move: float
    failure: int
    # Whether to play from the plain player's positions after its first deals, as well as from openings.
    from_midgames: bool = False
    # The guess at a move's cost; and a factor for the tuned cost, where the solver sweeps wider and can afford it.
    first_move: int = 50
    grudge: float = 1
    # Whether to start from the bold set, and play only deals that a narrow sweep of that does not win.
    where_bold_fails: bool = False


AIMS = {
    "bold": Aim("spider-4", width=10, steps=18_000, per_move=0.08, failure=60, from_midgames=True),
    "narrow": Aim("spiderette", width=20, steps=16_000, per_move=0, failure=40, where_bold_fails=True),
    "thrifty-1": Aim("spider-1", width=8, steps=8_000, per_move=1, failure=100, first_move=90),
    "thrifty-2": Aim("spider-2", width=6, steps=6_000, per_move=1, failure=116, first_move=100, grudge=1.3),
    "thrifty-4": Aim("spider-4", width=8, steps=10_000, per_move=1, failure=215, grudge=1.75),
}
# No published figure comes from these deals.
DEALS = range(100_001, 103_001)
MIDGAME_DEALS = DEALS[:700]
PER_POSITION_TRIED = 0.004

ZERO = Weights(*[0] * len(Weights._fields))
GUESS = ZERO._replace(
    hidden=200, off_suit=150, out_of_rank=150, in_use=200, dealt_in_suit=-80, ready=-50, ready_any_suit=-50,
    crowding=100,
)  # fmt: skip
# How far each weight is perturbed: less for those that count many times in a position, more for those that seldom do.
SPREAD = Weights(*[15] * len(ZERO))._replace(
    move=8, break_depth=4, buries_off_suit=7, card=3, long_run=1, suit_in_reach=30, any_gap=25, king_at_home=25,
    hidden_parent=25, crowding=25,
)  # fmt: skip
FIRST_RATE, LAST_RATE = 0.06, 0.006


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the Spider solver's weights.")
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(AIMS)} (default: all)")
    names = parser.parse_args().sets or list(AIMS)
    if unknown := [name for name in names if name not in AIMS]:
        parser.error(f"there is no set {unknown[0]!r}")
    tuned = [tune(name, AIMS[name]) for name in names]
    for field, row in zip(Weights._fields, zip(*tuned, strict=True), strict=True):
        print(f'    "{field}": {row},')


def tune(name: str, aim: Aim) -> Weights:
    """The mean of the weights over the second half of the steps."""
    chance = np.random.default_rng(1)
    positions = _positions(aim)
    check_scores(positions[0])
    starts = [start_of(position) for position in positions]
    first = GUESS._replace(move=aim.first_move)
    if aim.where_bold_fails:
        first, starts = BOLD, [start for start in starts if not sweep(start, BOLD, aim.width // 2, False)[0]]
    weights, spread = np.array(first, float), np.array(SPREAD, float)
    history, losses, mean_square = [], [], 100.0
    for step, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, aim.steps), 1):
        start = starts[chance.integers(len(starts))]
        change = spread * chance.choice((-1, 1), len(spread))
        up, down = (_loss(aim, start, _rounded(weights + each)) for each in (change, -change))
        mean_square += ((up - down) ** 2 - mean_square) / min(step + 5, 500)
        weights = weights - rate * (up - down) / mean_square**0.5 * change
        history.append(weights)
        losses += [up, down]
        if step % 2000 == 0:
            print(f"{name}: step {step}, loss {np.mean(losses[-4000:]):.1f}, {process_time():.0f} s", file=sys.stderr)
    tuned = _rounded(np.mean(history[aim.steps // 2 :], axis=0))
    return tuned._replace(move=round(tuned.move * aim.grudge))


def _positions(aim: Aim) -> list[Position]:
    game = GAMES[aim.game]
    if not aim.from_midgames:
        return [deal(game, number) for number in DEALS]
    games = ([deal(game, number), *positions_after_deals(game, number)[:3]] for number in MIDGAME_DEALS)
    return [position for positions in games for position in positions]


def check_scores(start: Position) -> None:
    """Stop at once if the solver's score has changed and the one here has not. Checks all along a win."""
    weights = Weights(*(101 + index**3 for index in range(len(ZERO))))
    offers = Offers(start.game)
    for position in replay(start, parse_moves(" ".join(solve_within(start, 60, shorter=False).moves))):
        coming, *_ = rows_to_come(position)
        columns = Columns(KING, offers, weights, coming).columns_of(position)
        counters = sum((column.counters for column in columns), offers.empty)
        if score(start_of(position), weights) != sum(column.cost for column in columns) + offers.appraiser(weights)(
            counters
        ):
            raise SystemExit("tuning/beam/c/scores.c does not score as the solver does")


def _loss(aim: Aim, start: Start, weights: Weights) -> float:
    moves, breaks_left, tried = sweep(start, weights, aim.width, is_easy(GAMES[aim.game]))
    return (aim.per_move * moves if moves else aim.failure + breaks_left) + PER_POSITION_TRIED * tried


def _rounded(weights: NDArray[np.float64]) -> Weights:
    rounded = Weights(*map(round, weights.tolist()))
    return rounded._replace(crowding=max(rounded.crowding, 0))


if __name__ == "__main__":
    main()
