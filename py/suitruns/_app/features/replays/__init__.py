"""Watching the solution, or a friend's game."""

from ...state.feature import Feature, answers_in
from . import challenge, solution, steps

FEATURE = Feature(answers_in(challenge, solution, steps), menu_rows=solution.menu_rows)
