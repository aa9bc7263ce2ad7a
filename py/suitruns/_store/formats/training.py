"""What a player has done with puzzles and lessons. It merges by counts, so no clock comes into it."""

from datetime import date
from typing import NamedTuple

from ..days import Days, read_days, write_days
from .fields import Fields, JsonRecord, checked
from .moves import pack, unpack


class Rating(NamedTuple):
    # How many puzzles it rests on. Of two ratings, the one that rests on more stands.
    puzzles: int = 0
    points: int = 0


class Training(NamedTuple):
    # The ids of shipped puzzles, and of lessons.
    solved: frozenset[str] = frozenset()
    lessons: frozenset[str] = frozenset()
    # The dates whose three puzzles were solved.
    days: Days = Days()
    rating: Rating = Rating()


def merge_training(one: Training, other: Training) -> Training:
    return Training(
        one.solved | other.solved, one.lessons | other.lessons, one.days | other.days, max(one.rating, other.rating)
    )


def read_training(fields: Fields) -> Training:
    puzzles, points = (checked(number, int) for number in fields.take("rating", list))
    days = read_days(fields.take("days", dict))
    return Training(fields.set_of("solved", str), fields.set_of("lessons", str), days, Rating(puzzles, points))


def write_training(training: Training) -> JsonRecord:
    return {
        "solved": sorted(training.solved),
        "lessons": sorted(training.lessons),
        "days": write_days(training.days),
        "rating": [training.rating.puzzles, training.rating.points],
    }


class OwnPuzzle(NamedTuple):
    """One of the player's mistakes, set as a puzzle. Once it is learnt, only `tries` need be kept."""

    # Position text, with `??` for what could not be seen.
    position: str = ""
    # What is counted, and how much of it.
    goal: str = ""
    target: int = 0
    principle: str = ""
    # In move notation.
    solution: str = ""
    tries: int = 0
    # How many of the lengthening waits it has passed, and when it comes back: None once it is learnt.
    stage: int = 0
    due: date | None = None


def merge_own_puzzles(one: OwnPuzzle, other: OwnPuzzle) -> OwnPuzzle:
    """The schedule that has seen more tries, or else the one that comes back sooner."""
    return min(one, other, key=lambda puzzle: (-puzzle.tries, puzzle.due or date.max, puzzle._replace(due=None)))


def read_own_puzzle(fields: Fields) -> OwnPuzzle:
    due = fields.maybe("due", str)
    return OwnPuzzle(
        position=fields.take("position", str, ""),
        goal=fields.take("goal", str, ""),
        target=fields.take("target", int, 0),
        principle=fields.take("principle", str, ""),
        solution=unpack(fields.take("solution", str, "")),
        tries=fields.take("tries", int, 0),
        stage=fields.take("stage", int, 0),
        due=date.fromisoformat(due) if due else None,
    )


def write_own_puzzle(puzzle: OwnPuzzle) -> JsonRecord:
    record = {
        "position": puzzle.position,
        "goal": puzzle.goal,
        "target": puzzle.target,
        "principle": puzzle.principle,
        "solution": pack(puzzle.solution),
        "tries": puzzle.tries,
        "stage": puzzle.stage,
        "due": puzzle.due and puzzle.due.isoformat(),
    }
    return {field: value for field, value in record.items() if value}
