"""Counting the joins that a position offers, without looking at its moves.

Each column offers its uncovered card and wants the card that its run goes on. Offers and wants are counters packed
into one integer, so a position's counters are the sum of its columns', and a move updates them with a few additions.
Every counter starts one short of setting its top bit. ANDing the wants with the offers then leaves a bit for each
card that is both wanted and on offer.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..._engine.cards import ACE, Card, rank_of
from ..._engine.games import Game
from .weights import Weights

# The lowest bits are plain counts: of the empty columns, and then of the breaks.
ONE_GAP = 1
GAP_COUNT = 31
ONE_BREAK = 32
PLAIN_COUNTS = 8191


class Offers:
    """Where the counters lie for one game. Its dictionaries give the amount to add for a card."""

    def __init__(self, game: Game) -> None:
        copies = Counter(game.pack)
        ranks, most = range(ACE, game.ranks + 1), max(copies.values())
        self._width = PLAIN_COUNTS.bit_length()
        self.empty = 0
        # Each group of counters comes with the mask of its top bits.
        in_suit, self._in_suit = self._group(copies, most)
        in_rank, self._in_rank = self._group(ranks, len(game.suits))
        for_ladder, self._for_ladder = self._group(ranks, len(game.suits))
        for_second, self._for_second = self._group(ranks, len(game.suits))
        # Joins that are one move away: the run that wants, or the card that is wanted, lies under one other run.
        run_covered, run_covered_mask = self._group(copies, most)
        card_covered, card_covered_mask = self._group(copies, most)
        self._nearly = run_covered_mask | card_covered_mask
        self._wants_shift = shift = self._width
        self.empty += self.empty << shift
        self._width += shift

        by_rank = {rank: in_rank[rank] + for_ladder[rank] + for_second[rank] for rank in ranks}
        self.offer = {card: in_suit[card] + by_rank[rank_of(card)] + run_covered[card] for card in copies}
        self.covered_offer = card_covered
        self.want = {card: in_suit.get(card + 1, 0) + card_covered.get(card + 1, 0) << shift for card in copies}
        self.covered_want = {card: run_covered.get(card + 1, 0) << shift for card in copies}
        self.want_any_suit = {card: in_rank.get(rank_of(card) + 1, 0) << shift for card in copies}
        self.ladder_want = {card: for_ladder.get(rank_of(card) + 1, 0) << shift for card in copies}
        self.second_want = {card: for_second.get(rank_of(card) + 1, 0) << shift for card in copies}

        # The cards in the last ladder of every column. With the bits between set, adding one at a suit's ace
        # carries out past its king exactly when no rank is missing.
        self._aces = self._between = self._carries = 0
        # What to add for a run is `up_to[head] - up_to[top - 1]`.
        self.up_to: dict[Card, int] = {}
        for ace in (card for card in copies if rank_of(card) == ACE):
            ones, top_bits = self._group(range(ace, ace + game.ranks), most)
            self._aces += ones[ace]
            self._between += (1 << self._width) - ones[ace] - top_bits
            self._carries += 1 << self._width
            self._width += 1
            self.up_to[ace - 1] = 0
            for card, one in ones.items():
                self.up_to[card] = self.up_to[card - 1] + one

    def appraiser(self, weights: Weights) -> Callable[[int], int]:
        """The function from a position's counters to what they add to its score."""
        shift, in_suit, in_rank, nearly = self._wants_shift, self._in_suit, self._in_rank, self._nearly
        for_ladder, for_second = self._for_ladder, self._for_second
        aces, between, carries = self._aces, self._between, self._carries
        ready, ready_any_suit, nearly_ready = weights.ready, weights.ready_any_suit, weights.nearly_ready
        ladder_ready, second_ready = weights.ladder_ready, weights.second_ready
        suit_in_reach, any_gap = weights.suit_in_reach, weights.any_gap

        def appraise(counters: int) -> int:
            met = counters & counters >> shift
            return (
                ready * (met & in_suit).bit_count()
                + ready_any_suit * (met & in_rank).bit_count()
                + ladder_ready * (met & for_ladder).bit_count()
                + second_ready * (met & for_second).bit_count()
                + nearly_ready * (met & nearly).bit_count()
                + (suit_in_reach if (counters | between) + aces & carries else 0)
                + (any_gap if counters & GAP_COUNT else 0)
            )

        return appraise

    def _group(self, names: Iterable[Card], most: int) -> tuple[dict[Card, int], int]:
        """Lay out a counter for each name. Returns the value of one in each, and their top bits."""
        bits = (most - 1).bit_length() + 1
        ones = {}
        for name in names:
            ones[name] = 1 << self._width
            self.empty += (1 << bits - 1) - 1 << self._width
            self._width += bits
        return ones, sum(ones.values()) << bits - 1


offers_in = lru_cache(maxsize=4)(Offers)
