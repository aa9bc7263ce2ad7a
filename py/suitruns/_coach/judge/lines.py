"""Cutting a plan down to the moves that a goal needs."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ..._engine.cards import NO_CARD, Card
from ..._engine.gains import Counts, gains_between, moves_in_sight, play_blank, tables_along
from ..._engine.position import DEAL, Line, Move, Position, is_cell
from ..._engine.rules import cards_of, refusal, settle, shift
from ..._fair.all_lines import distinct_moves
from ..._jobs import Job

CountsTest: TypeAlias = Callable[[Counts], bool]

_MOST_TABLES = 250


class Deed(NamedTuple):
    """A move as a player would name it, whichever columns its cards are in."""

    head: Card
    # NO_CARD in an empty column or a cell.
    base: Card
    to_cell: bool


def deed_of(table: Position, move: Move) -> Deed:
    base = cards_of(table, move.target)
    return Deed(cards_of(table, move.source)[-move.size], base[-1] if base else NO_CARD, is_cell(move.target))


def deeds_of(start: Position, line: Line) -> list[Deed]:
    return [deed_of(table, move) for table, move in zip(tables_along(start, line), line, strict=False)]


def changes_of(start: Position, line: Line) -> list[Counts]:
    """What each move adds to the counts."""
    tables = tables_along(start, line)
    steps = zip(tables, map(gains_between, tables, tables[1:]), strict=False)
    return [gains._replace(gaps=gains.gaps - table.columns.count(())) for table, gains in steps]


def undoing_move(position: Position, move: Move) -> Move | None:
    """The legal move that takes this one back, if any does."""
    if move == DEAL:
        return None
    after, back = settle(shift(position, move)), Move(move.target, move.source, move.size)
    return back if not refusal(after, back) and settle(shift(after, back)) == position else None


def prepares(start: Position, line: Line) -> bool:
    """Whether a move before its last gains nothing and can be taken back, so that only looking ahead finds it."""
    steps = zip(tables_along(start, line), line[:-1], changes_of(start, line[:-1]), strict=False)
    return any(max(change) <= 0 and undoing_move(table, move) for table, move, change in steps)


def shows_cards(position: Position, move: Move) -> bool:
    return move == DEAL or settle(shift(position, move)).hidden != position.hidden


def up_to_first_turn(start: Position, line: Line) -> Line:
    """What can be played of a line before a card shows."""
    turned = (made for made, table in enumerate(tables_along(start, line)) if gains_between(start, table).turns)
    return line[: next(turned, len(line))]


def can_wait(line: Line, index: int) -> bool:
    """Whether a move could as well be made last, since no later one touches its piles."""
    piles = {line[index].source, line[index].target}
    return not any(move.source in piles or move.target in piles for move in line[index + 1 :])


def without(line: Line, index: int) -> Line:
    return line[:index] + line[index + 1 :]


def brought_forward(line: Line, index: int) -> Line:
    """The same moves to the same table, with one of them as early as the moves that it depends on allow."""
    first, rest = line[: index + 1], line[index + 1 :]
    for place in reversed(range(index)):
        if can_wait(first, place):
            first, rest = without(first, place), (first[place], *rest)
    return first + rest


def needed_moves(start: Position, plan: Line, goal: CountsTest, kept: int = 0) -> Line | None:
    """The fewest moves of a plan that reach a goal, with its first `kept` among them. The rest can still follow."""
    changes = changes_of(start, plan)

    def reach_goal(indices: list[int]) -> bool:
        nothing = Counts(0, start.columns.count(()), 0, 0)
        return goal(Counts(*map(sum, zip(nothing, *(changes[index] for index in indices), strict=True))))

    def thinned(indices: list[int]) -> Line:
        for place in reversed(range(kept, len(indices))):
            rest = indices[:place] + indices[place + 1 :]
            if rest and can_wait(tuple(plan[index] for index in indices), place) and reach_goal(rest):
                indices = rest
        return tuple(plan[index] for index in indices)

    beginnings = (list(range(length)) for length in range(max(kept, 1), len(plan) + 1))
    return min((thinned(indices) for indices in beginnings if reach_goal(indices)), key=len, default=None)


def shortcut(start: Position, line: Line, goal: CountsTest, kept: int = 0) -> Job[Line]:
    """The shortest line found to the goal that is made of the line's own deeds, after its first `kept` moves."""
    deeds = set(deeds_of(start, line))
    root = tables_along(start, line[:kept])[-1]
    routes, waiting = {root: line[:kept]}, [root]
    for table in waiting:
        if len(routes[table]) + 1 >= len(line) or len(routes) > _MOST_TABLES:
            break
        for move in distinct_moves(table, moves_in_sight(table)):
            if deed_of(table, move) in deeds and (after := play_blank(table, move)) not in routes:
                routes[after] = (*routes[table], move)
                if goal(gains_between(start, after)):
                    return routes[after]
                waiting.append(after)
        yield 1
    return line
