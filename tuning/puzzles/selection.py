"""Which of the mined puzzles ship, at which level, under which principle, and in which order."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from random import Random

from suitruns._coach.judge.principles import breaches
from suitruns._puzzles.catalogue import DAYS_IN_A_ROUND, PUZZLES_A_DAY
from suitruns._puzzles.puzzle import LEVELS, Puzzle

from .miner import Found
from .players import LUCKY

# Above this there is hardly a choice to make.
_FORCED = 0.9
_FEW_MOVES = 4
# Beyond these, a goal of joins is a hunt through the whole table.
_MOST_JOINS, _MOST_FACE_UP = 2, 55
# A principle with fewer puzzles than this also gets those that break it, but break another more tellingly.
_ENOUGH = 36
# No count shows this one, so it is never the way to a goal.
_BESIDE_THE_POINT = "keep-columns-clean"
_MOST_OF_A_KIND, _MOST_IN_LEVEL_1 = 0.495, 0.47


def chosen(finds: Iterable[Found], count: int) -> list[Puzzle]:
    """At most so many. The next is always the one whose principle, level and game have fewest so far."""
    waiting = _with_principles([found for found in finds if not _is_a_chore(found)])
    Random(0).shuffle(waiting)
    taken: list[Puzzle] = []
    tally: Counter[object] = Counter()

    def has_room(puzzle: Puzzle) -> bool:
        return tally[puzzle.goal.kind] < _MOST_OF_A_KIND * count and (
            puzzle.level > 1 or tally[1] < _MOST_IN_LEVEL_1 * count
        )

    def plenty(puzzle: Puzzle) -> int:
        return sum(tally[fact] for fact in _facts(puzzle))

    while len(taken) < count and (waiting := [*filter(has_room, waiting)]):
        taken.append(min(waiting, key=plenty))
        waiting.remove(taken[-1])
        tally.update(_facts(taken[-1]))
    return taken


def in_days(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Each day's three, from the easiest third, the middle one and the hardest. Then the easiest of each principle."""
    by_ease = sorted(puzzles, key=lambda puzzle: (puzzle.level, len(puzzle.solution)))
    places: Counter[str | None] = Counter()

    def place_in_principle(puzzle: Puzzle) -> int:
        places[puzzle.principle] += 1
        return places[puzzle.principle]

    spare = sorted(by_ease, key=place_in_principle)[: len(puzzles) - DAYS_IN_A_ROUND * PUZZLES_A_DAY]
    daily, random = [puzzle for puzzle in by_ease if puzzle not in spare], Random(0)
    # A day does not begin with rules that a player may not know.
    easy = [puzzle for puzzle in daily if puzzle.position.game.family == "spider"][:DAYS_IN_A_ROUND]
    rest = [puzzle for puzzle in daily if puzzle not in easy]
    thirds = easy, rest[:DAYS_IN_A_ROUND], rest[DAYS_IN_A_ROUND:]
    by_level = (sorted(random.sample(third, len(third)), key=attrgetter("level")) for third in thirds)
    days = random.sample([*zip(*by_level, strict=True)], DAYS_IN_A_ROUND)
    return [*chain.from_iterable(days), *sorted(spare, key=attrgetter("principle"))]


def _facts(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.goal.kind, puzzle.level, puzzle.principle, puzzle.position.game


def _level(found: Found) -> int:
    return 1 if found.greedy > LUCKY else min(found.depth, LEVELS[-1])


def _is_a_chore(found: Found) -> bool:
    table, goal, moves = found.puzzle.position, found.puzzle.goal, len(found.puzzle.solution)
    if found.greedy > _FORCED and table.game.family == "spider":
        return True
    if goal.kind == "joins":
        face_up = sum(map(len, table.columns)) - sum(table.hidden)
        return moves > _FEW_MOVES or goal.count > _MOST_JOINS or face_up > _MOST_FACE_UP
    if _level(found) == 1 and table.game.family == "spider":
        return moves > _FEW_MOVES
    # A long solution must call for a long sight.
    return moves > 2 * _level(found) + _FEW_MOVES


def _with_principles(finds: list[Found]) -> list[Puzzle]:
    """Without those that break no principle."""
    broken = [(found, principles) for found in finds if (principles := _broken_by(found))]
    tally = Counter(principles[0] for _found, principles in broken)
    puzzles = []
    for found, (principle, *others) in broken:
        rarest = min(others, key=tally.__getitem__, default=principle)
        if tally[rarest] < _ENOUGH < tally[principle]:
            tally.update({rarest: 1, principle: -1})
            principle = rarest
        puzzles.append(found.puzzle._replace(principle=principle, level=_level(found)))
    return puzzles


def _broken_by(found: Found) -> list[str]:
    puzzle = found.puzzle
    gain = "runs" if puzzle.goal.kind in ("win", "untangle", "choose") else puzzle.goal.kind
    broken = breaches(puzzle.position, found.played, puzzle.solution, gain)
    return [breach.principle for breach in broken if breach.principle != _BESIDE_THE_POINT]
