"""Puzzles: a table and a goal that can be counted. See docs/puzzles.md."""

from .catalogue import daily_ids, entries, puzzle_ids, shipped_puzzle
from .codes import find_puzzle, puzzle_fragment, with_code
from .disguises import disguised
from .own import from_mistake
from .puzzle import LEVELS, Goal, GoalKind, Puzzle
from .ways import Way, way_to_goal
from .words import goal_words

__all__ = [
    "LEVELS",
    "Goal",
    "GoalKind",
    "Puzzle",
    "Way",
    "daily_ids",
    "disguised",
    "entries",
    "find_puzzle",
    "from_mistake",
    "goal_words",
    "puzzle_fragment",
    "puzzle_ids",
    "shipped_puzzle",
    "way_to_goal",
    "with_code",
]
