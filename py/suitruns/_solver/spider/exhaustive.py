"""The complete search: it lists every position, and so may call one lost."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from ..._engine.cards import rank_of
from ..._engine.games import Game
from ..._engine.position import Line, Move, Position
from ..._engine.rules import columns_needed_to_deal
from ..._jobs import Job
from ..outcome import LOST, UNKNOWN, Outcome, Search
from ..visited import Visited
from .relaxed import EasierGame
from .tableaux import FACE_DOWN, Tableau, successors, tableau_of

MAX_POSITIONS = 300_000
# Making so many moves takes about as long as a beam takes over one position.
_MOVES_PER_POSITION = 5
_SEPARATOR = b"\0"


def exhaust(position: Position, easier: EasierGame) -> Search:
    """Visit every position that can be reached, tidiest first. Unknown if there are more than MAX_POSITIONS."""
    start = _key(tableau_of(position))
    visited, pending = Visited(start), defaultdict(list, {0: [start]})
    outcome = yield from _visit_all(position, easier, visited, pending)
    while pending:
        pending.popitem()
        yield 0
    yield from visited.release()
    return outcome


def _visit_all(position: Position, easier: EasierGame, visited: Visited, pending: dict[int, list[bytes]]) -> Search:
    while pending:
        if visited.size > MAX_POSITIONS:
            return UNKNOWN
        disorder = min(pending)
        key = pending[disorder].pop()
        if not pending[disorder]:
            del pending[disorder]
        tableau = tuple(key.split(_SEPARATOR))
        if not any(tableau):
            return Outcome("winnable", (yield from _line_along(visited.path_to(key), position)))
        is_late = len(tableau[-1]) < len(position.columns)
        if _is_short_of_cards(tableau, position.game) or (is_late and (yield from easier.is_hopeless(tableau))):
            yield 1
            continue
        moves = list(successors(tableau, position.game))
        for _, following in moves:
            if visited.add(child := _key(following), key):
                pending[disorder + _added_disorder(tableau, following)].append(child)
        yield 1 + len(moves) // _MOVES_PER_POSITION
    return LOST


def _key(tableau: Tableau) -> bytes:
    """The order of the columns matters only while there is a stock to deal on them."""
    return _SEPARATOR.join(tableau) if tableau[-1] else _SEPARATOR.join(sorted(tableau[:-1])) + _SEPARATOR


def _is_short_of_cards(tableau: Tableau, game: Game) -> bool:
    return bool(tableau[-1]) and sum(map(len, tableau[:-1])) < columns_needed_to_deal(game)


def _added_disorder(before: Tableau, after: Tableau) -> int:
    return sum([_disorder(new) - _disorder(old) for old, new in zip(before, after, strict=True) if old is not new])


@lru_cache(maxsize=1024)
def _disorder(cards: bytes) -> int:
    """One for each join out of suit; two for any other bad join, and for being in use. It only orders the search."""
    disorder = 2 if cards else 0
    for base, card in pairwise(cards):
        if base > FACE_DOWN:
            disorder += 2
        elif base != card + 1:
            disorder += 1 if rank_of(base - card) == 1 else 2
    return disorder


def _line_along(keys: list[bytes], position: Position) -> Job[Line]:
    """Keys forget the order of the columns, so the moves are found again from the start."""
    tableau, line = tableau_of(position), []
    for key in keys[1:]:
        step, tableau = next(pair for pair in successors(tableau, position.game) if _key(pair[1]) == key)
        line.append(Move(*step))
        yield 0
    return tuple(line)
