"""The moves worth trying in a position. docs/solver-scorpion.md argues why the others can be left out."""

from collections.abc import Iterator
from typing import TypeAlias

from ..._engine.cards import ACE, rank_of
from .board import FLOOR, JOINT, Board, Piles, Transfer
from .columns import ColumnCosts

# One transfer, after parking the cards that stand in its way; or parking alone, where that cannot wait.
Play: TypeAlias = tuple[Transfer, ...]


def plays(board: Board, columns: ColumnCosts, piles: Piles) -> list[Play]:
    """A safe play alone if there is one, and otherwise every useful play."""
    found = []
    for play in _useful_plays(board, piles):
        if len(play) == 1 and _is_safe(board, columns, piles, play[0]):
            return [play]
        found.append(play)
    return found


def _useful_plays(board: Board, piles: Piles) -> Iterator[Play]:
    flat = JOINT.join(piles)
    dealt_on = board.dealt_on(piles)
    free_cells = [cell for cell in board.cells if not piles[cell]] if board.parking else []
    parking_can_wait = board.one_home_each and not piles[-1]
    for target, column in enumerate(piles[: board.width]):
        if not column and b"" in piles[dealt_on:target]:
            continue  # An earlier gap is just as good.
        parked: Play = ()
        while True:
            for card in board.takers[column[-1] if column else FLOOR]:
                if (at := flat.find(card)) < 0:
                    continue  # It lies face down, or has lifted.
                source = flat.count(FLOOR, 0, at)
                kept = piles[source].index(card)
                if source == target:
                    if kept > len(column):  # It has just been parked, and would not merely go back.
                        yield (*parked, (free_cells[len(piles[source]) - 1 - kept], 0, target))
                elif source < board.width:
                    if kept or column or min(source, target) < dealt_on:  # Not just from one gap to its like.
                        yield (*parked, (source, kept, target))
                elif source != board.stock and card == piles[source][-1]:
                    yield (*parked, (source, kept, target))
            if not column or len(parked) == len(free_cells):
                break
            column = column[:-1]
            parked += ((target, len(column), free_cells[len(parked)]),)
            if not parking_can_wait or board.settled(column) != column:
                yield parked
                break
    if piles[-1]:
        yield (board.deal,)


def _is_safe(board: Board, columns: ColumnCosts, piles: Piles, transfer: Transfer) -> bool:
    """Whether this transfer is sure to keep a win, if there is one."""
    source, kept, target = transfer
    if piles[-1] or not board.one_home_each or not piles[target] or piles[source][kept] in board.kings:
        return False
    if source >= board.width:
        return source in board.cells
    if board.game.gap_takes == "any" or board.game.king_on_ace:
        return False
    onto, tail = columns[piles[target]], piles[source][kept:]
    tail_takes_nothing = rank_of(tail[-1]) == ACE and columns[piles[source]].run >= len(tail)
    return onto.run > board.parking and (onto.is_sorted or tail_takes_nothing)
