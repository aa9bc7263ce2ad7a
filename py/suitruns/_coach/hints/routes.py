"""The moves that hints have shown, and a line on to the win from each of them."""

from collections import ChainMap
from collections.abc import Container, Mapping

from ..._engine.position import Line, Move, Position
from ..._engine.rules import is_won, play


class Routes:
    """One move for each position. A move that has been shown never changes, and following the moves always wins."""

    def __init__(self) -> None:
        self._moves: dict[Position, Move] = {}
        self._shown: set[Position] = set()

    def leads(self, before: Position, after: Position) -> bool:
        """Whether the move that was shown in one position leads to the other."""
        return before in self._shown and play(before, self._moves[before]) == after

    def show(self, position: Position) -> None:
        self._shown.add(position)

    def line(self, position: Position) -> Line:
        return _followed(position, self._moves)

    def prefer(self, position: Position, line: Line) -> bool:
        """Take a winning line in place of what has not been shown, unless that would lead round in a circle."""
        changes = _steps(position, line, until=self._shown)
        if not _followed(position, ChainMap(changes, self._moves)):
            return False
        self._moves.update(changes)
        return True

    def join(self, position: Position, line: Line) -> None:
        """Take a winning line as far as the first position that has a move. That can make no circle."""
        self._moves.update(_steps(position, line, until=self._moves))


def _steps(position: Position, line: Line, until: Container[Position]) -> dict[Position, Move]:
    steps = {}
    for move in line:
        if position in until:
            break
        steps[position] = move
        position = play(position, move)
    return steps


def _followed(position: Position, moves: Mapping[Position, Move]) -> Line:
    """Where the moves lead: to the win, or if they go round in a circle, nowhere."""
    passed: dict[Position, Move] = {}
    while position in moves and position not in passed:
        passed[position] = moves[position]
        position = play(position, moves[position])
    return tuple(passed.values()) if is_won(position) else ()
