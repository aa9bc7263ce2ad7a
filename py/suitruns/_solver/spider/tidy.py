"""Taking the pointless moves out of a line, without any search."""

from collections.abc import Iterator

from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import refusal, settle, shift
from ..._jobs import Job


def tidy(position: Position, line: Line) -> Job[Line]:
    """The line with no position repeated, and no run sent on by way of a column where it did no good."""
    moves, positions = list(line), [position]
    for move in line:
        positions.append(settle(shift(positions[-1], move)))
        yield 0
    length = None
    while length != len(moves):
        length = len(moves)
        _cut_loops(moves, positions)
        # From the end, so that a saving leaves the earlier indices as they are.
        for first in reversed(range(len(moves))):
            for last, shortcut in _shortcuts(moves, positions, first):
                passed = _follow(positions[first], shortcut)
                if passed and passed[-1] == positions[last + 1]:
                    moves[first : last + 1], positions[first : last + 2] = shortcut, passed
                    break
            yield 0
    return tuple(moves)


def _cut_loops(moves: list[Move], positions: list[Position]) -> None:
    last_visit = {position: index for index, position in enumerate(positions)}
    visits = [last_visit[positions[0]]]
    while visits[-1] < len(moves):
        visits.append(last_visit[positions[visits[-1] + 1]])
    moves[:] = [moves[index] for index in visits[:-1]]
    positions[:] = [positions[index] for index in visits]


def _shortcuts(moves: list[Move], positions: list[Position], first: int) -> Iterator[tuple[int, list[Move]]]:
    """If the cards of a move go on again before the next deal: the index of that move, and ways to go in one."""
    if moves[first] == DEAL:
        return
    origin, stop, size = moves[first]
    height = len(positions[first].columns[stop])
    for last in range(first + 1, len(moves)):
        move = moves[last]
        if move == DEAL:
            return
        if move.source == stop and len(positions[last].columns[stop]) - move.size <= height:
            between, goal = moves[first + 1 : last], move.target
            if goal == origin:
                yield last, _exchanged(between, stop, origin)
            else:
                yield last, [*_exchanged(between, stop, origin), Move(origin, goal, move.size)]
                yield last, [Move(origin, goal, size), *_exchanged(between, stop, goal)]
            return


def _exchanged(moves: list[Move], one: int, other: int) -> list[Move]:
    partner = {one: other, other: one}
    return [Move(partner.get(source, source), partner.get(target, target), size) for source, target, size in moves]


def _follow(position: Position, moves: list[Move]) -> list[Position] | None:
    passed = [position]
    for move in moves:
        if refusal(passed[-1], move):
            return None
        passed.append(settle(shift(passed[-1], move)))
    return passed
