"""A puzzle's position, goal and solution as one large number, of about 30 bytes.

Each choice is a digit, whose base is how many options there were. Shipped puzzles and links are written in this form,
so it never changes. The *wide* form, which no link has, also holds side conditions, options and longer solutions.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from .._engine.cards import NO_CARD, UNSEEN, Card, Cards, rank_of
from .._engine.gains import moves_in_sight, play_blank
from .._engine.games import Game
from .._engine.position import DEAL, Line, Position
from .puzzle import LENGTHS, Goal, GoalKind, Option, Puzzle

_Choice = TypeVar("_Choice")

_KINDS: tuple[GoalKind, ...] = ("turns", "gaps", "runs", "joins", "win")
_WIDE_KINDS: tuple[GoalKind, ...] = (*_KINDS, "untangle", "choose")
_WIDE_LENGTHS, _PERCENTS = range(1, 32), range(101)
# What follows a face-up card: nothing, the next lower card of its suit, that rank in another suit, or any card.
_FOLLOWERS = range(4)
# The bases in which counts are written. A count that does not fit takes more digits.
_FEW, _HIDDEN, _STOCK = 4, 7, 52


class _Writer:
    def __init__(self) -> None:
        self.number, self._unit = 0, 1

    def choose(self, option: _Choice, options: Sequence[_Choice]) -> None:
        self.number += options.index(option) * self._unit
        self._unit *= len(options)

    def count(self, count: int, base: int) -> None:
        for _ in range(count // (base - 1)):
            self.choose(base - 1, range(base))
        self.choose(count % (base - 1), range(base))


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def choice(self, options: Sequence[_Choice]) -> _Choice:
        if not options:
            raise ValueError("nothing to choose from")
        self.number, digit = divmod(self.number, len(options))
        return options[digit]

    def count(self, base: int) -> int:
        count = 0
        while (digit := self.choice(range(base))) == base - 1:
            count += digit
        return count + digit


def pack(puzzle: Puzzle, *, wide: bool = False) -> bytes:
    table, writer = puzzle.position, _Writer()
    cards = sorted(set(table.game.pack))
    writer.choose(puzzle.goal.kind, _WIDE_KINDS if wide else _KINDS)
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
    _write_line(writer, table, puzzle.solution, wide=wide)
    if wide:
        goal = puzzle.goal
        writer.count(goal.gaps, _FEW)
        for card in (goal.free, goal.run[0] if goal.run else NO_CARD):
            writer.choose(card, [NO_CARD, *cards])
        writer.count(len(goal.run), _HIDDEN)
        writer.count(len(puzzle.options), _FEW)
        for option in puzzle.options:
            _write_line(writer, table, option.line, wide=wide)
            writer.choose(option.wins, _PERCENTS)
    return writer.number.to_bytes((writer.number.bit_length() + 7) // 8)


def _write_line(writer: _Writer, table: Position, line: Line, *, wide: bool) -> None:
    writer.choose(len(line), _WIDE_LENGTHS if wide else LENGTHS)
    for move in line:
        writer.choose(move, sorted(moves_in_sight(table)) + [DEAL] * wide)
        table = table if move == DEAL else play_blank(table, move)


def unpack(game: Game, packed: bytes, *, wide: bool = False) -> Puzzle:
    """With no id, principle or level. Bytes that `pack` did not write give any table at all, or a ValueError."""
    reader, cards = _Reader(int.from_bytes(packed)), sorted(set(game.pack))
    goal = Goal(reader.choice(_WIDE_KINDS if wide else _KINDS), reader.count(_FEW) + 1)
    stock = (UNSEEN,) * reader.count(_STOCK)
    foundations = tuple(reader.choice([NO_CARD, *cards]) for _ in range(reader.count(_FEW)))
    cells = tuple(reader.choice([NO_CARD, *cards]) for _ in range(game.cells))
    columns = tuple(_read_column(reader, cards) for _ in game.heights)
    start = Position(game, columns, tuple(column.count(UNSEEN) for column in columns), cells, stock, foundations)
    puzzle = Puzzle("", start, goal, None, 0, _read_line(reader, start, wide=wide))
    if wide:
        gaps, free, head = reader.count(_FEW), reader.choice([NO_CARD, *cards]), reader.choice([NO_CARD, *cards])
        goal = goal._replace(gaps=gaps, free=free, run=tuple(range(head, head - reader.count(_HIDDEN), -1)))
        options = (
            Option(_read_line(reader, start, wide=wide), reader.choice(_PERCENTS)) for _ in range(reader.count(_FEW))
        )
        puzzle = puzzle._replace(goal=goal, options=tuple(options))
    if reader.number:
        raise ValueError("digits are left over")
    return puzzle


def _read_line(reader: _Reader, table: Position, *, wide: bool) -> Line:
    line = []
    for _ in range(reader.choice(_WIDE_LENGTHS if wide else LENGTHS)):
        line.append(move := reader.choice(sorted(moves_in_sight(table)) + [DEAL] * wide))
        table = table if move == DEAL else play_blank(table, move)
    return tuple(line)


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
