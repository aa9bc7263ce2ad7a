"""A best-first search over the face-up cards, for the best table at which to turn cards, to deal, or to have won.

A card that a move would turn is a blank: its column is closed, and the search goes on elsewhere.

Tables are taken strictly in the order of their own values, lures and keys, never of how they were reached. So a search
from one move along a plan finds the rest of that plan or a better one, and asking again after every move cannot circle.
docs/fair-player.md has the argument.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, NamedTuple, TypeAlias

from .._engine.cards import suit_of
from .._engine.position import CELL, DEAL, FOUNDATION, Line, Move
from .network import SCALE, Vectors, lure_of, value_of
from .piles import BLANKS, GAPS, ONE_CARD, Change, Pile, Table
from .sight import Visible
from .thinking import Thinking

# Values that differ by less than this are alike, and the plan found first is kept: it is seldom the longer.
GRAIN = 8
_PAUSE_EVERY = 16
_WORST = -(2**30)


class Effort(NamedTuple):
    """How many tables a search expands: `usual`, or up to `most` while it has no plan at all."""

    usual: int
    most: int


class Plan(NamedTuple):
    """The moves up to the first that turns a card, deals or wins, and the value of the table that they aim at."""

    moves: Line
    value: int
    # All the way to that table: past the first turn, with turned cards blank, and without the deal.
    whole: Line = ()


class Found(NamedTuple):
    plan: Plan | None
    # Whether the search ran out of tables, and not of effort.
    complete: bool


class _Node(NamedTuple):
    piles: tuple[Pile, ...]
    total: int
    key: int
    step: "_Step | None"


# A move not yet made: its place in the queue; the key, value and total after it; the node before it; its source and
# what that becomes, its target and what that becomes, and its size.
_Step: TypeAlias = tuple[int, int, int, int, _Node, int, Pile, int, Pile, int]
_KEY: Final = 1
_VALUE: Final = 2


def enough(usual: int, peak: int) -> int:
    """The better the best table yet, the less there is to gain: from a chance of 82%, the effort begins to halve."""
    halvings = min(max(peak // (SCALE * 3 // 4) - 1, 0), 4)
    return max(usual >> halvings, min(usual, 150))


def is_open(seen: Visible) -> bool:
    """Whether no card is left to see, so that the only plan is a win."""
    return not seen.stock and not any(seen.hidden)


def search(seen: Visible, vectors: Vectors, effort: Effort) -> Thinking[Found]:
    """Where `seen` is open, `vectors` must value a won table at 0 and all others lower."""
    return _Search(seen, vectors).run(effort)


def value_as_it_lies(seen: Visible, vectors: Vectors) -> int:
    return value_of(Table(seen, vectors).total)


class _Search:
    def __init__(self, seen: Visible, vectors: Vectors) -> None:
        self._seen = seen
        self._table = Table(seen, vectors)
        self._keys = {self._table.key}
        self._without: dict[tuple[Pile, bytes], Change] = {}
        self._with: dict[tuple[Pile, bytes], Change] = {}
        self._open = is_open(seen)
        self._fills_gaps = bool(seen.stock) and not seen.game.deals_on_gaps
        # A table with a lower key has too few cards for the stock ever to be dealt.
        self._least_key = len(seen.columns) * ONE_CARD if self._fills_gaps else 0
        self._best: _Node | None = None
        self._to_beat = 0 if self._open else _WORST

    def run(self, effort: Effort) -> Thinking[Found]:
        table = self._table
        node = _Node(table.piles, table.total, table.key, None)
        if node.key < self._least_key:
            return Found(None, complete=True)
        self._consider(node)
        frontier: list[_Step] = []
        peak, record, expanded, complete = _WORST, _WORST, 0, False
        value = value_of(node.total)
        while expanded < (effort.most if self._best is None else 0 if self._open else enough(effort.usual, peak)):
            peak = max(peak, value)
            # Filling gaps looks like harm, so the search would put it off for ever. Each best table yet has it done.
            if self._fills_gaps and node.key & GAPS and not node.key & BLANKS and value > record:
                record = value
                self._consider(self._filled(node))
            for step in self._steps(node, self._keys):
                heappush(frontier, step)
                if step[_VALUE] >= self._to_beat and self._is_end(step[_KEY]):
                    self._consider(_after(step))
            expanded += 1
            if not expanded % _PAUSE_EVERY:
                yield _PAUSE_EVERY
            if complete := not frontier:
                break
            step = heappop(frontier)
            node, value = _after(step), step[_VALUE]
        yield expanded % _PAUSE_EVERY
        return Found(self._plan(), complete)

    def _is_end(self, key: int) -> bool:
        if self._open or key & BLANKS:
            return True
        return bool(self._seen.stock) and not (self._fills_gaps and key & GAPS)

    def _consider(self, node: _Node) -> None:
        value = value_of(node.total)
        if value >= self._to_beat and self._is_end(node.key):
            self._best, self._to_beat = node, (value // GRAIN + 1) * GRAIN

    def _filled(self, node: _Node) -> _Node:
        while node.key & GAPS and not node.key & BLANKS:
            steps = self._steps(node, set(), splitting=True)
            filling = [step for step in steps if step[_KEY] & GAPS < node.key & GAPS]
            if not filling:
                break
            node = _after(min(filling, key=lambda step: (-step[_VALUE], step[_KEY])))
        return node

    def _steps(self, node: _Node, keys: set[int], *, splitting: bool = False) -> Iterator[_Step]:
        """The moves to tables that are not yet among `keys`, which they join."""
        table, leaders = self._table, self._table.fits.leaders
        piles, total, key, _ = node
        places: dict[int, list[int]] = {}
        for target, pile in enumerate(piles):
            if pile.offers not in places:
                places[pile.offers] = [target]
            elif pile.cards or piles.index(pile) == target:
                places[pile.offers].append(target)
        for source, pile in enumerate(piles):
            if pile.exits is None:
                pile.exits = table.exits(pile)
            for wants, tail, left_behind in table.exits(pile, splitting=True) if splitting else pile.exits:
                if wants not in places:
                    continue
                for target in places[wants]:
                    base = piles[target]
                    # A run is split only to make a longer one.
                    if target == source or (
                        left_behind and (base.run <= left_behind or not leaders[tail[0]] >> base.cards[-1] & 1)
                    ):
                        continue
                    if not (leaving := self._without.get((pile, tail))):
                        leaving = self._without[pile, tail] = table.change(pile, pile.cards[: -len(tail)])
                    if not (landing := self._with.get((base, tail))):
                        landing = self._with[base, tail] = table.change(base, base.cards + tail)
                    left, total_left, key_left = leaving
                    grown, total_grown, key_grown = landing
                    new_key = key + key_left + key_grown
                    if new_key not in keys and new_key >= self._least_key:
                        keys.add(new_key)
                        new_total = total + total_left + total_grown
                        value = value_of(new_total)
                        place = -value - lure_of(new_total)
                        yield place, new_key, value, new_total, node, source, left, target, grown, len(tail)

    def _plan(self) -> Plan | None:
        if self._best is None:
            return None
        node = self._best
        backwards = [] if self._open or node.key & BLANKS else [DEAL]
        whole = []
        while node.step:
            *_, node, source, _left, target, _grown, size = node.step
            whole.append(Move(self._engine_pile(source), self._engine_pile(target), size))
            if not node.key & BLANKS:
                backwards.append(whole[-1])
        return Plan(tuple(reversed(backwards)), value_of(self._best.total), tuple(reversed(whole)))

    def _engine_pile(self, index: int) -> int:
        columns, cells = len(self._seen.columns), len(self._seen.cells)
        if index < columns:
            return index
        if index < columns + cells:
            return CELL + index - columns
        return FOUNDATION + suit_of(self._table.piles[index].cards[0])


def _after(step: _Step) -> _Node:
    _place, key, _value, total, before, source, left, target, grown, _size = step
    piles = list(before.piles)
    piles[source], piles[target] = left, grown
    return _Node(tuple(piles), total, key, step)
