"""Playing the cards, with the one interpreter of taps, drags, keys and the controller."""

from ...state.feature import Feature, answers_in
from . import cursor, landmarks, moves, pointer, tips

FEATURE = Feature(
    answers_in(cursor, landmarks, moves, pointer, tips),
    menu_rows=landmarks.menu_rows,
    after_move=tips.after_move,
    settle=tips.note_what_was_seen,
)
