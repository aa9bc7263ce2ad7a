"""Judging a try at "Find the better move"."""

from typing import NamedTuple

from ..._engine.position import DEAL, Move, Position
from ..._fair import visible
from ..._jobs import Job
from ..._play.findings import Mistake
from ..review import words
from .contrast import contrast
from .judgement import close_look

# A try is right if it costs no more than this; after a small mistake, no more than two thirds of what that cost.
_NEAR_ENOUGH = 40


class Try(NamedTuple):
    is_right: bool
    # For a wrong try: what it loses, with nothing of the answer.
    lines: tuple[str, ...]


def try_move(position: Position, mistake: Mistake, move: Move) -> Job[Try]:
    """`position` is the one in which the mistake was made, and the move is legal there."""
    if move == (*mistake.better_line, DEAL)[0]:
        return Try(True, words.right_try_words(position, mistake))
    if move == (*mistake.played_line, DEAL)[0]:
        return Try(False, words.same_try_words(position, mistake))
    seen = visible(position)
    judged = yield from close_look(seen, move)
    if judged.cost <= min(_NEAR_ENOUGH, mistake.cost * 2 // 3):
        return Try(True, words.other_right_try_words())
    line, _better, gain = yield from contrast(seen, judged)
    return Try(False, words.wrong_try_words(position, line, gain, judged.chance, judged.cost))
