"""What a player has done with puzzles and lessons. It merges by unions and counts, so no clock comes into it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from ..days import Days, read_days, write_days
from .fields import Fields, JsonRecord, T, checked

_STUDIED_KEPT = 20


class Rating(NamedTuple):
    # How many puzzles it rests on. Of two ratings, the one that rests on more stands.
    puzzles: int = 0
    points: int = 0


class Training(NamedTuple):
    # The ids of the shipped puzzles that have been solved, and of those that have had a first try fail.
    solved: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()
    rating: Rating = Rating()
    # How many steps of each lesson have been taken.
    lessons: Mapping[str, int] = {}
    # The dates on which each named thing was done.
    days: Mapping[str, Days] = {}
    # The stamps of the latest results whose mistakes have been made into puzzles.
    studied: frozenset[int] = frozenset()


def merge_training(one: Training, other: Training) -> Training:
    return Training(
        one.solved | other.solved,
        one.missed | other.missed,
        max(one.rating, other.rating),
        _merged(one.lessons, other.lessons, max),
        _merged(one.days, other.days, Days.__or__),
        frozenset(sorted(one.studied | other.studied)[-_STUDIED_KEPT:]),
    )


def _merged(one: Mapping[str, T], other: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**one, **{name: merge(one.get(name, value), value) for name, value in other.items()}}


def read_training(fields: Fields) -> Training:
    puzzles, points = (checked(number, int) for number in fields.take("rating", list))
    return Training(
        fields.set_of("solved", str),
        fields.set_of("missed", str),
        Rating(puzzles, points),
        {lesson: checked(steps, int) for lesson, steps in fields.take("lessons", dict).items()},
        {name: read_days(blocks) for name, blocks in fields.take("days", dict).items()},
        fields.set_of("studied", int),
    )


def write_training(training: Training) -> JsonRecord:
    return {
        "solved": sorted(training.solved),
        "missed": sorted(training.missed),
        "rating": list(training.rating),
        "lessons": dict(sorted(training.lessons.items())),
        "days": {name: write_days(days) for name, days in sorted(training.days.items())},
        "studied": sorted(training.studied),
    }


class OwnPuzzle(NamedTuple):
    """One of the player's mistakes, set as a puzzle."""

    # The day on which it was last tried, or else set.
    day: date
    # What its link carries. Once it is learnt there is none, and the rest stays so that no backup brings it back.
    code: str = ""
    tries: int = 0
    # How many of the lengthening waits it has passed since it was last failed.
    stage: int = 0


def merge_own_puzzles(one: OwnPuzzle, other: OwnPuzzle) -> OwnPuzzle:
    """The schedule that has seen more tries, or else the one that comes back sooner."""
    return min(one, other, key=lambda puzzle: (-puzzle.tries, puzzle.stage, puzzle))


def read_own_puzzle(fields: Fields) -> OwnPuzzle:
    day = date.fromisoformat(fields.take("day", str))
    return OwnPuzzle(day, fields.take("code", str), fields.take("tries", int), fields.take("stage", int))


def write_own_puzzle(puzzle: OwnPuzzle) -> JsonRecord:
    return puzzle._asdict() | {"day": puzzle.day.isoformat()}


class Bookmark(NamedTuple):
    """The puzzle on the table, for a reload."""

    # The uid of the game underneath, by which a tab knows its own bookmark.
    tab: str
    day: date
    puzzle: str
    series: str
    subject: str
    moves: str
    is_missed: bool


def read_bookmark(fields: Fields) -> Bookmark:
    tab, day, *rest = (fields.take(name, str) for name in Bookmark._fields[:-1])
    puzzle, series, subject, moves = rest
    return Bookmark(tab, date.fromisoformat(day), puzzle, series, subject, moves, fields.take("is_missed", bool))


def write_bookmark(bookmark: Bookmark) -> JsonRecord:
    return bookmark._asdict() | {"day": bookmark.day.isoformat()}
