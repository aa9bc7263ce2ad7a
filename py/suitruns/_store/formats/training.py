"""What a player has done with puzzles and lessons. It merges by unions and counts, so no clock comes into it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from ..days import Days, read_days, write_days
from .fields import Fields, JsonRecord, T, checked

_STUDIED_KEPT, _OPENED_KEPT = 20, 12


class Rating(NamedTuple):
    # How many puzzles it rests on. Of two ratings, the one that rests on more stands.
    puzzles: int = 0
    points: int = 0


class Practice(NamedTuple):
    # How often it has been changed. Of two, the one changed more often stands.
    changes: int = 0
    games: str = ""


class Training(NamedTuple):
    # The puzzles that have been solved, and those that have had a first try fail: ids, or the ends of codes.
    solved: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()
    rating: Rating = Rating()
    # How many steps of each lesson have been taken.
    lessons: Mapping[str, int] = {}
    # The dates on which each named thing was done.
    days: Mapping[str, Days] = {}
    # The stamps of the latest results whose mistakes have been made into puzzles.
    studied: frozenset[int] = frozenset()
    # The latest puzzles that were opened, each with a number that is higher for a later one.
    opened: Mapping[str, int] = {}
    best_ladder: int = 0
    practice: Practice = Practice()

    def began_puzzles(self, day: date) -> bool:
        return any(day in days for name, days in self.days.items() if name.startswith(("solved-", "missed-")))

    def has_studied(self, stamp: int) -> bool:
        """One that is too old to be noted counts as studied, or it would be studied for ever."""
        return stamp in self.studied or (len(self.studied) >= _STUDIED_KEPT and stamp < min(self.studied))


def merge_training(one: Training, other: Training) -> Training:
    opened = sorted(_merged(one.opened, other.opened, max).items(), key=lambda each: each[::-1])
    return Training(
        one.solved | other.solved,
        one.missed | other.missed,
        max(one.rating, other.rating),
        _merged(one.lessons, other.lessons, max),
        _merged(one.days, other.days, Days.__or__),
        frozenset(sorted(one.studied | other.studied)[-_STUDIED_KEPT:]),
        dict(opened[-_OPENED_KEPT:]),
        max(one.best_ladder, other.best_ladder),
        max(one.practice, other.practice),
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
        {puzzle: checked(place, int) for puzzle, place in fields.take("opened", dict, {}).items()},
        fields.take("best_ladder", int, 0),
        Practice(fields.take("practice_changes", int, 0), fields.take("practice_games", str, "")),
    )


def write_training(training: Training) -> JsonRecord:
    optional = {
        "opened": dict(sorted(training.opened.items())),
        "best_ladder": training.best_ladder,
        "practice_changes": training.practice.changes,
        "practice_games": training.practice.games,
    }
    return {name: value for name, value in optional.items() if value} | {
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
    # It has been missed, and not yet solved.
    is_open: bool = False


def merge_own_puzzles(one: OwnPuzzle, other: OwnPuzzle) -> OwnPuzzle:
    """The schedule that has seen more tries, or else the one that comes back sooner."""
    return min(one, other, key=lambda puzzle: (-puzzle.tries, puzzle.stage, puzzle.is_open, puzzle))


def read_own_puzzle(fields: Fields) -> OwnPuzzle:
    day = date.fromisoformat(fields.take("day", str))
    tries, stage = fields.take("tries", int), fields.take("stage", int)
    return OwnPuzzle(day, fields.take("code", str), tries, stage, fields.take("is_open", bool, default=False))


def write_own_puzzle(puzzle: OwnPuzzle) -> JsonRecord:
    return _written(puzzle, "is_open")


def _written(record: "OwnPuzzle | Bookmark", optional: str) -> JsonRecord:
    fields = record._asdict() | {"day": record.day.isoformat()}
    return {name: value for name, value in fields.items() if value or name != optional}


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
    is_solved: bool = False


def read_bookmark(fields: Fields) -> Bookmark:
    tab, day, *rest = (fields.take(name, str) for name in Bookmark._fields[:-2])
    puzzle, series, subject, moves = rest
    is_missed, is_solved = fields.take("is_missed", bool), fields.take("is_solved", bool, default=False)
    return Bookmark(tab, date.fromisoformat(day), puzzle, series, subject, moves, is_missed, is_solved)


def write_bookmark(bookmark: Bookmark) -> JsonRecord:
    return _written(bookmark, "is_solved")
