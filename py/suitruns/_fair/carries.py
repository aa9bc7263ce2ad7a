"""Steps of several moves, in Spider. With a gap or a spare card, most of the tables between are not worth a look.

A carry takes runs that lie in rank to another column. A trade is three carries, by which two columns exchange such
runs, so that one of them joins in suit.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from .._engine.cards import ACE, NO_CARD, Card, rank_of
from .._engine.position import Move
from .piles import IN_GAP, Fits, WeighedPile

# A step's source and target, the cards that go there and those that come back, and how many moves that takes.
Exchange: TypeAlias = tuple[int, int, bytes, bytes, int]
# A column's last few runs: the place that they go to, their cards, and the moves that this takes.
_Load: TypeAlias = tuple[int, bytes, int]
# Runs that lie in rank on a card: that card, theirs, and the moves that each carry of a trade takes.
_Seam: TypeAlias = tuple[Card, bytes, int]


class Carries:
    def __init__(self, fits: Fits) -> None:
        self._wants = fits.wants
        self._known: dict[tuple[WeighedPile, int, int], tuple[list[_Load], list[_Seam]]] = {}

    def on(self, piles: Sequence[WeighedPile], places: dict[int, list[int]], gaps: int) -> list[Exchange]:
        """`places` has the columns that offer each place."""
        spares, found, seams, lying_on = sum([1 << place for place in places]), [], [], {}
        for source, pile in enumerate(piles):
            if not (pile.needs and (gaps or pile.needs & spares)):
                continue
            if pile.cards[-1] & 15 == ACE and self._may_lift(pile, piles, places):
                continue
            key = pile, spares & pile.needs, gaps
            loads, own_seams = self._known.get(key) or self._known.setdefault(key, self._loads_and_seams(*key))
            for place, cards, moves in loads:
                for target in places[place]:
                    found.append((source, target, cards, b"", moves))
            for base, cards, moves in own_seams:
                lying_on[base] = seam = source, cards, moves
                seams.append(seam)
        for source, cards, there in seams:
            if cards[0] + 1 in lying_on:
                target, others, back = lying_on[cards[0] + 1]
                if there <= back:
                    found.append((source, target, cards, others, 2 * there + back))
                else:
                    found.append((target, source, others, cards, 2 * back + there))
        return found

    def _may_lift(self, pile: WeighedPile, piles: Sequence[WeighedPile], places: dict[int, list[int]]) -> bool:
        """A run that is put by in its own suit might not be there to take back."""
        head = pile.cards[-pile.run]
        return any(piles[column].cards[-1] == head + 1 for column in places.get(self._wants[head], ()))

    def _loads_and_seams(self, pile: WeighedPile, spares: int, gaps: int) -> tuple[list[_Load], list[_Seam]]:
        cards, loads, seams = pile.cards, [], []
        parts: tuple[int, ...] = (0,)
        for size in range(pile.run, len(cards) + 1):
            head, base = cards[-size], cards[-size - 1] if size < len(cards) else NO_CARD
            if base == head + 1:
                continue
            parts = (*parts[:-1], parts[-1] + 1)
            # Without a card to go on, the runs take one of the gaps.
            has_spare = spares >> self._wants[head] & 1
            moves = _length(parts, gaps if has_spare else gaps - 1)
            if has_spare and moves > 1:
                loads.append((self._wants[head], cards[-size:], moves))
            if rank_of(base) != rank_of(head) + 1:
                if moves := _length(parts, gaps - 1):
                    loads.append((IN_GAP, cards[-size:], moves))
                break
            if moves:
                seams.append((base, cards[-size:], moves))
            parts += (0,) * has_spare
        return loads, seams


@lru_cache(maxsize=1024)
def _length(parts: tuple[int, ...], gaps: int) -> int:
    """Each part but the last goes to its spare card and back. A gap doubles the runs that a part can have."""
    if gaps < 0 or max(parts) > 2**gaps:
        return 0
    *put_by, last = (len(_by_gaps((1,) * runs, 0, 0, (0,) * gaps)) for runs in parts)
    return 2 * sum(put_by) + last


@lru_cache(maxsize=256)
def _by_gaps(runs: tuple[int, ...], source: int, target: int, gaps: tuple[int, ...]) -> tuple[Move, ...]:
    """The moves for runs of these sizes, from the uncovered one."""
    if len(runs) == 1:
        return (Move(source, target, runs[0]),)
    gap, others = gaps[0], gaps[1:]
    first = max(len(runs) - 2 ** len(others), 1)
    aside, rest = runs[:first], runs[first:]
    return (
        _by_gaps(aside, source, gap, others)
        + _by_gaps(rest, source, target, others)
        + _by_gaps(aside, gap, target, others)
    )


def moves_of(piles: Sequence[WeighedPile], source: int, target: int, size: int, back: int) -> list[Move]:
    """The moves of a step that takes `size` cards to the target, and brings `back` others."""
    columns = [pile.cards for pile in piles]
    gaps = tuple(column for column, pile in enumerate(piles) if pile.offers == IN_GAP)
    legs = [(source, target, size)]
    if back:
        stop = [*_spares_for(columns[source][-size], columns), *gaps][0]
        legs, target = [(source, stop, size), (target, source, back), (stop, target, size)], stop
    helping = tuple(gap for gap in gaps if gap != target)
    return [move for leg in legs for move in _carried(columns, *leg, helping)]


def _carried(columns: list[bytes], source: int, target: int, size: int, gaps: tuple[int, ...]) -> list[Move]:
    cards = columns[source][-size:]
    going: list[Move] = []
    returning: list[Move] = []
    runs: tuple[int, ...] = ()
    end = size
    for start in range(size - 1, 0, -1):
        if cards[start - 1] != cards[start] + 1:
            runs, end = (*runs, end - start), start
            if spares := _spares_for(cards[start], columns):
                going += _by_gaps(runs, source, spares[0], gaps)
                returning[:0] = _by_gaps(runs, spares[0], target, gaps)
                runs = ()
    columns[source], columns[target] = columns[source][:-size], columns[target] + cards
    return [*going, *_by_gaps((*runs, end), source, target, gaps), *returning]


def _spares_for(card: Card, columns: list[bytes]) -> list[int]:
    return [column for column, cards in enumerate(columns) if cards and rank_of(cards[-1]) == rank_of(card) + 1]
