"""Proving that a position is lost, by showing that even the easier game of `reach` cannot be won from it."""

from collections.abc import Iterator
from itertools import product

from ..._jobs import Job
from .board import Board, Piles
from .delays import dilemmas
from .reach import Reach
from .reach_cells import ReachWithCells
from .reach_gaps import ReachWithGaps

MOST_DILEMMAS = 3


def is_deadlocked(board: Board, piles: Piles, loose: bytes, most_detours: int) -> Job[bool]:
    """Pauses after each position of the easier game. Past `most_detours`, the answer is no."""
    easier_game = ReachWithCells if board.parking else ReachWithGaps
    cases = [*product(*dilemmas(board, piles)[:MOST_DILEMMAS])]
    while cases:
        delays = cases.pop()
        for detours, reach in enumerate(_explore(easier_game(board, piles, loose, delays))):
            yield 1
            most_detours -= detours > 0
            if most_detours < 0:
                return False
            if not reach.stuck:
                if not (doubt := reach.doubt()):
                    return False
                cases += [(*delays, delay) for delay in doubt]
                break
    return True


def _explore(start: Reach) -> Iterator[Reach]:
    """Every position of the easier game that is worth reaching, the most advanced first."""
    yield start
    pending = [start]
    seen = set()
    while pending:
        reach = pending.pop()
        if (key := reach.key()) in seen:
            continue
        seen.add(key)
        occupants = reach.occupants()
        choices = []
        for after in reach.detours():
            yield after
            if after.occupants() <= occupants:  # A detour that gives its room back is as good as any other.
                choices = [after]
                break
            choices.append(after)
        pending += sorted(choices, key=lambda choice: -len(choice.stuck))
