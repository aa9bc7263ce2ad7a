"""Games that the coach is asked about."""

from functools import cache
from random import Random

from suitruns import deal, solve
from suitruns._engine.rules import legal_moves, play
from tests.harness.positions import winnable_deal

# From TRAP: the third move loses, and two more follow it.
INTO_THE_TRAP = "3-4 4-3 2-1 3-4 4-5"
# On two-suit deal 1, with cards there to be turned.
HASTY_DEALS = "D D D"


@cache
def thrown_away(game):
    """The opening of a winnable deal, and random moves that end in a position proved lost."""
    random, start = Random(1), deal(game, winnable_deal(game))
    for _ in range(30):
        position, moves = start, []
        while len(moves) < 25 and (choices := list(legal_moves(position))):
            moves.append(random.choice(choices))
            position = play(position, moves[-1])
        if solve(position, seconds=60).verdict == "lost":
            return start, tuple(moves)
    raise AssertionError("no random game was lost")
