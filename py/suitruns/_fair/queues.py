"""The two orders in which a search takes its tables. docs/fair-player.md explains both."""

from collections import defaultdict
from functools import partial
from heapq import heappop, heappush, heappushpop
from typing import Final, NamedTuple, TypeAlias

from .._engine.cards import rank_of
from .piles import WeighedPile, hash_of

# What a table loses in the varied order: for each move, and each time that the tables taken with its outline, or with
# the rarer of its two new piles, double in number; and if each of those piles has been taken in a table as good.
PER_MOVE, PER_OUTLINE, PER_PILE, OUTDONE = 5, 80, 70, 150


class SearchNode(NamedTuple):
    piles: tuple[WeighedPile, ...]
    total: int
    key: int
    moves: int
    step: "SearchStep | None"


# A move not yet made: its place in the queue; the key, value, count of moves and total after it; the node
# before it; its source and what that becomes, its target and what that becomes, and its size.
SearchStep: TypeAlias = tuple[int, int, int, int, int, SearchNode, int, WeighedPile, int, WeighedPile, int]
KEY: Final = 1
VALUE: Final = 2
BEFORE: Final = 5


class Strict:
    """By each table's own value, lures and key, however it was reached."""

    def __init__(self) -> None:
        self._heap: list[SearchStep] = []
        self.add = partial(heappush, self._heap)

    def take(self) -> SearchStep | None:
        return heappop(self._heap) if self._heap else None


class Varied:
    """As Strict, but a table waits if it is like those already taken. Most are mere shuffles of one another."""

    def __init__(self) -> None:
        # Each step has its place with the wait, its key, the wait and its outline.
        self._heap: list[tuple[int, int, int, int, SearchStep]] = []
        self._outline_of = _Outlines()
        self._with_outline: dict[int, int] = defaultdict(int)
        self._outline = 0

    def add(self, step: SearchStep) -> None:
        """A move from the table that was last taken."""
        place, key, _value, moves, _total, node, source, left, target, grown, _size = step
        of, piles = self._outline_of, node.piles
        outline = self._outline + of[left] + of[grown] - of[piles[source]] - of[piles[target]]
        wait = self._wait(outline, step)
        heappush(self._heap, (place + PER_MOVE * moves + wait, key, wait, outline, step))

    def take(self) -> SearchStep | None:
        if not (heap := self._heap):
            return None
        place, key, waited, outline, step = heappop(heap)
        while (wait := self._wait(outline, step)) != waited:
            place, key, waited, outline, step = heappushpop(heap, (place + wait - waited, key, wait, outline, step))
        self._outline = outline
        self._with_outline[outline] += 1
        for pile in step[7], step[9]:
            pile.taken += 1
            pile.earliest = min(pile.earliest, step[0])
        return step

    def _wait(self, outline: int, step: SearchStep) -> int:
        left, grown = step[7], step[9]
        rarer = left.taken if left.taken < grown.taken else grown.taken
        wait = PER_OUTLINE * self._with_outline[outline].bit_length() + PER_PILE * rarer.bit_length()
        return wait + OUTDONE if left.earliest <= step[0] >= grown.earliest else wait


class _Outlines(dict[WeighedPile, int]):
    """A pile's outline is the rank of each card that is not on one a rank higher. Most shuffles leave it as it is."""

    def __missing__(self, pile: WeighedPile) -> int:
        ranks = [rank_of(card) for card in pile.cards]
        heads = bytes(rank for beneath, rank in zip([0, *ranks], ranks, strict=False) if beneath != rank + 1)
        outline = self[pile] = hash_of(heads, pile.hidden, pile.role)
        return outline
