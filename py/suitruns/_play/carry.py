"""Carrying a pile that goes down in rank but mixes suits, by way of gaps and spare cards.

A carry is named by the one `Move` that it amounts to, which the rules refuse. Only the pile's own cards move, and
nothing turns or lifts. So a pile that lies on a face-down card is never carried: its head is not the last to move.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple, TypeAlias

from .._engine.cards import ACE, Cards, rank_of
from .._engine.position import Line, Move, Pile, Position, is_column
from .._engine.rules import Effect, continues_run, goes_on, movable, run_length, settle, shift

# For each card of the pile, the column that it was put down on, or _ATTACHED while it lies on the card before it.
_Spread: TypeAlias = tuple[Pile, ...]
_ATTACHED = -1
_ANY_GAP = -2
# Enough for thirteen runs.
_MOST_GAPS = 4


class Gesture(NamedTuple):
    """One move, or the moves of one carry and the move that they amount to."""

    whole: Move
    moves: Line


def pile_length(position: Position, pile: Pile) -> int:
    """The most cards that can be taken together where piles are carried."""
    size = movable(position, pile)
    if is_column(pile) and position.game.family == "spider":
        cards = position.columns[pile][position.hidden[pile] :]
        while size < len(cards) and goes_on(position.game, cards[-size], cards[-size - 1]):
            size += 1
    return size


def is_mixed(position: Position, source: Pile, size: int) -> bool:
    """Whether these cards go down in rank, and are more than a run."""
    return movable(position, source) < size <= pile_length(position, source)


def places_for(position: Position, source: Pile, size: int) -> list[Move]:
    """Where a mixed pile could go if it were a run."""
    if not is_mixed(position, source, size):
        return []
    head = position.columns[source][-size]
    return [
        Move(source, target, size)
        for target, cards in enumerate(position.columns)
        if target != source and (not cards or goes_on(position.game, head, cards[-1]))
    ]


def fits(position: Position, move: Move) -> bool:
    return move in places_for(position, move.source, move.size)


def can_carry(position: Position, move: Move) -> bool:
    """Quick enough to light every place: counting settles all but a few carries into a gap."""
    if not fits(position, move) or 0 < position.hidden[move.source] == len(position.columns[move.source]) - move.size:
        return False
    cards, rest = _split(position, move)
    spares = _spares(rest, cards)
    # Each gap doubles the runs that a part may have.
    most = 1 << position.columns.count(())
    before = [[column for column in columns if column != move.source] for columns in spares]
    parts = _runs_in_parts(rest, cards, before)
    if max(parts) > most or position.columns[move.target]:
        return max(parts) <= most
    # Once the head has taken its gap, the other cards have one less to come home by, and the source besides.
    if 2 * max(_runs_in_parts(rest, cards, spares)) > 1 << rest.columns.count(()):
        return False
    # The head can halt on a spare card, or its part can be spread out with a gap to spare.
    if before[0] or 2 * parts[-1] <= most:
        return True
    return parts[-1] < most and not (rest.columns[move.source] and _Search(position, move).fewest_moves() is None)


@lru_cache(maxsize=2)
def possible_carries(position: Position) -> tuple[Move, ...]:
    found: list[Move] = []
    for source in range(len(position.columns)):
        for size in range(movable(position, source) + 1, pile_length(position, source) + 1):
            moves = places_for(position, source, size)
            # One gap is as good as another, and so is one card that takes the pile.
            samples = {bool(position.columns[move.target]): move for move in moves}
            possible = {kind: can_carry(position, move) for kind, move in samples.items()}
            found += (move for move in moves if possible[bool(position.columns[move.target])])
    return tuple(found)


def gaps_lacking(position: Position, move: Move) -> int | None:
    """How many more gaps a carry needs: 0 if it can be made, and None if no number would do."""
    for more in range(_MOST_GAPS + 1):
        wider = position._replace(columns=position.columns + ((),) * more, hidden=position.hidden + (0,) * more)
        if can_carry(wider, move):
            return more
    return None


def _split(position: Position, move: Move) -> tuple[Cards, Position]:
    """The pile, and the position without it."""
    columns = list(position.columns)
    cards, columns[move.source] = columns[move.source][-move.size :], columns[move.source][: -move.size]
    return cards, position._replace(columns=tuple(columns))


def _spares(rest: Position, cards: Cards) -> list[list[Pile]]:
    """For each card, the columns that end in one a rank higher."""
    spares: list[list[Pile]] = [[] for _card in cards]
    for column, others in enumerate(rest.columns):
        index = rank_of(cards[0]) + 1 - rank_of(others[-1]) if len(others) > rest.hidden[column] else -1
        if 0 <= index < len(cards):
            spares[index].append(column)
    return spares


def _would_lift(rest: Position, cards: Cards, column: Pile) -> bool:
    """Whether these cards would finish a run there."""
    if rank_of(cards[-1]) != ACE or run_length(rest, column) + len(cards) < rest.game.ranks:
        return False
    return all(continues_run(rest.game, card, base) for base, card in pairwise((*rest.columns[column][-1:], *cards)))


def _runs_in_parts(rest: Position, cards: Cards, spares: list[list[Pile]]) -> list[int]:
    """Spare cards cut the pile into parts that move one by one. The head's comes last."""
    runs, end = [1], len(cards)
    for index in range(len(cards) - 1, 0, -1):
        if any(not _would_lift(rest, cards[index:end], column) for column in spares[index]):
            runs, end = [*runs, 1], index
        else:
            runs[-1] += not continues_run(rest.game, cards[index], cards[index - 1])
    return runs


def carry(position: Position, move: Move) -> Line | None:
    """The fewest legal moves that amount to this one, if it is a carry that can be made."""
    return _Search(position, move).fewest_moves() if can_carry(position, move) else None


class _Search:
    """A*, in which gaps other than the source and the target are all alike."""

    def __init__(self, position: Position, move: Move) -> None:
        self.move = move
        self.cards, self.rest = _split(position, move)
        self.spares = _spares(self.rest, self.cards)
        self.gaps = [column for column, cards in enumerate(self.rest.columns) if not cards]
        self.alike = dict.fromkeys(set(self.gaps) - {move.source, move.target}, _ANY_GAP)
        self.breaks = [False, *(not continues_run(position.game, card, base) for base, card in pairwise(self.cards))]

    def fewest_moves(self) -> Line | None:
        start = (self.move.source, *[_ATTACHED] * (len(self.cards) - 1))
        order = count()
        queue: list[tuple[int, int, int, _Spread, Line]] = [(0, 0, next(order), start, ())]
        seen: set[_Spread] = set()
        while queue:
            *_rank, spread, line = heappop(queue)
            if not self._least_left(spread):
                return line
            if (key := tuple(self.alike.get(place, place) for place in spread)) not in seen:
                seen.add(key)
                for step, after in self._steps(spread):
                    left = self._least_left(after)
                    heappush(queue, (len(line) + 1 + left, left, next(order), after, (*line, step)))
        return None

    def _least_left(self, spread: _Spread) -> int:
        """A card that is out of place must move, and every change of suit below it must be parted and mended."""
        left = int(spread[0] != self.move.target)
        for place, breaks in zip(spread[1:], self.breaks[1:], strict=True):
            left += 1 if place != _ATTACHED else 2 * (breaks and left > 0)
        return left

    def _steps(self, spread: _Spread) -> Iterator[tuple[Move, _Spread]]:
        columns = list(spread)
        for index, place in enumerate(spread):
            columns[index] = columns[index - 1] if place == _ATTACHED else place
        free = [gap for gap in self.gaps if gap not in spread]
        gaps = [gap for gap in free if gap in self.alike][:1] + [gap for gap in free if gap not in self.alike]
        for index, place in enumerate(spread):
            size = columns[index:].count(columns[index])
            if any(self.breaks[index + 1 : index + size]):
                continue
            options = [column for column in self.spares[index] if column not in spread] + gaps
            for option in options if index == 0 or place == _ATTACHED else [_ATTACHED, *options]:
                target = columns[index - 1] if option == _ATTACHED else option
                first = spread.index(target) if option == _ATTACHED else index
                if not _would_lift(self.rest, self.cards[first : index + size], target):
                    yield Move(columns[index], target, size), (*spread[:index], option, *spread[index + 1 :])


def gestures(position: Position, line: Sequence[Move]) -> list[Gesture]:
    """A legal line cut into its carries, each as long as can be, and the moves between them."""
    found: list[Gesture] = []
    while line:
        found.append(first_gesture(position, line))
        for move in found[-1].moves:
            position = settle(shift(position, move))
        line = line[len(found[-1].moves) :]
    return found


def first_gesture(start: Position, line: Sequence[Move]) -> Gesture:
    found, position, source = Gesture(line[0], (line[0],)), start, line[0].source
    heights = [len(column) for column in start.columns]
    for made, move in enumerate(line if is_column(source) else (), 1):
        effects: list[Effect] = []
        position = shift(position, move)
        settle(position, effects)
        grown = [len(column) - height for column, height in zip(position.columns, heights, strict=True)]
        if not is_column(move.source) or any(effect.column in (move.source, move.target) for effect in effects):
            break
        if move.source != source and grown[move.source] < 0:
            break
        whole = Move(source, move.target, -grown[source])
        if fits(start, whole) and shift(start, whole) == position:
            found = Gesture(whole, tuple(line[:made]))
    return found
