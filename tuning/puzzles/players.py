"""Players of growing depth, whose fortunes give a puzzle its level."""

from collections.abc import Callable
from random import Random

from suitruns._puzzles import Puzzle
from suitruns._puzzles.tables import Key, Node, Tables, key_of

# The depth of sight that is enough for each level but the last.
DEPTHS = {1: 2, 2: 3, 3: 4, 4: 5}
_TRIES = 4
_GREEDY_TRIES = 8
_GREEDY_MOVES = 24

# Of tables that are equally near the goal, a greedy player likes that with the most of: nothing, joins, or all gains.
_TASTES: tuple[Callable[[int], int], ...] = (lambda _tally: 0, lambda tally: tally & 0xFFFF, lambda tally: tally)


class Players:
    def __init__(self, puzzle: Puzzle) -> None:
        self._tables, self._length = Tables(puzzle.position), len(puzzle.solution)
        self._mask, self._least = self._tables.test_of(puzzle.goal)
        self._random = Random(0)

    def greedy_share(self) -> float:
        """How often the goal is reached by taking whichever move gets nearest to it, and never going back."""
        tries = [self._greedy_solves(taste) for taste in _TASTES for _ in range(_GREEDY_TRIES)]
        return sum(tries) / len(tries)

    def level(self) -> int:
        """The first whose player fails at most once."""
        for level, depth in DEPTHS.items():
            if depth >= self._length or sum(not self._solves(depth) for _ in range(_TRIES)) <= 1:
                return level
        return len(DEPTHS) + 1

    def _greedy_solves(self, taste: Callable[[int], int]) -> bool:
        node = self._tables.start
        visited: set[Key] = set()
        for _ in range(_GREEDY_MOVES):
            visited.add(key_of(node))
            if not (following := self._tables.following(node, set(visited))):
                return False
            node = max(
                following, key=lambda next_: (next_.tally & self._mask, taste(next_.tally), self._random.random())
            )
            if node.tally & self._mask >= self._least:
                return True
        return False

    def _solves(self, depth: int) -> bool:
        """The player goes to the best table within sight, looks again from there, and stops when it sees no gain."""
        node = self._tables.start
        while node.tally & self._mask < self._least:
            best = max(self._within(node, depth), key=lambda seen: (self._merit(seen), self._random.random()))
            if self._merit(best) <= self._merit(node):
                return False
            node = best
        return True

    def _merit(self, node: Node) -> tuple[int, int]:
        return node.tally & self._mask, node.tally

    def _within(self, root: Node, depth: int) -> list[Node]:
        found = [root]
        for node in self._tables.nearest_first(root):
            if node.depth > root.depth + depth or len(found) > 1500:
                break
            found.append(node)
        return found
