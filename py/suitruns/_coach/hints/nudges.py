"""A nudge: the idea of the fair player's plan, with no move. It needs no proof, and sees no hidden card."""

from typing import NamedTuple

from ..._engine.cards import rank_of
from ..._engine.gains import count_gains
from ..._engine.position import DEAL, Position
from ..._engine.rules import cards_of
from ..._fair import Advice
from .aims import Purpose, aim_of, goals_met


class Idea(NamedTuple):
    goal: Purpose
    # How many cards can be turned.
    turns: int = 0
    # The rank of the card that the plan moves first; 0 if it moves none.
    rank: int = 0


def nudge_of(position: Position, advice: Advice) -> Idea:
    if advice.moves[:1] in ((), (DEAL,)):
        return Idea(aim_of(position, advice.moves).goal)
    first = advice.moves[0]
    return Idea(
        next(iter(goals_met(position, advice.whole)), aim_of(position, advice.moves).goal),
        count_gains(position, advice.whole).turns,
        rank_of(cards_of(position, first.source)[-first.size]),
    )
