"""The menu, the settings and the help."""

from ...state.feature import Feature, answers_in
from . import help_dialog, menu, settings

FEATURE = Feature(answers_in(help_dialog, menu, settings))
