"""Looking for shorter wins, with beams that grudge every move."""

from random import Random

from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import settle, shift
from ..._jobs import Job
from ..outcome import ShorterLines
from .beam import beam_search
from .tidy import tidy
from .weights import for_pooling_by_moves, is_easy, jitter

_FIRST_WIDTH = 24
_LAST_WIDTH = 400
_THRIFT_STEP = 0.1


def shorten(position: Position, line: Line) -> ShorterLines:
    """Search again from the start and from after each deal of the best line, and then again with wider beams."""
    tidied = yield from tidy(position, line)
    if len(tidied) < len(line):
        line = tidied
        yield line
    weights, chance = for_pooling_by_moves(position.game), Random(0)
    # What a move costs, as a multiple of its tuned weight, for each start: up after a win there, down after a failure.
    first_thrift = 1.0 if is_easy(position.game) else 0.7
    thrift = [first_thrift] + [first_thrift + 0.2] * line.count(DEAL)
    width = _FIRST_WIDTH
    while line and width <= _LAST_WIDTH:
        for deals in range(len(thrift)):
            made, start = yield from _after_deals(position, line, deals)
            tastes = jitter(weights, chance, 0.05)._replace(move=round(weights.move * thrift[deals]))
            ending, _ = yield from beam_search(start, tastes, [width], by_moves=True)
            thrift[deals] += -_THRIFT_STEP if ending is None else _THRIFT_STEP
            if ending is not None:
                ending = yield from tidy(start, ending)
                if made + len(ending) < len(line):
                    line = line[:made] + ending
                    yield line
        width = width * 3 // 2


def _after_deals(position: Position, line: Line, deals: int) -> Job[tuple[int, Position]]:
    """How many moves of the line it takes to make so many deals, and the position then."""
    made = 0
    while deals:
        position = settle(shift(position, line[made]))
        deals -= line[made] == DEAL
        made += 1
        yield 0
    return made, position
