"""Proving losses in an easier game, which has far fewer positions.

A dead position can have millions of rearrangements, as runs hop between cards of equal rank. The easier game forgets
where a card is once it has moved. Such *loose* cards need only have room somewhere: each on a card one rank higher,
or in an empty column. Every real win is also a win here, so a loss here is a real loss (docs/solver-spider.md).
"""

from collections.abc import Iterator

from ..._engine.cards import ACE, Card
from ..._engine.games import Game
from ..._engine.rules import columns_needed_to_deal
from ..._jobs import Job
from .pockets import FACE, POCKET, Sketch, dealt, opened, room_among, uncovered_pocket
from .tableaux import Tableau

MAX_SKETCHES = 60_000
_FREED_PER_PAUSE = 1000


class EasierGame:
    """Remembers its verdicts, since real positions that differ only by rearrangements come to the same sketches."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._is_lost: dict[bytes, bool] = {}

    def is_hopeless(self, tableau: Tableau) -> Job[bool]:
        """Whether the position is shown to be lost here. With MAX_SKETCHES remembered, it forgets them and says no."""
        *columns, stock = tableau
        game, is_lost = self._game, self._is_lost
        start = _Room(game, Sketch(tuple(columns), bytes(FACE + 1), bytes(game.ranks + 2), (), stock)).sketch
        # Depth first. No step can be undone, so a sketch is never met again on its own path.
        path: list[bytes] = []
        branches: list[Iterator[Sketch]] = [iter([start])]
        while True:
            sketch = next(branches[-1], None)
            if sketch is None:
                if not path:
                    return True
                is_lost[path.pop()] = True
                branches.pop()
            elif not is_lost.get(key := _key(sketch)):
                if key in is_lost or not (sketch.stock or any(sketch.fixed)):
                    is_lost.update(dict.fromkeys(path, False))
                    return False
                if len(is_lost) >= MAX_SKETCHES:
                    yield from self.release()
                    return False
                path.append(key)
                branches.append(self._successors(sketch))
                yield 1

    def release(self) -> Iterator[int]:
        """Free the verdicts a few at a time."""
        while len(self._is_lost) > _FREED_PER_PAUSE:
            for _ in range(_FREED_PER_PAUSE):
                self._is_lost.popitem()
            yield 0
        self._is_lost.clear()

    def _successors(self, sketch: Sketch) -> Iterator[Sketch]:
        if sketch.buried and (place := uncovered_pocket(sketch)) is not None:
            return opened(sketch, place, self._game.deals_on_gaps)
        return _Room(self._game, sketch).successors()


def _key(sketch: Sketch) -> bytes:
    """No column or stock holds a zero, and the counts have fixed lengths. Only a deal tells the columns apart."""
    fixed, loose, free, buried, stock = sketch
    return b"\0".join((*(fixed if stock else sorted(fixed)), stock, loose, free, *buried))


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
        self.sketch = Sketch(fixed, bytes(self.loose), bytes(self.free), sketch.buried, sketch.stock)

    def successors(self) -> Iterator[Sketch]:
        sketch, game = self.sketch, self.game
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
        if sketch.stock and sum(sketch.free) + sum(map(bool, sketch.fixed)) >= columns_needed_to_deal(game):
            yield dealt(sketch)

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
    return Sketch(tuple(fixed), bytes(loose), bytes(free), sketch.buried, sketch.stock)


def _lifted(sketch: Sketch, king: Card) -> Sketch:
    loose, free = bytearray(sketch.loose), bytearray(sketch.free)
    for card in range(king, king - (king & 15), -1):
        loose[card] -= 1
        free[card & 15] -= 1
    return Sketch(sketch.fixed, bytes(loose), bytes(free), sketch.buried, sketch.stock)
