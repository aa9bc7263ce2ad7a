"""A search on the engine's own moves: slow, and so only for rules that no other solver models."""

from heapq import heappop, heappush
from itertools import pairwise

from .._engine.position import Line, Position
from .._engine.rules import continues_run, is_won, legal_moves, settle, shift
from .outcome import LOST, UNKNOWN, Outcome, Search, ShorterLines

MAX_POSITIONS = 50_000


def search(position: Position) -> Search:
    """Visit every position that can be reached, tidiest first. Unknown if there are more than MAX_POSITIONS."""
    met = {position}
    pending: list[tuple[int, int, Position, Line]] = [(0, 0, position, ())]
    while pending:
        if len(met) > MAX_POSITIONS:
            return UNKNOWN
        _, _, position, line = heappop(pending)
        if is_won(position):
            return Outcome("winnable", line)
        for move in legal_moves(position):
            if (following := settle(shift(position, move))) not in met:
                met.add(following)
                heappush(pending, (_disorder(following), len(met), following, (*line, move)))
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
