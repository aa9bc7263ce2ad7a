"""Columns as the beam search sees them: stacks of runs, each built and scored once."""

from collections.abc import Iterator
from typing import TypeAlias

from ..._engine.cards import ACE, NO_CARD, Card, Cards
from ..._engine.position import Position
from .offers import ONE_BREAK, ONE_GAP, Offers
from .weights import Weights

# A run is sixteen times its highest card, plus its length, plus SEALED if it lies on a face-down card.
Run: TypeAlias = int
SEALED: Run = 1 << 10
_RUN_BITS = 11
DEEPEST_BREAK = 8
# The low bits of a position's key are its outline. A clash of hashes only makes the beam miss a position.
_OUTLINE_BITS = 26
OUTLINE = (1 << _OUTLINE_BITS) - 1
_OUTLINE_PRIME = 2**26 - 5
_SHAPE_PRIME = 2**30 - 35
_GAP_HASH = 0x1234_5678


class Column:
    """A run, and the column `under` it that its leaving would uncover. An empty column has a run of no cards."""

    __slots__ = (
        "breaks", "cards", "coming", "cost", "counters", "disorder", "head", "key", "ladder", "ladder_head_rank",
        "off_suit_joins", "outline", "run", "serial", "shape", "size", "top", "top_rank", "under", "wanted_rank",
    )  # fmt: skip

    under: "Column"
    run: Run
    head: Card
    top: Card
    size: int
    top_rank: int
    wanted_rank: int
    # The card that the next deal puts here.
    coming: Card
    # A bit for each card in the column.
    cards: int
    # Joins that are out of rank or on a face-down card, and the joins out of suit above the last of those.
    breaks: int
    off_suit_joins: int
    # What the joins cost, and that with the merits of the uncovered card.
    disorder: int
    cost: int
    # What the column adds to a position's counters, and the part of that which a run in rank on top of it inherits.
    counters: int
    ladder: int
    ladder_head_rank: int
    # Hashes: of the cards; of the ladders alone; and of both and the fit with the coming card, to sum over a position.
    shape: int
    outline: int
    key: int
    # Leaves room for a run to be added, which makes the key of `Columns.known`.
    serial: int


class Columns:
    """Every column met between two deals. The table points to columns and they only downwards, so there is no cycle."""

    def __init__(self, ranks: int, offers: Offers, weights: Weights, coming: Cards) -> None:
        self.ranks = ranks
        self.offers = offers
        self.weights = weights
        self.coming = coming
        self.known: dict[int, Column] = {}
        # Once the stock is gone, one place on the table is as good as another, and they share their columns.
        gaps = {card: _gap(card) for card in coming}
        self._gaps = [gaps[card] for card in coming]

    def columns_of(self, position: Position) -> list[Column]:
        return [self._build(place, cards, position.hidden[place]) for place, cards in enumerate(position.columns)]

    def _build(self, place: int, cards: Cards, hidden: int) -> Column:
        column = self._gaps[place]
        lifted = False
        for index, card in enumerate(cards):
            # A typed position may have a whole run buried. It lifts when uncovered, so only keeps its neighbours apart.
            sealed = SEALED if lifted or 0 < index <= hidden else 0
            below, column = column, self.put(column, card << 4 | 1 | sealed)
            lifted = below.size > 0 and column is below.under
        return column

    def adopt(self, place: int, column: Column) -> Column:
        """This table's copy of another table's column."""
        return self.put(self.adopt(place, column.under), column.run) if column.size else self._gaps[place]

    def take(self, column: Column, size: int) -> Column:
        return column.under if size == column.size else self.put(column.under, column.run - size)

    def put(self, column: Column, run: Run) -> Column:
        grown = self.known.get(column.serial + run)
        if grown is None:
            if run >> 4 != column.top - 1:
                grown = self._stack(column, run)
            elif column.size + (run & 15) < self.ranks:
                grown = self.put(column.under, column.run + (run & 15))
            else:
                grown = column.under
            self.known[column.serial + run] = grown
        return grown

    def release(self) -> Iterator[int]:
        """Free the table a little at a time."""
        while self.known:
            for _ in range(min(len(self.known), 2000)):
                self.known.popitem()
            yield 0

    def _stack(self, under: Column, run: Run) -> Column:
        """A new column. This is hot code, and so it is written out almost in one piece."""
        weights, offers = self.weights, self.offers
        column = Column()
        column.under = under
        column.run = run
        column.head = head = run >> 4 & 63
        column.size = size = run & 15
        column.top = top = head - size + 1
        column.top_rank = top_rank = top & 15
        column.wanted_rank = wanted_rank = (head & 15) + 1
        column.coming = coming = under.coming
        column.cards = under.cards | (2 << head) - (1 << top)
        column.serial = len(self.known) << _RUN_BITS

        # A ladder is the runs that lie in rank on one another, whatever their suits.
        ladder = offers.up_to[head] - offers.up_to[top - 1]
        counters = offers.offer[top] + offers.want[head]
        if under.size:
            counters += offers.covered_offer[under.top] + offers.covered_want[under.head]
        if under.top_rank == wanted_rank and run < SEALED:
            join = weights.off_suit + (weights.off_suit_again if under.off_suit_joins else 0)
            if under.ladder_head_rank == self.ranks:
                join += weights.off_suit_under_king
            column.breaks = under.breaks
            column.off_suit_joins = under.off_suit_joins + 1
            column.outline = under.outline
            column.ladder_head_rank = under.ladder_head_rank
            ladder += under.ladder
            if not under.off_suit_joins:
                counters += offers.second_want[under.head]
        else:
            if under.size:
                join = self._cost_of_break(under, head, run >= SEALED)
                column.breaks = under.breaks + 1
            else:
                join = weights.in_use + (weights.king_at_home if wanted_rank > self.ranks else 0)
                column.breaks = 0
            column.off_suit_joins = 0
            column.outline = (under.outline + _GAP_HASH + wanted_rank) ** 2 % _OUTLINE_PRIME
            column.ladder_head_rank = wanted_rank - 1
            ladder += offers.ladder_want[head] + column.breaks * ONE_BREAK
            counters += offers.want_any_suit[head]
        column.ladder = ladder
        column.counters = counters + ladder
        column.disorder = disorder = under.disorder + join + (weights.card + weights.long_run * size) * size

        cost = disorder + (weights.ace_on_top if top_rank == ACE else 0)
        fit = 0
        if coming and top_rank == (coming & 15) + 1:
            fit = 1 if top == coming + 1 else 2
            cost += weights.dealt_in_suit if fit == 1 else weights.dealt_off_suit
        elif coming and column.breaks:
            cost += weights.dealt_on_break
        column.cost = cost
        # Squaring makes the sum over a position change when two columns trade their runs.
        column.shape = shape = (under.shape + run) ** 2 % _SHAPE_PRIME
        column.key = shape + fit << _OUTLINE_BITS | column.outline
        return column

    def _cost_of_break(self, under: Column, head: Card, is_sealed: bool) -> int:
        weights = self.weights
        cost = weights.hidden if is_sealed else weights.out_of_rank
        if under.top == head + 1:
            cost += weights.hidden_parent
        elif under.cards >> head & 2:
            cost += weights.buries_parent
        cost += weights.break_depth * min(under.breaks, DEEPEST_BREAK)
        return cost + weights.buries_off_suit * under.off_suit_joins


def _gap(coming: Card) -> Column:
    gap = Column()
    gap.coming = coming
    gap.serial = -(coming + 1) << _RUN_BITS
    gap.head = gap.top = NO_CARD
    gap.run = gap.size = gap.top_rank = gap.wanted_rank = gap.cards = 0
    gap.breaks = gap.off_suit_joins = gap.disorder = gap.cost = gap.outline = gap.ladder = gap.ladder_head_rank = 0
    gap.counters = ONE_GAP
    gap.shape, gap.key = _GAP_HASH, _GAP_HASH << _OUTLINE_BITS
    return gap
