"""A queue of positions that favours variety."""

from collections.abc import Iterator
from heapq import heappop, heappush, heapreplace
from itertools import chain
from typing import TypeAlias

from .columns import OUTLINE, Column
from .routes import Route

# A position that is built only if it is taken: its score and key; its parent's columns and route; and the source,
# target and size of the move between them. With a size of 0, it is the parent itself.
Candidate: TypeAlias = tuple[int, int, list[Column], Route, int, int, int]

_KEPT_BY_THINNING = 300
_FREED_PER_PAUSE = 1000


class Pool:
    """Lowest score first, but each time an outline is taken, the rest that have it are marked up by `crowding`.

    Without that, a search spends itself on rearrangements of one position.
    """

    __slots__ = ("_alike", "_crowding", "_markups", "_outlines", "arrivals")

    def __init__(self, crowding: int) -> None:
        self._crowding = crowding
        # The heap that candidates are pushed on. Most never reach its top, and so are never sorted by outline.
        self.arrivals: list[Candidate] = []
        # By outline that has been taken: what is added to its scores, and a heap of the candidates that wait for that.
        self._markups: dict[int, int] = {}
        self._alike: dict[int, list[Candidate]] = {}
        # A heap of each waiting outline with its best marked-up score, and with scores that it had before.
        self._outlines: list[tuple[int, int]] = []

    def __bool__(self) -> bool:
        return bool(self.arrivals or self._alike)

    def best_score(self) -> int:
        return min(heap[0][0] for heap in (self.arrivals, *self._alike.values()) if heap)

    def take(self) -> Candidate | None:
        arrivals, outlines, markups = self.arrivals, self._outlines, self._markups
        while arrivals or outlines:
            if arrivals and (not outlines or arrivals[0][0] <= outlines[0][0]):
                candidate = heappop(arrivals)
                outline = candidate[1] & OUTLINE
                if outline not in markups:
                    markups[outline] = self._crowding
                    return candidate
                alike = self._alike.setdefault(outline, [])
                heappush(alike, candidate)
                if alike[0] is candidate:
                    heappush(outlines, (candidate[0] + markups[outline], outline))
            elif waiting := self._take_waiting():
                return waiting
        return None

    def thin(self) -> list[Candidate]:
        """Give up the candidates that would not be taken for a long time."""
        markups, queue = self._markups.copy(), []
        for candidate in sorted(chain(self.arrivals, *self._alike.values())):
            outline = candidate[1] & OUTLINE
            markup = markups.get(outline, 0)
            markups[outline] = markup + self._crowding
            queue.append((candidate[0] + markup, candidate))
        in_order = [candidate for _, candidate in sorted(queue)]
        self.arrivals, self._alike, self._outlines = sorted(in_order[:_KEPT_BY_THINNING]), {}, []
        return in_order[_KEPT_BY_THINNING:]

    def release(self) -> Iterator[int]:
        """Free the candidates a few at a time: all at once would be a long pause."""
        freed = 0
        for heap in self.arrivals, *self._alike.values():
            while heap:
                freed += min(len(heap), _FREED_PER_PAUSE)
                del heap[-_FREED_PER_PAUSE:]
                if freed >= _FREED_PER_PAUSE:
                    freed = 0
                    yield 0

    def _take_waiting(self) -> Candidate | None:
        """The best candidate of the first outline, unless that one's score is out of date."""
        marked_up, outline = self._outlines[0]
        alike, markup = self._alike.get(outline), self._markups[outline]
        if not alike or alike[0][0] + markup != marked_up:
            heappop(self._outlines)
            return None
        candidate = heappop(alike)
        self._markups[outline] = markup = markup + self._crowding
        if alike:
            heapreplace(self._outlines, (alike[0][0] + markup, outline))
        else:
            heappop(self._outlines)
            del self._alike[outline]
        return candidate
