"""Choosing what to play."""

from ...state.feature import Feature, answers_in
from . import choices, games_dialog, wishes

FEATURE = Feature(answers_in(choices, games_dialog), wishes.wishes, games_dialog.menu_rows)
