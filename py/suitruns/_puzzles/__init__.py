"""Puzzles: a table and a goal. See docs/puzzles.md."""

from .catalogue import CatalogueRow, daily_ids, entries, shipped_puzzle
from .choices import choice_words
from .codes import find_puzzle, puzzle_fragment
from .disguises import disguised
from .misses import miss_words
from .own import from_mistake
from .puzzle import LEVELS, Goal, Option, Puzzle
from .quiet import quiet_columns
from .search import Reach, line_to_goal
from .words import goal_words, means_win

__all__ = [
    "LEVELS",
    "CatalogueRow",
    "Goal",
    "Option",
    "Puzzle",
    "Reach",
    "choice_words",
    "daily_ids",
    "disguised",
    "entries",
    "find_puzzle",
    "from_mistake",
    "goal_words",
    "line_to_goal",
    "means_win",
    "miss_words",
    "puzzle_fragment",
    "quiet_columns",
    "shipped_puzzle",
]
