"""The menu, the settings and the help."""

from ...state.feature import Feature, answers_in
from . import help_pages, menu, settings

FEATURE = Feature(answers_in(help_pages, menu, settings))
