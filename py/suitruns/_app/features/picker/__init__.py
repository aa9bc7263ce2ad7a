"""Choosing what to play."""

from ...state.feature import Feature, answers_in
from . import choices, dialogs, preparing

FEATURE = Feature(answers_in(choices, dialogs), preparing.wishes, dialogs.menu_rows)
