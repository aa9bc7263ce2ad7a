"""Counting the joins that a position offers, without looking at its moves.

Each column offers its uncovered card and wants the card that its run goes on. Offers and wants are counters packed
into one integer, so a position's counters are the sum of its columns', and a move updates them with a few additions.
Every counter starts one short of setting its top bit. ANDing the wants with the offers then leaves a bit for each
card that is both wanted and on offer.
"""

from collections import Counter
from collections.abc import Iterable

from ..._engine.cards import Card, rank_of
from ..._engine.games import Game

# The lowest bits are a plain count of the empty columns.
ONE_GAP = 1
GAP_COUNT = 31


class Offers:
    """The layout of the counters for one game. Its tables give the amount to add for a card."""

    def __init__(self, game: Game) -> None:
        copies = Counter(game.pack)
        self._width = GAP_COUNT.bit_length()
        self.empty = 0
        in_suit = self._counters(copies, max(copies.values()))
        in_rank = self._counters(range(1, game.ranks + 1), len(game.suits))
        self.ready = self.empty + sum(in_suit.values()) + sum(in_rank.values()) & ~self.empty
        # Joins that are one move away: the run that wants, or the card that is wanted, lies under one other run.
        run_covered = self._counters(copies, max(copies.values()))
        card_covered = self._counters(copies, max(copies.values()))
        self.nearly_ready = self.empty + sum(run_covered.values()) + sum(card_covered.values()) & ~self.empty
        self.wants_shift = shift = self._width
        self.empty += self.empty << shift

        self.offer = {card: in_suit[card] + in_rank[rank_of(card)] + run_covered[card] for card in copies}
        self.covered_offer = card_covered
        self.want = {card: in_suit.get(card + 1, 0) + card_covered.get(card + 1, 0) << shift for card in copies}
        self.covered_want = {card: run_covered.get(card + 1, 0) << shift for card in copies}
        self.want_any_suit = {card: in_rank.get(rank_of(card) + 1, 0) << shift for card in copies}

    def _counters(self, names: Iterable[Card], most: int) -> dict[Card, int]:
        """Lay out a counter for each name, and return the value of one in each."""
        bits = (most - 1).bit_length() + 1
        ones = {}
        for name in names:
            ones[name] = 1 << self._width
            self.empty += (1 << bits - 1) - 1 << self._width
            self._width += bits
        return ones
