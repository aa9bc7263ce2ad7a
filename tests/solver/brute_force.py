"""An exhaustive search with no cleverness at all, against which the solvers' verdicts are checked."""

from heapq import heappop, heappush
from itertools import pairwise

from suitruns._engine.position import Position
from suitruns._engine.rules import continues_run, is_won, legal_moves, settle, shift


def is_winnable(position: Position, limit: int) -> bool | None:
    """Whether any sequence of legal moves wins; None if that is still open after `limit` distinct positions."""
    seen = {position}
    pending = [position]
    while pending:
        current = pending.pop()
        if is_won(current):
            return True
        if len(seen) > limit:
            return None
        for move in legal_moves(current):
            following = settle(shift(current, move))
            if following not in seen:
                seen.add(following)
                pending.append(following)
    return False


def is_winnable_greedily(position, limit):
    """Brute force for full packs: every legal move, but tidiest position first, and like columns in any order."""

    def key(position):
        columns = list(zip(position.columns, position.hidden, strict=True))
        return (*(columns if position.stock else sorted(columns)), *sorted(position.cells), *position[-2:])

    def disorder(position):
        joins = (pair for column in position.columns for pair in pairwise(column))
        breaks = sum(not continues_run(position.game, card, base) for base, card in joins)
        return breaks + sum(position.hidden) + sum(map(bool, (*position.columns, *position.cells)))

    seen = {key(position)}
    pending = [(0, 0, position)]
    while pending:
        current = heappop(pending)[-1]
        if is_won(current):
            return True
        if len(seen) > limit:
            return None
        for move in legal_moves(current):
            following = settle(shift(current, move))
            if key(following) not in seen:
                seen.add(key(following))
                heappush(pending, (disorder(following), -len(seen), following))
    return False
