"""A search on the engine's own moves: slow, and so only for rules that no other solver models."""

from heapq import heappop, heappush
from itertools import pairwise

from .._engine.position import Line, Move, Position
from .._engine.rules import continues_run, is_won, legal_moves, settle, shift
from .outcome import LOST, UNKNOWN, Outcome, Search, ShorterLines

MAX_POSITIONS = 50_000


def search(position: Position) -> Search:
    """Visit every position that can be reached, tidiest first. Unknown if there are more than MAX_POSITIONS."""
    ways_in: dict[Position, tuple[Position, Move] | None] = {position: None}
    pending = [(0, 0, position)]
    while pending:
        if len(ways_in) > MAX_POSITIONS:
            return UNKNOWN
        _, _, position = heappop(pending)
        if is_won(position):
            return Outcome("winnable", _line_to(position, ways_in))
        for move in legal_moves(position):
            following = settle(shift(position, move))
            if following not in ways_in:
                ways_in[following] = position, move
                heappush(pending, (_disorder(following), len(ways_in), following))
                yield 0
        yield 1
    return LOST


def rejoin(position: Position, start: Position, line: Line) -> Search:
    return search(position)


def shorten(position: Position, line: Line) -> ShorterLines:
    yield from ()


def _disorder(position: Position) -> int:
    joins = (join for column in position.columns for join in pairwise(column))
    breaks = sum(not continues_run(position.game, card, base) for base, card in joins)
    piles_in_use = sum(map(bool, (*position.columns, *position.cells)))
    return breaks + piles_in_use + sum(position.hidden) + 2 * len(position.stock)


def _line_to(position: Position, ways_in: dict[Position, tuple[Position, Move] | None]) -> Line:
    moves = []
    while way_in := ways_in[position]:
        position, move = way_in
        moves.append(move)
    return tuple(reversed(moves))
