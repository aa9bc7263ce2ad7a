"""Spider endings in which the first gap is hard to come by. Very few layouts are so, hence Numba.

A layout has a row for each column: how many pieces of runs it has, and then each as its first and last card.
"""

import numpy as np

from suitruns._engine.cards import KING

from ..fair.compiled_piles import Array
from ..fair.jit import compiled

PIECE, ROOM = 256, 24
_CHANGES, _MOST_MOVES = 40_000, 5
_GREEDY_TRIES, _RANDOM_TRIES = 24, 24


@compiled(cache=True)
def shuffle_until_tight(layout: Array, seed: int) -> bool:
    """Until a player who takes every join never gets a gap, and one who moves by chance sometimes does."""
    np.random.seed(seed)  # noqa: NPY002
    moves, fewest = np.zeros((100, 3), np.int64), 100
    for _ in range(_CHANGES):
        changed = layout.copy()
        if not _change(changed) or (found := _list_moves(changed, moves)) > max(fewest, _MOST_MOVES):
            continue
        layout[:], fewest = changed, found
        is_choice = 1 < found <= _MOST_MOVES
        if is_choice and not _gets_gap(layout, moves, _GREEDY_TRIES) and _gets_gap(layout, moves, -_RANDOM_TRIES):
            return True
    return False


@compiled()
def _below(bound: int) -> int:
    return np.random.randint(0, bound)  # noqa: NPY002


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
def _gets_gap(start: Array, moves: Array, tries: int) -> bool:
    """In so many tries by a player who takes every join; or, if they are negative, by one who moves by chance."""
    for _ in range(abs(tries)):
        layout = start.copy()
        while found := _list_moves(layout, moves):
            chosen = _below(found)
            while tries > 0 and not moves[chosen, 2] and moves[:found, 2].any():
                chosen = _below(found)
            source, target = layout[moves[chosen, 0]], layout[moves[chosen, 1]]
            piece = source[source[0]]
            source[0] -= 1
            if moves[chosen, 2]:
                piece = target[target[0]] // PIECE * PIECE + piece % PIECE
                target[0] -= 1
            if piece // PIECE - piece % PIECE < KING - 1:
                target[0] += 1
                target[target[0]] = piece
            if not source[0] or not target[0]:
                return True
    return False
