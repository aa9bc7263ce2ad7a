"""Puzzles: a table and a goal that can be counted. See docs/puzzles.md."""

from .catalogue import daily_ids, entries, puzzle_ids, shipped_puzzle
from .codes import find_puzzle, puzzle_fragment, with_code
from .disguises import disguised
from .own import from_mistake
from .puzzle import LEVELS, Goal, GoalKind, Puzzle
from .search import Reach, line_to_goal
from .words import goal_words

__all__ = [
    "LEVELS",
    "Goal",
    "GoalKind",
    "Puzzle",
    "Reach",
    "daily_ids",
    "disguised",
    "entries",
    "find_puzzle",
    "from_mistake",
    "goal_words",
    "line_to_goal",
    "puzzle_fragment",
    "puzzle_ids",
    "shipped_puzzle",
    "with_code",
]
