"""Watching the solution, or a friend's game."""

from ...state.feature import Feature, answers_in
from . import challenge, solution, stepping

FEATURE = Feature(answers_in(challenge, solution, stepping), menu_rows=solution.menu_rows)
