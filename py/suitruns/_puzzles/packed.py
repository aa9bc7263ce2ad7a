"""A puzzle's position, goal and solution as one large number, of about 30 bytes.

Each choice is a digit, whose base is how many options there were. Shipped puzzles and links are written in this form,
so it never changes.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from .._engine.cards import NO_CARD, UNSEEN, Card, Cards, rank_of
from .._engine.gains import moves_in_sight, play_blank
from .._engine.games import Game
from .._engine.position import Line, Position
from .puzzle import LENGTHS, Goal, GoalKind, Puzzle

_Option = TypeVar("_Option")

_KINDS: tuple[GoalKind, ...] = ("turns", "gaps", "runs", "joins", "win")
# What follows a face-up card: nothing, the next lower card of its suit, that rank in another suit, or any card.
_FOLLOWERS = range(4)
# The bases in which counts are written. A count that does not fit takes more digits.
_FEW, _HIDDEN, _STOCK = 4, 7, 52


class _Writer:
    def __init__(self) -> None:
        self.number, self._unit = 0, 1

    def choose(self, option: _Option, options: Sequence[_Option]) -> None:
        self.number += options.index(option) * self._unit
        self._unit *= len(options)

    def count(self, count: int, base: int) -> None:
        for _ in range(count // (base - 1)):
            self.choose(base - 1, range(base))
        self.choose(count % (base - 1), range(base))


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def choice(self, options: Sequence[_Option]) -> _Option:
        if not options:
            raise ValueError("nothing to choose from")
        self.number, digit = divmod(self.number, len(options))
        return options[digit]

    def count(self, base: int) -> int:
        count = 0
        while (digit := self.choice(range(base))) == base - 1:
            count += digit
        return count + digit


def pack(puzzle: Puzzle) -> bytes:
    table, writer = puzzle.position, _Writer()
    cards = sorted(set(table.game.pack))
    writer.choose(puzzle.goal.kind, _KINDS)
    writer.count(puzzle.goal.count - 1, _FEW)
    writer.count(len(table.stock), _STOCK)
    writer.count(len(table.foundations), _FEW)
    for card in (*table.foundations, *table.cells):
        writer.choose(card, [NO_CARD, *cards])
    for column, hidden in zip(table.columns, table.hidden, strict=True):
        writer.count(hidden, _HIDDEN)
        face_up = (*column[hidden:], NO_CARD)
        writer.choose(face_up[0], [NO_CARD, *cards])
        for base, card in pairwise(face_up):
            follower = next(kind for kind in _FOLLOWERS if card in _followers(cards, base, kind))
            writer.choose(follower, _FOLLOWERS)
            writer.choose(card, _followers(cards, base, follower))
    writer.choose(len(puzzle.solution), LENGTHS)
    for move in puzzle.solution:
        writer.choose(move, sorted(moves_in_sight(table)))
        table = play_blank(table, move)
    return writer.number.to_bytes((writer.number.bit_length() + 7) // 8)


def unpack(game: Game, packed: bytes) -> tuple[Position, Goal, Line]:
    """The solution's moves are legal. Bytes that `pack` did not write give any table at all, or a ValueError."""
    reader, cards = _Reader(int.from_bytes(packed)), sorted(set(game.pack))
    goal = Goal(reader.choice(_KINDS), reader.count(_FEW) + 1)
    stock = (UNSEEN,) * reader.count(_STOCK)
    foundations = tuple(reader.choice([NO_CARD, *cards]) for _ in range(reader.count(_FEW)))
    cells = tuple(reader.choice([NO_CARD, *cards]) for _ in range(game.cells))
    columns = tuple(_read_column(reader, cards) for _ in game.heights)
    start = Position(game, columns, tuple(column.count(UNSEEN) for column in columns), cells, stock, foundations)
    table, solution = start, []
    for _ in range(reader.choice(LENGTHS)):
        solution.append(reader.choice(sorted(moves_in_sight(table))))
        table = play_blank(table, solution[-1])
    if reader.number:
        raise ValueError("digits are left over")
    return start, goal, tuple(solution)


def _read_column(reader: _Reader, cards: list[Card]) -> Cards:
    column = [UNSEEN] * reader.count(_HIDDEN)
    card = reader.choice([NO_CARD, *cards])
    while card != NO_CARD:
        column.append(card)
        card = reader.choice(_followers(cards, card, reader.choice(_FOLLOWERS)))
    return tuple(column)


def _followers(cards: list[Card], base: Card, kind: int) -> list[Card]:
    lower = [card for card in cards if rank_of(card) == rank_of(base) - 1]
    in_suit, off_suit = [card for card in lower if card == base - 1], [card for card in lower if card != base - 1]
    return [[NO_CARD], in_suit, off_suit, cards][kind]
