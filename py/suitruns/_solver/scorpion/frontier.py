"""The positions that a search has met, and those that it has still to try."""

from collections import deque
from collections.abc import Iterator

# One big table would stall the search whenever it grew, and again when it was freed.
SHARDS = 256
WORTH_A_PAUSE = 32
# Levels are visited in strides, so that successive dives start far apart. The modulus is prime, so none is missed.
STRIDE = 20
LEVELS = 53


class Visited:
    """Every packed position met so far, with the one from which it was first reached."""

    def __init__(self, root: bytes) -> None:
        self._root = root
        self._shards: list[dict[bytes, bytes]] = [{} for _ in range(SHARDS)]
        self.size = 0
        self.add(root, root)

    def add(self, packed: bytes, parent: bytes) -> bool:
        """Whether the position is new."""
        shard = self._shards[hash(packed) % SHARDS]
        if packed in shard:
            return False
        shard[packed] = parent
        self.size += 1
        return True

    def path_to(self, packed: bytes) -> list[bytes]:
        path = [packed]
        while packed != self._root:
            packed = self._shards[hash(packed) % SHARDS][packed]
            path.append(packed)
        return path[::-1]

    def release(self) -> Iterator[int]:
        """Free the memory, with pauses."""
        while self._shards:
            if len(self._shards.pop()) > WORTH_A_PAUSE:
                yield 0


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
