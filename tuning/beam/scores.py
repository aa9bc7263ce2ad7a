"""The solver's score, worked out from scratch on arrays, so that Numba can compile it."""

from typing import TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from suitruns._engine.cards import ACE, KING
from suitruns._engine.position import Position
from suitruns._solver.spider.columns import DEEPEST_BREAK
from suitruns._solver.spider.weights import Weights

# A row for each column: how many cards it has, how many are face down, and then the cards from the buried one.
Grid: TypeAlias = NDArray[np.int8]
HEIGHT, HIDDEN, FIRST = 0, 1, 2
ROW = FIRST + 104
ACES = 0x0002_0002_0002_0002


def grid_of(position: Position) -> Grid:
    grid = np.zeros((len(position.columns), ROW), np.int8)
    for row, cards, hidden in zip(grid, position.columns, position.hidden, strict=True):
        row[: FIRST + len(cards)] = (len(cards), hidden, *cards)
    return grid


@njit(cache=True)
def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@njit(cache=True)
def stir(code: int, more: int) -> int:
    code = (code + more) * 0x2545_F491_4F6C_DD1D
    return code ^ code >> 29


@njit(cache=True)
def appraise(grid: Grid, coming: Grid, weights: Weights) -> tuple[int, int, int, int, int]:
    """A position's score without its moves; the part that its columns cost singly; its key, outline and level."""
    cost = key = outline = all_breaks = gaps = 0
    # Sets of cards or of ranks, a bit for each.
    offered = wanted = nearly_offered = nearly_wanted = in_reach = 0
    ranks_offered = ranks_for_run = ranks_for_second = ranks_for_ladder = 0
    for place in range(len(grid)):
        end = FIRST + grid[place, HEIGHT]
        if end == FIRST:
            gaps += 1
            continue
        face_up = FIRST + grid[place, HIDDEN]
        breaks = off_suit_joins = top = head = ladder_head = below = ladder = shape = sketch = under = under_head = 0
        at = FIRST
        while at < end:
            under, under_head, start = top, head, at
            top = head = int(np.int64(grid[place, at]))
            at += 1
            while face_up < at < end and grid[place, at] == top - 1:
                top, at = top - 1, at + 1
            if start > face_up and under & 15 == (head & 15) + 1:
                cost += weights.off_suit + (weights.off_suit_again if off_suit_joins else 0)
                cost += weights.off_suit_under_king if ladder_head == KING else 0
                off_suit_joins += 1
            else:
                if start == FIRST:
                    cost += weights.in_use + (weights.king_at_home if head & 15 == KING else 0)
                else:
                    cost += weights.out_of_rank if start > face_up else weights.hidden
                    cost += (
                        weights.hidden_parent if under == head + 1 else weights.buries_parent * (below >> head + 1 & 1)
                    )
                    cost += weights.break_depth * min(breaks, DEEPEST_BREAK) + weights.buries_off_suit * off_suit_joins
                    breaks += 1
                off_suit_joins, ladder, ladder_head = 0, 0, head & 15
                sketch = stir(sketch, ladder_head)
            cost += (weights.card + weights.long_run * (at - start)) * (at - start)
            ladder |= (2 << head) - (1 << top)
            below |= ladder
            shape = stir(shape, (head * 16 + at - start) * 2 + (start <= face_up))

        card, fit = coming[place], 0
        if card and top & 15 == (card & 15) + 1:
            fit = 1 if top == card + 1 else 2
            cost += weights.dealt_in_suit if fit == 1 else weights.dealt_off_suit
        elif card and breaks:
            cost += weights.dealt_on_break
        cost += weights.ace_on_top if top & 15 == ACE else 0
        key, outline, all_breaks = key + shape + fit, outline + sketch, all_breaks + breaks
        offered, wanted, in_reach = offered | 1 << top, wanted | 2 << head, in_reach | ladder
        if under:
            nearly_offered, nearly_wanted = nearly_offered | 1 << under, nearly_wanted | 2 << under_head
        ranks_offered |= 1 << (top & 15)
        ranks_for_ladder |= 2 << ladder_head
        ranks_for_run |= 2 << ladder_head if off_suit_joins == 0 else 0
        ranks_for_second |= 2 << ladder_head if off_suit_joins == 1 else 0

    score = (
        cost
        + weights.ready * count_bits(offered & wanted)
        + weights.ready_any_suit * count_bits(ranks_offered & ranks_for_run)
        + weights.second_ready * count_bits(ranks_offered & ranks_for_second)
        + weights.ladder_ready * count_bits(ranks_offered & ranks_for_ladder)
        + weights.nearly_ready * (count_bits(offered & nearly_wanted) + count_bits(nearly_offered & wanted))
        + (weights.suit_in_reach if in_reach + ACES & ACES << KING else 0)
        + (weights.any_gap if gaps else 0)
    )
    return score, cost, key, outline, all_breaks if all_breaks else -gaps
