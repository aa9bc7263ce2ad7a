"""A line of play that can be walked back and forth."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from .._engine.cards import UNSEEN
from .._engine.gains import is_blank
from .._engine.position import DEAL, Line, Move, Pile, Position
from .._engine.rules import Effect, play
from .card_ids import CardIds, Ids, number_cards


class Snapshot(NamedTuple):
    position: Position
    card_ids: CardIds
    # What the move that led here turned and lifted.
    effects: list[Effect]


def _with_blanks(position: Position, effects: list[Effect]) -> Position:
    """A card that nobody has seen cannot be turned face up, so it stays blank."""
    if blanks := {effect.column for effect in effects if effect.card == UNSEEN}:
        return position._replace(hidden=tuple(down + (pile in blanks) for pile, down in enumerate(position.hidden)))
    return position


class History:
    def __init__(self, start: Position, moves: Iterable[Move] = (), *, at: int | None = None) -> None:
        card_ids, self.faces = number_cards(start)
        self.snapshots = [Snapshot(start, card_ids, [])]
        self.moves: list[Move] = []
        # The moves, by index, that go on with a carry that the move before them is part of.
        self.carried: frozenset[int] = frozenset()
        # How many moves lead to the position that the player has marked.
        self.mark: int | None = None
        self._at = 0
        for move in moves:
            self.push(move)
        if at is not None:
            self.go_to(at)

    @property
    def at(self) -> int:
        """How many of the moves are on the table; the rest can be redone."""
        return self._at

    @property
    def start(self) -> Position:
        return self.snapshots[0].position

    @property
    def position(self) -> Position:
        return self.snapshots[self._at].position

    @property
    def card_ids(self) -> CardIds:
        return self.snapshots[self._at].card_ids

    @property
    def played(self) -> Line:
        return tuple(self.moves[: self._at])

    @property
    def upcoming(self) -> Move | None:
        return self.moves[self._at] if self._at < len(self.moves) else None

    def ids(self, pile: Pile) -> Ids:
        return self.card_ids.of(self.position, pile)

    def positions(self) -> list[Position]:
        """From the opening to the one on the table."""
        return [snapshot.position for snapshot in self.snapshots[: self._at + 1]]

    def reveals(self, index: int) -> bool:
        """Whether the move made after that many others dealt from the stock or turned a card."""
        return self.moves[index] == DEAL or any(effect.kind == "turn" for effect in self.snapshots[index + 1].effects)

    def gesture_start(self) -> int:
        """Where one Undo leads."""
        return next((index for index in range(self._at - 1, 0, -1) if index not in self.carried), 0)

    def next_gesture(self) -> Line:
        """The moves that one Redo makes."""
        end = next(index for index in count(self._at + 1) if index not in self.carried)
        return tuple(self.moves[self._at : end])

    def join_since(self, start: int) -> None:
        """The moves on the table after that many were one gesture."""
        self.carried = self.carried - {start, self._at} | set(range(start + 1, self._at))

    def go_to(self, index: int) -> None:
        """Put that many moves on the table, or the nearest number that there are."""
        self._at = min(max(index, 0), len(self.moves))

    def push(self, move: Move) -> None:
        """Make a move. Any but the one that redo would make drops what could be redone."""
        if move != self.upcoming:
            effects: list[Effect] = []
            after = _with_blanks(play(self.position, move, effects), effects)
            effects = [effect for effect in effects if not is_blank(self.position, effect.column)]
            card_ids = self.card_ids.shifted(self.position, move).lifted(effects, after.game.ranks)
            self.moves[self._at :] = [move]
            self.carried = frozenset(index for index in self.carried if index < self._at)
            self.mark = self.mark if self.mark is not None and self.mark <= self._at else None
            self.snapshots[self._at + 1 :] = [Snapshot(after, card_ids, effects)]
        self._at += 1
