"""A queue of positions that favours variety."""

from collections.abc import Iterator
from heapq import heappop, heappush, heapreplace
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Pool(Generic[Item]):
    """Lowest score first, but each time an outline is taken, the rest that have it are marked up by `crowding`.

    Without that, a search spends itself on rearrangements of one position.
    """

    __slots__ = ("_alike", "_crowding", "_markups", "_outlines")

    def __init__(self, crowding: int) -> None:
        self._crowding = crowding
        # By outline: a heap of score, key and item, and what is added to those scores.
        self._alike: dict[int, list[tuple[int, int, Item]]] = {}
        self._markups: dict[int, int] = {}
        # A heap of each outline with its best marked-up score, and with scores that it had before.
        self._outlines: list[tuple[int, int]] = []

    def __bool__(self) -> bool:
        return bool(self._alike)

    def best_score(self) -> int:
        return min(map(_best, self._alike.values()))

    def add(self, score: int, key: int, outline: int, item: Item) -> None:
        alike = self._alike.get(outline)
        if alike is None:
            self._alike[outline] = [(score, key, item)]
        else:
            best, _, _ = alike[0]
            heappush(alike, (score, key, item))
            if score >= best:
                return
        heappush(self._outlines, (score + self._markups.get(outline, 0), outline))

    def take(self) -> tuple[int, Item] | None:
        """The next item, after its score."""
        outlines = self._outlines
        while outlines:
            marked_up, outline = outlines[0]
            alike, markup = self._alike.get(outline), self._markups.get(outline, 0)
            if not alike or _best(alike) + markup != marked_up:
                heappop(outlines)
                continue
            score, _, item = heappop(alike)
            self._markups[outline] = markup = markup + self._crowding
            if alike:
                heapreplace(outlines, (_best(alike) + markup, outline))
            else:
                heappop(outlines)
                del self._alike[outline]
            return score, item
        return None

    def release(self) -> Iterator[int]:
        """Free the items a few at a time: all at once would be a long pause."""
        freed = 0
        while self._alike:
            _, alike = self._alike.popitem()
            freed += len(alike)
            if freed > 1000:
                freed = 0
                yield 0


def _best(alike: list[tuple[int, int, Item]]) -> int:
    score, _, _ = alike[0]
    return score
