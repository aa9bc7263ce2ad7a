"""Real games to take positions from: the fair player's, with a short search, so that it also meets bad endings."""

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._engine.rules import replay
from suitruns._fair.search import Effort
from suitruns._fair.tuned import vectors_for
from suitruns._fair.whole_games import follow_plans
from suitruns._jobs import finish

_EFFORT = Effort(usual=30, most=60)


def positions_of(game: str, number: int) -> list[Position]:
    start = deal(GAMES[game], number)
    played, _values = finish(follow_plans(start, vectors_for, _EFFORT))
    return replay(start, played.moves)
