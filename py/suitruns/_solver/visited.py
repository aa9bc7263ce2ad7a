"""The positions that a complete search has met."""

from collections.abc import Iterator

# One big table would stall the search whenever it grew, and again when it was freed.
SHARDS = 256
WORTH_A_PAUSE = 32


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
