"""Spider endings in which the first gap is hard to come by. Very few layouts are so, hence Numba.

A layout has a row for each column: how many pieces of runs it has, and then each as its first and last card.
"""

import numpy as np

from suitruns._engine.cards import KING

from ..compiler import Array
from .jit import compiled, wide_bool

PIECE, ROOM = 256, 24
_CHANGES, _MOST_MOVES = 40_000, 5
_TRIES = 24


@compiled(cache=True)
def shuffle_until_tight(layout: Array, seed: int) -> bool:
    """Until a player who takes every join never gets a gap, and one who moves by chance sometimes does."""
    np.random.seed(seed)
    moves, fewest = np.zeros((100, 3), np.int64), 100
    for _ in range(_CHANGES):
        changed = layout.copy()
        found = _list_moves(changed, moves) if _change(changed) else len(moves) + 1
        if found > max(fewest, _MOST_MOVES):
            continue
        layout[:], fewest = changed, found
        is_hard = 1 < found <= _MOST_MOVES and not _gets_gap(layout, moves, _TRIES, wide_bool(True))
        if is_hard and _gets_gap(layout, moves, _TRIES, wide_bool(False)):
            return True
    return False


@compiled()
def _below(bound: int) -> int:
    return np.random.randint(0, bound)


@compiled()
def _change(layout: Array) -> bool:
    """Two pieces change places, or one moves. False if that leaves a gap or a join; a king seldom leaves the bottom."""
    one, other = layout[_below(len(layout))], layout[_below(len(layout))]
    here, there = 1 + _below(one[0]), 1 + _below(other[0])
    if _below(3):
        if there == 1 and other[1] // PIECE & 15 == KING and _below(8):
            return False
        one[here], other[there] = other[there], one[here]
    else:
        piece = one[one[0]]
        one[0] -= 1
        other[0] += 1
        other[other[0]] = piece
    for row in (one, other):
        for at in range(1, row[0]):
            if row[at] % PIECE - 1 == row[at + 1] // PIECE:
                return False
    return bool(one[0] > 0)


@compiled()
def _list_moves(layout: Array, moves: Array) -> int:
    """Those of whole pieces that cannot be taken back, each as source, target, and whether it joins."""
    found = 0
    for source in range(len(layout)):
        height = layout[source, 0]
        head = layout[source, height] // PIECE
        is_in_order = height > 1 and layout[source, height - 1] & 15 == (head & 15) + 1
        for target in range(len(layout)):
            base = layout[target, layout[target, 0]] % PIECE
            if base == head + 1 or (base & 15 == (head & 15) + 1 and not is_in_order):
                moves[found, 0], moves[found, 1], moves[found, 2] = source, target, base == head + 1
                found += 1
    return found


@compiled()
def _gets_gap(start: Array, moves: Array, tries: int, takes_joins: bool) -> bool:
    for _ in range(tries):
        layout = start.copy()
        while True:
            found = _list_moves(layout, moves)
            if not found:
                break
            chosen = _below(found)
            for _again in range(_TRIES):
                if takes_joins and not moves[chosen, 2]:
                    chosen = _below(found)
            if _empties(layout[moves[chosen, 0]], layout[moves[chosen, 1]], moves[chosen, 2]):
                return True
    return False


@compiled()
def _empties(source: Array, target: Array, joins: int) -> bool:
    """Moves a piece, and lifts it if that makes it whole."""
    piece = source[source[0]]
    source[0] -= 1
    if joins:
        piece = target[target[0]] // PIECE * PIECE + piece % PIECE
        target[0] -= 1
    if piece // PIECE - piece % PIECE < KING - 1:
        target[0] += 1
        target[target[0]] = piece
    return bool(source[0] == 0 or target[0] == 0)
