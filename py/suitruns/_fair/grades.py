"""A deal's grade, from the games of four quick players.

Grades are shown, shared and stored, so nothing here follows the tuner. A test pins what the graders make of some deals.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from .._engine.games import Game
from .._engine.position import Position
from .._jobs import Job
from .network import SCALE, Lures, Vectors
from .search import Effort
from .sight import Visible
from .tuned import logistic, nearest, vectors_of
from .whole_games import follow_plans

Grade: TypeAlias = Literal["easy", "medium", "hard"]

# Players that look this far play a deal quite differently.
GRADERS = tuple(Effort(usual, most=300) for usual in (15, 35, 70, 140))
# A win adds this to a deal's ease, and hope adds less than this in all, so an ease this high means a real win.
WIN = 1000


class Scale(NamedTuple):
    """The graders' network and lures, and the least ease of a medium deal and of an easy one."""

    network: str
    lures: Lures
    medium: int
    easy: int


_SPIDER_LURES = Lures(gap=-200, blank=-180)
_SCALES = {
    "spider-1": Scale("spider-1", _SPIDER_LURES, 4942, 4964),
    "spider-2": Scale("spider-2", _SPIDER_LURES, 1721, 3822),
    "spider-4": Scale("spider-4", _SPIDER_LURES, 228, 1000),
    "how-they-run": Scale("how-they-run", Lures(), 992, 4583),
    "three-blind-mice": Scale("three-blind-mice", Lures(), 4362, 4442),
    "farmers-wife": Scale("farmers-wife", Lures(), 526, 4533),
    "scorpion": Scale("scorpion", Lures(), 1107, 4273),
    "wasp": Scale("wasp", Lures(), 1656, 4732),
    "applegate": Scale("applegate", Lures(), 4259, 4336),
    "spider-1-relaxed": Scale("spider-1", _SPIDER_LURES, 4944, 4964),
    "spider-2-relaxed": Scale("spider-2", _SPIDER_LURES, 1706, 3804),
    "spider-4-relaxed": Scale("spider-4", _SPIDER_LURES, 219, 1000),
    "spiderette": Scale("spiderette", _SPIDER_LURES, 101, 1000),
}


def grade(position: Position) -> Job[Grade]:
    return grade_of(position.game, (yield from ease(position)))


def easy_is_rare(game: Game) -> bool:
    """Whether one grader's win is enough to make a deal easy."""
    return scale_of(game).easy <= WIN


def is_plainly_easy(position: Position) -> Job[bool]:
    """A quick sieve for games in which easy deals are rare. It misses some, and lets through no others."""
    played, _values = yield from follow_plans(position, graders_vectors, GRADERS[-1], _has_lost_half_its_hope)
    return played.won


def _has_lost_half_its_hope(values: list[int]) -> bool:
    return bool(values) and logistic(values[-1] / SCALE) < logistic(values[0] / SCALE) / 2


def ease(position: Position) -> Job[int]:
    total = 0
    for effort in GRADERS:
        played, values = yield from follow_plans(position, graders_vectors, effort)
        total += ease_of(played.won, values)
    return total


def ease_of(won: bool, values: tuple[int, ...]) -> int:
    """What one grader's game adds to a deal's ease: much for a win, and a little for how hopeful it was."""
    hope = sum(int(logistic(value / SCALE) * WIN) for value in values) // (len(values) + 1)
    return WIN * won + hope // len(GRADERS)


def grade_of(game: Game, ease: int) -> Grade:
    scale = scale_of(game)
    if ease >= max(scale.easy, WIN):
        return "easy"
    return "medium" if ease >= scale.medium else "hard"


@lru_cache(maxsize=32)
def scale_of(game: Game) -> Scale:
    return _SCALES[nearest(game, _SCALES)]


def graders_vectors(seen: Visible) -> Vectors:
    scale = scale_of(seen.game)
    return vectors_of(seen, scale.network, scale.lures, is_frozen=True)
