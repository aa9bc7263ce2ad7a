"""Playing the cards, with the one interpreter of taps, drags, keys and the controller."""

from ...state.feature import Feature, answers_in
from . import cursor, moves, pointer, tips

FEATURE = Feature(
    answers_in(cursor, moves, pointer, tips), after_move=tips.point_out_whole_suit, settle=tips.note_what_was_seen
)
