"""Games as the shipped player would end them, from a deal or from where an ordinary player has got to."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import Position
from suitruns._engine.rules import replay
from suitruns._fair import QUICK, advise, visible
from suitruns._fair.advice import full_effort
from suitruns._fair.endings import is_played_out
from suitruns._fair.search import Effort
from suitruns._jobs import finish
from tuning.plain_player import careless, played_by, sensible

from .compiled import GameRecord, line_of, play
from .weights import shipped_player


def full_games(
    game: Game, numbers: range, start: Callable[[Game, int], Position] = deal, glance: Effort = QUICK
) -> Iterator[GameRecord]:
    """The compiled player has no solver, so the shipped one takes over in the ending, or where that gives up.

    Its results in Spider stand: there the solver would save a few games in a thousand, and double the time.
    """
    records = play(game, numbers, shipped_player(game), full_effort(game), glance, start)
    for number, record in zip(numbers, records, strict=True):
        if game.family == "spider":
            yield record
            continue
        positions = replay(start(game, number), line_of(game, record))
        ending = next((position for position in positions if is_played_out(visible(position))), positions[-1])
        yield record._replace(won=_wins(ending))


def _wins(position: Position) -> bool:
    while (advice := finish(advise(visible(position)))).moves and 0 < advice.chance < 1:
        position = replay(position, advice.moves)[-1]
    return advice.chance == 1


@cache
def ordinary_start(game: Game, number: int) -> Position:
    """Any position of a plain player's game."""
    start, habits = deal(game, number), careless if number % 2 and game.family == "spider" else sensible
    return Random(number).choice(replay(start, played_by(habits, start, number)))
