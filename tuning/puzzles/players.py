"""Players of growing depth, whose fortunes give a puzzle its level."""

from collections.abc import Callable
from operator import attrgetter
from random import Random
from statistics import fmean

from suitruns._puzzles.puzzle import LENGTHS, Puzzle
from suitruns._puzzles.tables import Reached, TableKey, Tables, key_of

# Level 1 is for puzzles that a greedy player solves more often than this.
LUCKY = 0.07
_DEPTHS = range(2, 6)
_TRIES = 4
# A greedy player has so many tries with each taste, and then so many more with none.
_GREEDY_TRIES, _RANDOM_TRIES = 8, 32
_MOST_TABLES, _MOVES_TO_WIN = 1000, 30

# Of tables that are equally near the goal, a greedy player likes that with the most of: nothing, joins, or all gains.
_TASTES: tuple[Callable[[int], int], ...] = (lambda _tally: 0, lambda tally: tally & 0xFFFF, lambda tally: tally)


def obvious_play(tables: Tables, node: Reached) -> list[Reached]:
    """The tables of a player who takes the most that one move gains, for as long as one does."""
    nodes = [node]
    while (best := max([node, *tables.following(node, set())], key=attrgetter("tally"))) is not node:
        nodes.append(node := best)
    return nodes


class Players:
    def __init__(self, puzzle: Puzzle, seed: int = 0) -> None:
        self._tables, self._length = Tables(puzzle.position, puzzle.goal), len(puzzle.solution)
        self._random = Random(seed)
        self._moves = _MOVES_TO_WIN if puzzle.goal.kind == "win" else max(LENGTHS[-1], 2 * self._length)

    def greedy_share(self) -> float:
        """How often the goal is reached by taking whichever move gets nearest to it, and never going back."""
        tries = [self.greedy_solves(taste) for taste in _TASTES for _ in range(_GREEDY_TRIES)]
        by_chance = [self.greedy_solves() for _ in range(_RANDOM_TRIES)]
        return max(fmean(tries), fmean(by_chance))

    def is_unlucky(self) -> bool:
        """A quick look, before the length of the solution is known."""
        return not any(self.greedy_solves(taste) for taste in _TASTES for _ in range(2))

    def depth_needed(self) -> int:
        """The least at which a player fails at most once."""
        for depth in _DEPTHS:
            if depth >= self._length or sum(not self._solves(depth) for _ in range(_TRIES)) <= 1:
                return depth
        return _DEPTHS.stop

    def greedy_solves(self, taste: Callable[[int], int] = _TASTES[0]) -> bool:
        node = self._tables.start
        visited: set[TableKey] = set()
        for _ in range(self._moves):
            visited.add(key_of(node))
            if not (following := self._tables.following(node, set(visited))):
                return False
            node = max(
                following, key=lambda next_: (self._tables.progress(next_), taste(next_.tally), self._random.random())
            )
            if self._tables.is_solved(node):
                return True
        return False

    def _solves(self, depth: int) -> bool:
        """The player goes to the best table within sight, looks again from there, and stops when it sees no gain."""
        node = self._tables.start
        while not self._tables.is_solved(node):
            best = max(self._within(node, depth), key=lambda seen: (self._merit(seen), self._random.random()))
            if self._merit(best) <= self._merit(node):
                return False
            node = best
        return True

    def _merit(self, node: Reached) -> tuple[int, int]:
        return self._tables.progress(node), node.tally

    def _within(self, root: Reached, depth: int) -> list[Reached]:
        found = [root]
        for node in self._tables.nearest_first(root):
            if node.depth > root.depth + depth or len(found) > _MOST_TABLES:
                break
            found.append(node)
        return found
