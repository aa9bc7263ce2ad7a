"""A line told by which card goes where, so that it still makes sense when moves are left out or piles reordered."""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ..._engine.position import Line
from ..._jobs import Job
from .board import FLOOR, JOINT, Board, Piles, Transfer
from .columns import ColumnCosts
from .plays import plays


class Placement(NamedTuple):
    """`card` goes on `base`; if that is FLOOR, then to the empty pile numbered `pile`, or one just as good."""

    card: int
    base: int
    pile: int


Script: TypeAlias = list[Placement]


def script_along(board: Board, path: list[bytes]) -> Job[Script]:
    """The placements that lead through these packed positions, each one play after the last."""
    columns = ColumnCosts(board)
    script = []
    for packed, following in pairwise(path):
        piles = board.unpack(packed)
        shortest_first = sorted(plays(board, columns, piles), key=len)
        for transfer in next(play for play in shortest_first if board.pack(board.play(piles, *play)) == following):
            script.append(placement_of(board, piles, transfer))
            piles = board.play(piles, transfer)
        yield 0
    return script


def line_of(board: Board, script: Script) -> Line:
    """A script's moves, in the engine's terms."""
    piles, line = board.start, []
    for placement in script:
        if transfer := transfer_for(board, piles, placement):
            line.append(board.move(piles, transfer))
            piles = board.play(piles, transfer)
    return tuple(line)


def placement_of(board: Board, piles: Piles, transfer: Transfer) -> Placement:
    source, kept, target = transfer
    base = piles[target][-1] if target < board.width and piles[target] else FLOOR
    return Placement(piles[source][kept], base, target)


def transfer_for(board: Board, piles: Piles, placement: Placement) -> Transfer | None:
    """The transfer that carries out a placement, if that is legal here."""
    card, base, pile = placement
    if pile == board.stock:
        return board.deal if piles[-1] else None
    flat = JOINT.join(piles)
    if (at := flat.find(card)) < 0:
        return None
    source = flat.count(FLOOR, 0, at)
    is_last = card == piles[source][-1]
    if source == board.stock or (source >= board.width and not is_last):
        return None
    if base != FLOOR:
        end = flat.find(bytes([base, FLOOR]))
        target = flat.count(FLOOR, 0, end) if end >= 0 else source
        return (source, piles[source].index(card), target) if source != target < board.width else None
    if pile in board.cells:
        places = board.cells if is_last and source < board.width else range(0)
    else:
        dealt_on = board.dealt_on(piles)
        places = range(pile, pile + 1) if pile < dealt_on else range(dealt_on, board.width)
    return next(((source, piles[source].index(card), place) for place in places if not piles[place]), None)
