"""Positions of the easier game, and what a deal does to them.

Under each dealt card is a *pocket* of loose cards, in rank. Which cards went in which pocket is left open until the
dealt card leaves. All that is kept is how many of each rank the deal still buries.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._engine.cards import ACE, Card

# In a column's bytes, a pocket is POCKET plus the number of earlier deals. No card has that bit.
POCKET = 64
FACE = POCKET - 1
_FLOOR = 0


class Sketch(NamedTuple):
    # The cards of each column that have never moved, and the pockets between them.
    fixed: tuple[bytes, ...]
    # How many of each card are loose, buried or not.
    loose: bytes
    # How many loose cards of each rank, from 0 to one past the king, are in no pocket; and how many each deal buries.
    free: bytes
    buried: tuple[bytes, ...]
    stock: bytes


def room_among(counts: bytes) -> list[int]:
    """For each rank, how many of these cards can take one, less how many need one."""
    return [count - below for below, count in zip(b"\0" + counts, counts, strict=False)]


def dealt(sketch: Sketch) -> Sketch:
    pocket, stock = bytes([POCKET + len(sketch.buried)]), sketch.stock
    fixed = tuple(cards + pocket + stock[place : place + 1] for place, cards in enumerate(sketch.fixed))
    return Sketch(fixed, sketch.loose, bytes(len(sketch.free)), (*sketch.buried, sketch.free), stock[len(fixed) :])


def uncovered_pocket(sketch: Sketch) -> int | None:
    for place, cards in enumerate(sketch.fixed):
        if cards and cards[-1] & POCKET:
            return place
    return None


def opened(sketch: Sketch, place: int, deals_on_gaps: bool, joined_by: Card | None = None) -> Iterator[Sketch]:
    """A sketch for each thing that an uncovered pocket may hold; or only those that a card may continue in suit."""
    cards = sketch.fixed[place]
    pocket, deal = cards[-1], cards[-1] - POCKET
    base = cards[-2] & FACE if len(cards) > 1 else _FLOOR
    if joined_by and not (base == joined_by + 1 or sketch.loose[joined_by + 1]):
        return
    fixed = (*sketch.fixed[:place], cards[:-1], *sketch.fixed[place + 1 :])
    other_bases = [other[at - 1] & 15 if at else _FLOOR for other in fixed if (at := other.find(pocket)) >= 0]
    earlier, later = sketch.buried[:deal], sketch.buried[deal + 1 :]
    for ranks in _contents(base & 15, other_bases, sketch.buried[deal], deals_on_gaps):
        if joined_by and not (ranks.start == (joined_by & 15) + 1 if ranks else base == joined_by + 1):
            continue
        free, buried = bytearray(sketch.free), bytearray(sketch.buried[deal])
        for rank in ranks:
            free[rank] += 1
            buried[rank] -= 1
        yield Sketch(fixed, sketch.loose, bytes(free), (*earlier, bytes(buried), *later), sketch.stock)


def _contents(base: int, other_bases: Sequence[int], buried: bytes, deals_on_gaps: bool) -> Iterator[range]:
    """The ranks that a pocket on a card of rank `base`, or on the floor, may hold, if the others hold the rest."""
    floors = other_bases.count(_FLOOR)
    room = room_among(buried)
    for other in other_bases:
        room[other] += 1
    spare_floors = floors + sum(spare for spare in room if spare < 0)
    most = sum(buried) - (0 if deals_on_gaps else floors)
    if spare_floors >= 0 and most >= 0 and (base != _FLOOR or deals_on_gaps):
        yield range(0)
    for above in range(ACE + 1, len(buried)) if base == _FLOOR else (base,):
        spare = spare_floors + (room[above] < 0)
        for last in range(above - 1, max(0, above - 1 - most), -1):
            if not buried[last]:
                break
            if spare >= (room[last] <= 0):
                yield range(last, above)
