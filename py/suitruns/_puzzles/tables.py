"""Every table that can be reached without dealing or using a blank, ten times as fast as by the engine's own moves.

No move is left out, so a search that runs out of tables is a proof. Tables that differ only in the order of their
columns or cells are one.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from .._engine.cards import ACE, NO_CARD, SUIT_LETTERS, make_card, rank_of, suit_of
from .._engine.gains import Counts
from .._engine.position import CELL, FOUNDATION, Line, Move, Position
from .._fair.piles import IN_CELL, IN_GAP, NO_PLACE, fits_of
from .puzzle import Goal

# How many cards lie face down, or else one of the marks below; and then the face-up cards.
PileBytes: TypeAlias = bytes
TableKey: TypeAlias = tuple[PileBytes, ...]
_CELL, _FOUNDATION = 254, 255

# A tally holds a table's counts in a byte each, with the one that matters most on top.
_SHIFTS = {"runs": 24, "turns": 16, "joins": 8, "gaps": 0}
_RUN, _TURN, _JOIN, _GAP = (1 << shift for shift in _SHIFTS.values())


class Reached(NamedTuple):
    piles: tuple[PileBytes, ...]
    tally: int
    depth: int
    before: "Reached | None" = None
    # The source's and the target's places among the piles, and the size.
    step: tuple[int, int, int] = (0, 0, 0)


class _Shape(NamedTuple):
    tally: int
    offers: int
    # The place that some cards want, and those cards.
    exits: list[tuple[int, bytes]]


# What a pile becomes, what that adds to the tally, and any run that it gives to a foundation that may give it back.
_Change: TypeAlias = tuple[PileBytes, int, bytes]


class Tables:
    """Those of one puzzle. Counts are taken from its start."""

    def __init__(self, start: Position, goal: Goal) -> None:
        game = self._game = start.game
        self._goal, self._wanted_run = goal, bytes(goal.run)
        self._has_sides = goal != Goal(goal.kind, goal.count)
        self._fits, self._columns = fits_of(game), len(start.columns)
        self._shapes: dict[PileBytes, _Shape] = {}
        self._without: dict[tuple[PileBytes, bytes], _Change] = {}
        self._with: dict[tuple[PileBytes, bytes], _Change] = {}
        self._suits = range(len(SUIT_LETTERS) if game.takes_back else 0)
        cells = range(CELL, CELL + game.cells)
        self._names = [*range(len(start.columns)), *cells, *(FOUNDATION + suit for suit in self._suits)]
        self.start = self.node(start)
        self._shift = _SHIFTS.get(goal.kind, _SHIFTS["joins"])
        self._at_first = 0 if goal.kind == "gaps" else self.start.tally >> self._shift & 255
        # In a game that is won, each run has lifted, or else has a column to itself.
        each_run = (game.ranks - 1) * _JOIN + (_RUN if game.lifts_runs else -_GAP)
        self._won = len(game.suits) * each_run + len(start.columns) * _GAP

    def node(self, table: Position) -> Reached:
        columns = zip(table.columns, table.hidden, strict=True)
        piles = [bytes((hidden, *cards[hidden:])) for cards, hidden in columns]
        piles += [bytes((_CELL,) if card == NO_CARD else (_CELL, card)) for card in table.cells]
        lifted = [bytes(range(make_card(ACE, suit_of(top)), top + 1)) for top in table.foundations]
        for suit in self._suits:
            piles.append(bytes((_FOUNDATION,)) + b"".join(run for run in lifted if suit_of(run[0]) == suit))
        tally = sum(self._shape(pile).tally for pile in piles)
        return Reached(tuple(piles), tally + (0 if self._suits else sum(map(self._lifted_tally, lifted))), 0)

    def counts(self, node: Reached) -> Counts:
        now, before = (node.tally.to_bytes(4), self.start.tally.to_bytes(4))
        return Counts(turns=now[1] - before[1], gaps=now[3], runs=now[0] - before[0], joins=now[2] - before[2])

    def progress(self, node: Reached) -> int:
        """How much of the goal's count a table has; or where the goal is no count, its joins."""
        return (node.tally >> self._shift & 255) - self._at_first

    def is_solved(self, node: Reached) -> bool:
        goal = self._goal
        if self._has_sides and not self._sides_hold(node):
            return False
        if goal.kind == "win":
            return node.tally == self._won
        return goal.kind == "untangle" or self.progress(node) >= goal.count

    def _sides_hold(self, node: Reached) -> bool:
        goal, columns = self._goal, node.piles[: self._columns]
        return (
            node.tally & 255 >= goal.gaps
            and (goal.free == NO_CARD or any(len(pile) > 1 and pile[-1] == goal.free for pile in columns))
            and any(pile.find(self._wanted_run, 1) > 0 for pile in columns)
        )

    def line(self, node: Reached) -> Line:
        moves = []
        while node.before:
            source, target, size = node.step
            moves.append(Move(self._names[source], self._names[target], size))
            node = node.before
        return tuple(reversed(moves))

    def nearest_first(self, root: Reached) -> Iterator[Reached]:
        """Every other table, each by a shortest line."""
        seen, waiting = {key_of(root)}, deque([root])
        while waiting:
            following = self.following(waiting.popleft(), seen)
            waiting += following
            yield from following

    def following(self, node: Reached, seen: set[TableKey]) -> list[Reached]:
        """The tables one move on that are not yet among `seen`, which they join."""
        piles, found = node.piles, []
        shapes = [self._shapes.get(pile) or self._shape(pile) for pile in piles]
        places: dict[int, list[int]] = {}
        for target, shape in enumerate(shapes):
            if shape.offers not in places:
                places[shape.offers] = [target]
            elif shape.offers < NO_PLACE:
                places[shape.offers].append(target)
        for source, pile in enumerate(piles):
            for wants, tail in shapes[source].exits:
                for target in places.get(wants, ()):
                    if target == source:
                        continue
                    base = piles[target]
                    if not (leaving := self._without.get((pile, tail))):
                        leaving = self._without[pile, tail] = self._change(pile, pile[: -len(tail)])
                    if not (landing := self._with.get((base, tail))):
                        landing = self._with[base, tail] = self._change(base, base + tail)
                    after = list(piles)
                    after[source], after[target] = leaving[0], landing[0]
                    if leaving[2] or landing[2]:
                        for card in leaving[2] + landing[2]:
                            after[suit_of(card) - len(self._suits)] += bytes((card,))
                    key = tuple(sorted(after))
                    if key not in seen:
                        seen.add(key)
                        tally = node.tally + leaving[1] + landing[1]
                        found.append(Reached(tuple(after), tally, node.depth + 1, node, (source, target, len(tail))))
        return found

    def _change(self, pile: PileBytes, after: PileBytes) -> _Change:
        ranks, gain, lifted = self._game.ranks, 0, b""
        while self._game.lifts_runs and after[0] < _CELL and len(after) > ranks and self._run(after) == ranks:
            after, run = after[:-ranks], after[-ranks:][::-1]
            gain += self._lifted_tally(run)
            lifted += run if self._suits else b""
        return after, gain + self._shape(after).tally - self._shape(pile).tally, lifted

    def _lifted_tally(self, run: bytes) -> int:
        return (len(run) == self._game.ranks) * _RUN + max(len(run) - 1, 0) * _JOIN

    def _run(self, pile: PileBytes) -> int:
        leaders, head = self._fits.leaders, len(pile) - 1
        while head > 1 and leaders[pile[head]] >> pile[head - 1] & 1:
            head -= 1
        return len(pile) - head

    def _shape(self, pile: PileBytes) -> _Shape:
        if pile not in self._shapes:
            self._shapes[pile] = self._column_shape(pile) if pile[0] < _CELL else self._side_shape(pile)
        return self._shapes[pile]

    def _side_shape(self, pile: PileBytes) -> _Shape:
        cards, is_free = pile[1:], pile == bytes((_CELL,)) and self._game.refills_cells
        tally = self._lifted_tally(cards) if pile[0] == _FOUNDATION else 0
        return _Shape(tally, IN_CELL if is_free else NO_PLACE, self._exits(cards[-1:]))

    def _column_shape(self, pile: PileBytes) -> _Shape:
        game, fits, cards = self._game, self._fits, pile[1:]
        if not cards:
            return _Shape(_TURN, NO_PLACE, []) if pile[0] else _Shape(_GAP, IN_GAP, [])
        joins = sum(fits.leaders[card] >> base & 1 for base, card in pairwise(cards))
        exits = self._exits(cards if game.moves == "tail" else cards[-self._run(pile) :])
        if game.refills_cells:
            exits.append((IN_CELL, cards[-1:]))
        return _Shape(joins * _JOIN, fits.offers[cards[-1]], exits)

    def _exits(self, movable: bytes) -> list[tuple[int, bytes]]:
        game, tails = self._game, [movable[head:] for head in range(len(movable))]
        to_gap = [(IN_GAP, tail) for tail in tails if game.gap_takes == "any" or rank_of(tail[0]) == game.ranks]
        return [(self._fits.wants[tail[0]], tail) for tail in tails] + to_gap


def key_of(node: Reached) -> TableKey:
    return tuple(sorted(node.piles))
