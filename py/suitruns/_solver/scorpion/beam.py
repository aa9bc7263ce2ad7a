"""Looking for short wins: a search one move deep at a time, that keeps only the most advanced positions."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from ..._jobs import Job
from .board import Board
from .columns import ColumnCosts
from .deadlock import is_deadlocked
from .plays import plays

MOST_DETOURS = 30


class Kept(NamedTuple):
    packed: bytes
    parent: "Kept | None"


class Sweep(NamedTuple):
    # The packed positions from the start to a win; empty if none was found.
    path: list[bytes]
    # Whether any position was left out for want of width, so that a wider beam might do better.
    was_narrow: bool


# The positions that lie the same number of moves from the start, by the cards left to place and then by cost.
Layer: TypeAlias = defaultdict[tuple[int, int], list[Kept]]


def sweep(board: Board, width: int, most_moves: int) -> Job[Sweep]:
    columns = ColumnCosts(board)
    layers: list[Layer] = [defaultdict(list) for _ in range(most_moves + 1)]
    layers[0][0, 0].append(Kept(board.pack(board.start), None))
    was_narrow = False
    for moves, layer in enumerate(layers):
        room, seen = width, set()
        for node in (node for rank in sorted(layer) for node in layer[rank]):
            if not room:
                was_narrow = True
                break
            if node.packed in seen:
                yield 0
                continue
            seen.add(node.packed)
            piles = board.unpack(node.packed)
            if board.is_won(piles):
                return Sweep(_path_to(node), was_narrow)
            if (yield from is_deadlocked(board, piles, columns.appraise(piles)[0], MOST_DETOURS)):
                continue
            room -= 1
            for play in plays(board, columns, piles):
                child = board.play(piles, *play)
                loose, cost = columns.appraise(child)
                if moves + len(play) + len(loose) + bool(child[-1]) <= most_moves:
                    layers[moves + len(play)][len(loose) + len(child[-1]), cost].append(Kept(board.pack(child), node))
                yield 0
        while layer:
            layer.popitem()
            yield 0
    return Sweep([], was_narrow)


def _path_to(node: Kept | None) -> list[bytes]:
    path = []
    while node:
        path.append(node.packed)
        node = node.parent
    return path[::-1]
