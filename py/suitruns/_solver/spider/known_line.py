"""Homing in on a line that is known to win."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import count
from operator import add

from ..._engine.position import Line, Position
from ..._engine.rules import settle, shift
from ..._jobs import Job
from .routes import NO_MOVES, Route, line_of
from .tableaux import FACE_DOWN, Tableau, successors, tableau_of

# What a position's priority gains from each run out of place, each move made, and each move of the line still to come.
_PER_RUN_ASTRAY = 4
_PER_MOVE_MADE = 1
_PER_MOVE_TO_COME = 2
# Tables for `bytes.translate`.
_SCALED = bytes(min(255, runs * _PER_RUN_ASTRAY) for runs in range(256))
_FACES = bytes(range(FACE_DOWN)) * 2


class _Stretch:
    """The positions of a known line between two deals, and how far any column is from its place in each of them."""

    def __init__(self) -> None:
        self.moves_to_come: list[int] = []
        # For each place, the columns that stand there, each with a 1 in the byte of every position in which it does.
        self._standing: defaultdict[int, defaultdict[bytes, int]] = defaultdict(lambda: defaultdict(int))
        self._distances: dict[tuple[int, bytes], int] = {}

    def add(self, tableau: Tableau, moves_to_come: int) -> None:
        for place, cards in enumerate(tableau[:-1]):
            self._standing[place][cards] += 1 << 8 * len(self.moves_to_come)
        self.moves_to_come.append(moves_to_come * _PER_MOVE_TO_COME)

    def estimate(self, tableau: Tableau) -> int:
        """The cost of getting to the most promising position of the stretch, and from there to the win."""
        total = 0
        for column in enumerate(tableau[:-1]):
            distances = self._distances.get(column)
            if distances is None:
                place, cards = column
                distances = sum(_runs_astray(cards, other) * ones for other, ones in self._standing[place].items())
                self._distances[column] = distances
            total += distances
        astray = total.to_bytes(len(self.moves_to_come), "little").translate(_SCALED)
        least: int = min(map(add, astray, self.moves_to_come))
        return least


def home_in(position: Position, start: Position, line: Line, budget: int) -> Job[Line | None]:
    """A win that joins `line`, which wins from `start`, if one is found within `budget` positions.

    A stray move that turned a card cannot be taken back. So this is a best-first search that is rewarded both for
    looking like the line and for getting on along it: it shadows the line, past deals too, until they meet.
    """
    known: dict[Tableau, int] = {}
    stretches: defaultdict[bytes, _Stretch] = defaultdict(_Stretch)
    for index in range(len(line) + 1):
        tableau = tableau_of(start)
        known[tableau] = index
        stretches[tableau[-1]].add(tableau, len(line) - index)
        start = settle(shift(start, line[index])) if index < len(line) else start
        yield 0

    tableau = tableau_of(position)
    if tableau[-1] not in stretches:
        return None
    order = count()
    seen = {tableau}
    pending: list[tuple[int, int, Tableau, Route]] = [(0, 0, tableau, NO_MOVES)]
    for _ in range(budget):
        if not pending:
            break
        _, _, tableau, route = heappop(pending)
        if tableau in known:
            return line_of(route) + line[known[tableau] :]
        made = route[0] + 1
        for step, following in successors(tableau, position.game):
            if following not in seen:
                seen.add(following)
                priority = made * _PER_MOVE_MADE + stretches[following[-1]].estimate(following)
                heappush(pending, (priority, -next(order), following, (made, route, *step)))
        yield 1
    return None


def _runs_astray(cards: bytes, other: bytes) -> int:
    """How many runs the two columns have above the cards that they share, whether face up or down."""
    cards, other = cards.translate(_FACES), other.translate(_FACES)
    shared = 0
    for card, counterpart in zip(cards, other, strict=False):
        if card != counterpart:
            break
        shared += 1
    runs = 0
    for column in cards, other:
        above = 0
        for card in column[shared:]:
            runs += card != above - 1
            above = card
    return runs
