"""The positions that a search has still to try."""

from collections import deque
from collections.abc import Iterator

from ..visited import WORTH_A_PAUSE

# Levels are visited in strides, so that successive dives start far apart. The modulus is prime, so none is missed.
STRIDE = 20
LEVELS = 53


class Frontier:
    """Packed positions by level, which is their number of loose cards, then by cost, then oldest first."""

    def __init__(self) -> None:
        self._levels: dict[int, dict[int, deque[bytes]]] = {}
        self._level = 0

    def __bool__(self) -> bool:
        return bool(self._levels)

    def push(self, cost: int, level: int, packed: bytes) -> None:
        queues = self._levels.setdefault(level % LEVELS, {})
        if cost not in queues:
            queues[cost] = deque()
        queues[cost].append(packed)

    def pop(self) -> bytes:
        """The cheapest position of the next level in turn."""
        self._level = (self._level + STRIDE) % LEVELS
        while self._level not in self._levels:
            self._level = (self._level + STRIDE) % LEVELS
        queues = self._levels[self._level]
        cost = min(queues)
        packed = queues[cost].popleft()
        if not queues[cost]:
            del queues[cost]
            if not queues:
                del self._levels[self._level]
        return packed

    def release(self) -> Iterator[int]:
        """Free the memory, with pauses."""
        for queues in self._levels.values():
            while queues:
                if len(queues.popitem()[1]) > WORTH_A_PAUSE:
                    yield 0
