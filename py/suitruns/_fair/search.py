"""A best-first search over the face-up cards, for the best table at which to turn cards, to deal, or to have won.

A card that a move would turn is a blank: its column is closed, and the search goes on elsewhere.

Tables are first taken in a strict order, which ignores how they were reached. So a search from one move along a plan
finds the rest of that plan or a better one, and asking again after every move cannot circle. A varied order then finds
better plans, which begin as the strict one does or with a move that cannot be taken back, so that this still holds.
docs/fair-player.md has the argument.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .._engine.cards import suit_of
from .._engine.position import CELL, DEAL, FOUNDATION, Line, Move
from .._jobs import Job
from .network import SCALE, Vectors, lure_of, value_of
from .piles import BLANKS, GAPS, ONE_CARD, Effects, Table
from .queues import BEFORE, KEY, VALUE, SearchNode, SearchStep, Strict, Varied
from .sight import Visible
from .turns import first_turn

# Values that differ by less than this are alike, and the plan found first is kept: it is seldom the longer.
GRAIN = 8
_PAUSE_EVERY = 16
_WORST = -(2**30)


class Effort(NamedTuple):
    """How many tables a search expands: `usual`, or up to `most` while it has no plan at all; then `varied` more.

    If those run out, it has `splitting` more, in which a run may also be split onto another suit.
    """

    usual: int
    most: int
    varied: int = 0
    splitting: int = 0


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


def enough(usual: int, peak: int) -> int:
    """The better the best table yet, the less there is to gain: from a chance of 82%, the effort begins to halve."""
    halvings = min(max(peak // (SCALE * 3 // 4) - 1, 0), 4)
    return max(usual >> halvings, min(usual, 150))


def is_open(seen: Visible) -> bool:
    """Whether no card is left to see, so that the only plan is a win."""
    return not seen.stock and not any(seen.hidden)


def search(seen: Visible, vectors: Vectors, effort: Effort) -> Job[Found]:
    """Where `seen` is open, `vectors` must value a won table at 0 and all others lower."""
    return _Search(seen, vectors).run(effort)


def value_as_it_lies(seen: Visible, vectors: Vectors) -> int:
    return value_of(Table(seen, vectors).total)


class _Search:
    def __init__(self, seen: Visible, vectors: Vectors) -> None:
        self._seen = seen
        self._table = Table(seen, vectors)
        self._effects = Effects(self._table)
        self._open = is_open(seen)
        self._fills_gaps = bool(seen.stock) and not seen.game.deals_on_gaps
        # A table with a lower key has too few cards for the stock ever to be dealt.
        self._least_key = len(seen.columns) * ONE_CARD if self._fills_gaps else 0
        self._best: SearchNode | None = None
        self._to_beat = 0 if self._open else _WORST
        # While the order is varied: the key of the strict plan's first table.
        self._opening = 0
        self._splits_freely = False

    def run(self, effort: Effort) -> Job[Found]:
        root = SearchNode(self._table.piles, self._table.total, self._table.key, 0, None)
        if root.key < self._least_key:
            return Found(None, complete=True)
        self._consider(root)
        complete = yield from self._explore(root, Strict(), effort.usual, effort.most)
        if effort.varied and not self._open:
            yield from self._vary(root, effort)
        return Found(self._plan(), complete)

    def _vary(self, root: SearchNode, effort: Effort) -> Job[None]:
        """With no plan yet, runs are split freely from the start."""
        self._opening = next((step[KEY] for step in _steps_to(self._best or root)), root.key)
        self._splits_freely = self._best is None
        ran_out = yield from self._explore(root, Varied(), effort.varied, effort.varied)
        if ran_out and not self._splits_freely:
            self._splits_freely = True
            yield from self._explore(root, Varied(), effort.splitting, effort.splitting)

    def _explore(self, node: SearchNode, queue: Strict | Varied, usual: int, most: int) -> Job[bool]:
        """Whether it ran out of tables."""
        keys, peak, record, expanded, complete = {node.key}, _WORST, _WORST, 0, False
        value = value_of(node.total)
        while expanded < (most if self._best is None else 0 if self._open else enough(usual, peak)):
            peak = max(peak, value)
            # Filling gaps looks like harm, so the search would put it off for ever. Each best table yet has it done.
            if self._fills_gaps and node.key & GAPS and not node.key & BLANKS and value > record:
                record = value
                self._consider(self._filled(node))
            for step in self._steps(node, keys):
                queue.add(step)
                if step[VALUE] >= self._to_beat and self._is_end(step[KEY]):
                    self._consider(_after(step))
            expanded += 1
            if not expanded % _PAUSE_EVERY:
                yield _PAUSE_EVERY
            if not (taken := queue.take()):
                complete = True
                break
            node, value = _after(taken), taken[VALUE]
        yield expanded % _PAUSE_EVERY
        return complete

    def _is_end(self, key: int) -> bool:
        if self._open or key & BLANKS:
            return True
        return bool(self._seen.stock) and not (self._fills_gaps and key & GAPS)

    def _consider(self, node: SearchNode) -> None:
        # The varied order wanders, so there each move costs a little.
        worth = value_of(node.total) - (node.moves if self._opening else 0)
        if worth >= self._to_beat and self._is_end(node.key):
            self._best, self._to_beat = node, worth + 1 if self._opening else (worth // GRAIN + 1) * GRAIN

    def _filled(self, node: SearchNode) -> SearchNode:
        while node.key & GAPS and not node.key & BLANKS:
            steps = self._steps(node, set(), filling=True)
            filling = [step for step in steps if step[KEY] & GAPS < node.key & GAPS]
            if not filling:
                break
            node = _after(min(filling, key=lambda step: (-step[VALUE], step[KEY])))
        return node

    def _steps(self, node: SearchNode, keys: set[int], *, filling: bool = False) -> Iterator[SearchStep]:
        """The moves to tables that are not yet among `keys`, which they join."""
        table, effects, leaders = self._table, self._effects, self._table.fits.leaders
        piles, total, key, made, _step = node
        is_varied, splits_freely = bool(self._opening), self._splits_freely
        is_opening = is_varied and not made
        places: dict[int, list[int]] = {}
        for target, pile in enumerate(piles):
            if pile.offers not in places:
                places[pile.offers] = [target]
            elif pile.cards or piles.index(pile) == target:
                places[pile.offers].append(target)
        for source, pile in enumerate(piles):
            if pile.exits is None:
                pile.exits = table.exits(pile)
            for wants, tail, left_behind in table.exits(pile, filling=True) if filling else pile.exits:
                if wants not in places:
                    continue
                for target in places[wants]:
                    base = piles[target]
                    if target == source:
                        continue
                    # A run is split only to make another, and in the strict order only to make a longer one.
                    if left_behind and not splits_freely:
                        is_shorter = base.run <= left_behind and not is_varied
                        if is_shorter or not leaders[tail[0]] >> base.cards[-1] & 1:
                            continue
                    left, grown, added, key_change = effects[pile, base, tail]
                    if (new_key := key + key_change) in keys or new_key < self._least_key:
                        continue
                    if is_opening and new_key != self._opening and table.is_shuffle(left, tail[0], key_change):
                        continue
                    keys.add(new_key)
                    value = value_of(new_total := total + added)
                    place = -value - lure_of(new_total)
                    yield place, new_key, value, made + 1, new_total, node, source, left, target, grown, len(tail)

    def _plan(self) -> Plan | None:
        if self._best is None:
            return None
        line = [Move(source, target, size) for *_, source, _left, target, _grown, size in _steps_to(self._best)]
        line, count = first_turn(self._effects, line, hastens=bool(self._opening))
        whole = tuple(Move(self._engine_pile(source), self._engine_pile(target), size) for source, target, size in line)
        moves = whole[:count] if self._best.key & BLANKS else whole if self._open else (*whole, DEAL)
        return Plan(moves, value_of(self._best.total), whole)

    def _engine_pile(self, index: int) -> int:
        columns, cells = len(self._seen.columns), len(self._seen.cells)
        if index < columns:
            return index
        if index < columns + cells:
            return CELL + index - columns
        return FOUNDATION + suit_of(self._table.piles[index].cards[0])


def _after(step: SearchStep) -> SearchNode:
    _place, key, _value, moves, total, before, source, left, target, grown, _size = step
    piles = list(before.piles)
    piles[source], piles[target] = left, grown
    return SearchNode(tuple(piles), total, key, moves, step)


def _steps_to(node: SearchNode) -> list[SearchStep]:
    steps = []
    while node.step:
        steps.append(node.step)
        node = node.step[BEFORE]
    return steps[::-1]
