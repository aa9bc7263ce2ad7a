"""Proving losses after the last deal in an easier game, which has far fewer positions.

A dead position can have millions of rearrangements, as runs hop between cards of equal rank. The easier game forgets
where a card is once it has moved. Such *loose* cards need only have room somewhere: each on a card one rank higher,
or in an empty column. Every real win is also a win here, so a loss here is a real loss (docs/solver-spider.md).
"""

from collections.abc import Generator, Iterator
from typing import TypeAlias

from ..._engine.cards import ACE, Card, rank_of
from .tableaux import Tableau

# How many cards of each column have never moved, and the king of each run that has lifted, in order of suit.
_State: TypeAlias = tuple[tuple[int, ...], tuple[Card, ...]]


def is_hopeless(tableau: Tableau, ranks: int, budget: int) -> Generator[int, None, bool]:
    """Whether the easier game is shown to be lost within `budget` positions. The stock must be empty."""
    columns = tableau[:-1]
    pending: list[_State] = [(tuple(map(len, columns)), ())]
    seen = set(pending)
    while pending:
        ending = _Ending(columns, ranks, pending.pop())
        ending.loosen_free_cards()
        if ending.is_clear() or len(seen) > budget:
            return False
        for state in ending.successors():
            if state not in seen:
                seen.add(state)
                pending.append(state)
        yield 1
    return True


class _Ending:
    def __init__(self, columns: Tableau, ranks: int, state: _State) -> None:
        self.columns, self.ranks = columns, ranks
        self.heights, self.lifted = list(state[0]), state[1]
        # How many of each card are loose; and for each rank, the cards that can take one less the cards that need one.
        self.loose = loose = [0] * 64
        self.room = room = [0] * (ranks + 2)
        for cards, height in zip(columns, self.heights, strict=True):
            if height:
                room[cards[height - 1] & 15] += 1
            for card in cards[height:]:
                loose[card & 63] += 1
                room[card & 15] += 1
                room[(card & 15) + 1] -= 1
        for king in self.lifted:
            for card in range(king, king - ranks, -1):
                loose[card] -= 1
            room[ACE] -= 1
            room[ranks + 1] += 1
        self.spare_gaps = self.heights.count(0) + sum(spare for spare in room if spare < 0)

    def is_clear(self) -> bool:
        return not any(self.heights) and not any(self.loose)

    def loosen_free_cards(self) -> None:
        """A card that lies on one a rank higher leaves as much room as it takes, so moving it can only help."""
        progress = True
        while progress:
            progress = False
            for place, cards in enumerate(self.columns):
                while (height := self.heights[place]) > 1:
                    card, base = cards[height - 1] & 63, cards[height - 2]
                    if base != card + 1 and not (rank_of(base) == rank_of(card) + 1 and self._can_move(card)):
                        break
                    self.heights[place] -= 1
                    self.loose[card] += 1
                    progress = True

    def successors(self) -> Iterator[_State]:
        heights = tuple(self.heights)
        for place, height in enumerate(heights):
            if height:
                card = self.columns[place][height - 1] & 63
                lower = (*heights[:place], height - 1, *heights[place + 1 :])
                if self._can_move(card):
                    yield lower, self.lifted
                if rank_of(card) == self.ranks and self._has_run_below(card):
                    yield lower, tuple(sorted((*self.lifted, card)))
        for king in range(self.ranks, 64, 16):
            if self.loose[king] and self._has_run_below(king):
                yield heights, tuple(sorted((*self.lifted, king)))

    def _has_run_below(self, king: Card) -> bool:
        return all(self.loose[king - self.ranks + 1 : king])

    def _can_move(self, card: Card) -> bool:
        """It needs somewhere to go, and to be the head of a run whose last card is uncovered."""
        gaps = self.spare_gaps - self._gaps_to_bare(rank_of(card) + 1)
        if gaps < 0:
            return False
        while self._gaps_to_bare(rank_of(card)) > gaps:
            card -= 1
            if not self.loose[card]:
                return False
        return True

    def _gaps_to_bare(self, rank: int) -> int:
        """Unless a card of this rank is to spare, it takes an empty column to keep one uncovered or stand in for it."""
        return self.room[rank] <= 0
