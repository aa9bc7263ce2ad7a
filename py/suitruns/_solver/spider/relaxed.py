"""Proving losses in an easier game, which has far fewer positions.

A dead position can have millions of rearrangements, as runs hop between cards of equal rank. The easier game forgets
where a card is once it has moved. Such *loose* cards need only have room somewhere: each on a card one rank higher,
or in an empty column. Every real win is also a win here, so a loss here is a real loss (docs/solver-spider.md).
"""

from collections.abc import Generator, Iterator

from ..._engine.cards import ACE, Card
from ..._engine.games import Game
from ..._engine.rules import columns_needed_to_deal
from .pockets import FACE, POCKET, Sketch, dealt, opened, room_among, uncovered_pocket
from .tableaux import Tableau

_FREED_PER_PAUSE = 1000


def is_hopeless(tableau: Tableau, game: Game, budget: int) -> Generator[int, None, bool]:
    """Whether the easier game is shown to be lost within `budget` positions."""
    *columns, stock = tableau
    rows = [stock[start : start + len(columns)] for start in range(0, len(stock), len(columns))]
    pending = [Sketch(tuple(columns), bytes(FACE + 1), bytes(game.ranks + 2), ())]
    seen = set(pending)
    while pending and len(seen) <= budget:
        sketch = pending[-1]
        row = rows[len(sketch.buried)] if len(sketch.buried) < len(rows) else b""
        if (place := uncovered_pocket(sketch)) is not None:
            successors = opened(sketch, place, game.deals_on_gaps)
        elif row or any(sketch.fixed):
            successors = _Room(game, sketch).successors(row)
        else:
            break
        pending.pop()
        for following in successors:
            if following not in seen:
                seen.add(following)
                pending.append(following)
        yield 1
    while len(seen) > _FREED_PER_PAUSE:
        for _ in range(_FREED_PER_PAUSE):
            seen.pop()
        yield 0
    return not pending


class _Room:
    """The room that a sketch leaves its loose cards, and the moves that this allows."""

    def __init__(self, game: Game, sketch: Sketch) -> None:
        self.game = game
        self.loose, self.free = bytearray(sketch.loose), bytearray(sketch.free)
        self.by_rank = room = room_among(sketch.free)
        for cards in sketch.fixed:
            if cards:
                room[cards[-1] & 15] += 1
        self.spare_gaps = sketch.fixed.count(b"") + sum([spare for spare in room if spare < 0])
        fixed = self._without_cards_in_rank(list(sketch.fixed))
        self.sketch = Sketch(fixed, bytes(self.loose), bytes(self.free), sketch.buried)

    def successors(self, row: bytes) -> Iterator[Sketch]:
        sketch, game = self.sketch, self.game
        if row and sum(sketch.free) + sum(map(bool, sketch.fixed)) >= columns_needed_to_deal(game):
            yield dealt(sketch, row)
        for king in range(game.ranks, FACE, 16) if self.free[game.ranks] else ():
            if self.loose[king] and self._has_run_below(king):
                yield _lifted(sketch, king)
        for place, cards in enumerate(sketch.fixed):
            if not cards:
                continue
            card = cards[-1] & FACE
            if self._can_move(card):
                yield _loosened(sketch, place)
            elif len(cards) > 1 and cards[-2] & POCKET:
                yield from opened(_loosened(sketch, place), place, game.deals_on_gaps, joined_by=card)
            if card & 15 == game.ranks and self._has_run_below(card):
                yield _lifted(_loosened(sketch, place), card)

    def _without_cards_in_rank(self, fixed: list[bytes]) -> tuple[bytes, ...]:
        """A card that lies on one a rank higher leaves as much room as it takes, so loosening it can only help."""
        progress = True
        while progress:
            progress = False
            for place, cards in enumerate(fixed):
                while len(cards) > 1 and cards[-2] & (POCKET | 15) == (cards[-1] & 15) + 1:
                    card = cards[-1] & FACE
                    if cards[-2] != card + 1 and not self._can_move(card):
                        break
                    cards = fixed[place] = cards[:-1]
                    self.loose[card] += 1
                    self.free[card & 15] += 1
                    progress = True
        return tuple(fixed)

    def _has_run_below(self, king: Card) -> bool:
        ranks = self.game.ranks
        return all(self.loose[king - ranks + 1 : king]) and all(self.free[ACE:ranks])

    def _can_move(self, card: Card) -> bool:
        """It needs somewhere to go, and to be the head of a run whose last card is uncovered.

        Unless a card of some rank is to spare, it takes an empty column to keep one uncovered or to stand in for it.
        """
        room = self.by_rank
        gaps = self.spare_gaps - (room[(card & 15) + 1] <= 0)
        if gaps < 0:
            return False
        while not gaps and room[card & 15] <= 0:
            card -= 1
            if not (self.loose[card] and self.free[card & 15]):
                return False
        return True


def _loosened(sketch: Sketch, place: int) -> Sketch:
    fixed, loose, free = list(sketch.fixed), bytearray(sketch.loose), bytearray(sketch.free)
    card = fixed[place][-1] & FACE
    fixed[place] = fixed[place][:-1]
    loose[card] += 1
    free[card & 15] += 1
    return Sketch(tuple(fixed), bytes(loose), bytes(free), sketch.buried)


def _lifted(sketch: Sketch, king: Card) -> Sketch:
    loose, free = bytearray(sketch.loose), bytearray(sketch.free)
    for card in range(king, king - (king & 15), -1):
        loose[card] -= 1
        free[card & 15] -= 1
    return Sketch(sketch.fixed, bytes(loose), bytes(free), sketch.buried)
