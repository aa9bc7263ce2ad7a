"""How each shipped network is learned."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from suitruns._engine.deals import deal
from suitruns._engine.games import Game, relaxed_twin
from suitruns._engine.position import DEAL, Position
from suitruns._engine.rules import deals_left, legal_moves, refusal, replay
from suitruns._engine.rules import play as make_move
from suitruns._fair.advice import full_effort
from suitruns._fair.network import SCALE, Lures
from suitruns._fair.search import Effort
from tuning.compiler import Array

from .compiled import GameRecord, decide, line_of, play
from .first_weights import smoothed
from .learner import Learner
from .weights import Player

# Above the deals that are kept for measuring and for fitting.
FIRST_DEAL, FIRST_FURTHER_DEAL = 2_000_001, 4_000_001


class Course(NamedTuple):
    """Rounds of so many games. The network is learned again after each, and held near where the course began."""

    effort: int
    rounds: tuple[int, ...]
    varied: int = 0
    # How far the weights may stray: much further from a guess, or from another game's, than from their own.
    leeway: float = 4
    # How far back towards the guess the learning starts.
    smoothing: float = 0


class Lesson(NamedTuple):
    """A game's network starts from its parent's, or from a guess."""

    parent: str | None
    courses: list[Course]


LESSONS = {
    "spider-2": Lesson(
        None,
        [
            Course(100, (600, 800, 1200, 2000, 3000)),
            Course(300, (4000, 5000, 6000)),
            Course(1000, (5000, 7000, 9000)),
            Course(2000, (8000, 12000)),
        ],
    ),
    "spider-1": Lesson(
        "spider-2", [Course(60, (2000, 3000, 4000)), Course(150, (4000, 5000, 6000)), Course(500, (8000, 12000, 16000))]
    ),
    "spider-4": Lesson(
        "spider-2",
        [
            Course(400, (1200, 1600, 2400, 3200)),
            Course(400, (3000, 4000, 5000, 6000)),
            Course(800, (5000, 6000, 7000, 8000)),
            Course(1200, (6000, 8000, 10000)),
        ],
    ),
    "spiderette": Lesson("spider-2", [Course(200, (2000, 3000, 5000)), Course(600, (8000, 10000, 14000))]),
    "how-they-run": Lesson(None, [Course(100, (500, 800, 1500, 2500))]),
    "wasp": Lesson(None, [Course(100, (500, 800, 1500, 2500))]),
    "farmers-wife": Lesson(None, [Course(100, (500, 800, 1500, 2000))]),
    "three-blind-mice": Lesson("how-they-run", [Course(100, (1000, 1500, 2500))]),
    "scorpion": Lesson("three-blind-mice", [Course(100, (1500, 2500, 4000))]),
    "applegate": Lesson("three-blind-mice", [Course(100, (1500, 2500, 4000))]),
}
# These start from the graders' networks. Small rounds would lose more of what those know than they added.
# One suit gained nothing from 60,000 more games, nor four suits from more lanes or from features for ladders.
FURTHER = {
    "spider-2": [
        Course(100, (36_000, 36_000, 36_000), varied=200),
        Course(80, (60_000, 60_000), varied=320, leeway=1.2, smoothing=0.5),
    ],
    "spider-4": [
        Course(100, (24_000, 24_000, 24_000), varied=400),
        Course(80, (100_000, 110_000), varied=320, leeway=1.3, smoothing=0.6),
        Course(100, (24_000,), varied=1500, leeway=0.2),
    ],
}


def learned(game: Game, courses: list[Course], player: Player, first: int) -> Iterator[tuple[list[GameRecord], Array]]:
    """Each round's games, on deals from the first, and the weights after them."""
    for course in courses:
        learner = Learner(game, player._replace(weights=smoothed(player.weights, course.smoothing)), course.leeway)
        effort = Effort(course.effort, max(course.effort, 500), course.varied)
        for count in course.rounds:
            records = _round(game, range(first, first + count), player, effort)
            weights = learner.learn([record.decisions for record in records])
            player, first = player._replace(weights=weights), first + count
            yield records, weights


def _round(game: Game, numbers: range, player: Player, effort: Effort) -> list[GameRecord]:
    """Where that can be, a quarter of the games are relaxed, and a quarter begin carelessly."""
    quarter = len(numbers) // 4
    start = _careless_start if game.family == "spider" else deal
    return [
        *play(relaxed_twin(game), numbers[:quarter], player, effort),
        *play(game, numbers[quarter : 2 * quarter], player, effort, start=start),
        *play(game, numbers[2 * quarter :], player, effort),
    ]


def _careless_start(game: Game, number: int) -> Position:
    """People reach tables that a strong player never sees, and their chances must be right too."""
    position, random = deal(game, number), Random(number)
    for _ in range(random.randint(1, deals_left(position))):
        for _ in range(random.randint(0, 5)):
            if moves := [move for move in legal_moves(position) if move != DEAL]:
                position = make_move(position, random.choice(moves))
        if refusal(position, DEAL) is None:
            position = make_move(position, DEAL)
    return deal(game, number) if position.foundations else position


def hope_by_lures(game: Game, player: Player, games: int) -> dict[Lures, float]:
    """The mean chance of the plans that each choice finds in the same positions. It is far less noisy than its wins."""
    numbers, (weights, now) = range(FIRST_DEAL, FIRST_DEAL + games), player
    effort = Effort(200, 500, min(full_effort(game).varied, 1500))
    records = play(game, numbers, player, effort)
    lines = (replay(deal(game, number), line_of(game, record)) for number, record in zip(numbers, records, strict=True))
    positions = [position for line in lines for position in line[::10] if any(position.hidden)]
    choices = [now, *(now._replace(**{name: lure + by}) for name, lure in now._asdict().items() for by in (-30, 30))]
    values = {lures: decide(positions, Player(weights, lures), effort)["value"] for lures in choices}
    return {lures: float(np.mean(1 / (1 + np.exp(-each / SCALE)))) for lures, each in values.items()}
