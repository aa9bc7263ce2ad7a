"""Playing the cards, with the one interpreter of taps, drags, keys and the controller."""

from ...state.feature import Feature, answers_in
from . import cursor, moves, pointer, tips

FEATURE = Feature(answers_in(cursor, moves, pointer, tips), settle=tips.note_what_was_seen)
