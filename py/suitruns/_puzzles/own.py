"""A player's own mistake, set as a puzzle."""

from collections.abc import Iterator

from .._coach.judge.judgement import best_plan, parts
from .._engine.gains import Count, count_gains, table_after, tables_along
from .._engine.position import Line, Position
from .._engine.rules import is_won
from .._fair import QUICK, visible
from .._fair.sight import blind
from .._jobs import Job
from .._play.findings import Mistake
from .codes import with_code
from .puzzle import LENGTHS, Goal, Puzzle
from .search import shortest_lines

_POSITIONS = 3000
# How many of the shortest lines to the goal are weighed.
_MOST_LINES = 6


def from_mistake(position: Position, mistake: Mistake) -> Job[Puzzle | None]:
    """`position` is the one in which it was made. None if no goal tells the better line from bad ones."""
    start = blind(visible(position))
    for goal in _goals(start, mistake):
        puzzle = Puzzle("", start, goal, mistake.principle, 0, mistake.better_line)
        if solution := (yield from _solution(puzzle, mistake)):
            return with_code(puzzle._replace(solution=solution))
    return None


def goal_of(start: Position, line: Line, count: Count) -> Goal:
    """As much of a count as a line reaches; or to win, if it does."""
    if count in ("runs", "joins") and is_won(tables_along(start, line)[-1]):
        return Goal("win")
    return Goal(count, count_gains(start, line).of(count))


def chance_after(start: Position, line: Line) -> Job[float]:
    return (yield from best_plan(visible(tables_along(start, line)[-1]), QUICK)).chance


def _goals(start: Position, mistake: Mistake) -> Iterator[Goal]:
    """The review's own count first. It may be of no use, as an empty column that is there at the start."""
    kind = mistake.gain.kind
    if kind == "shape":
        return
    counts: list[Count] = ["runs", "turns", "gaps"]
    played, better, at_first = (count_gains(start, line) for line in (mistake.played_line, mistake.better_line, ()))
    for count in dict.fromkeys(counts if kind == "alive" else [kind, *counts]):
        if better.of(count) > max(played.of(count), at_first.of(count)):
            yield goal_of(start, mistake.better_line, count)


def _solution(puzzle: Puzzle, mistake: Mistake) -> Job[Line | None]:
    """None if one move will do, if the mistake leaves the goal as near, or if a quickest line is as bad as it."""
    start, better = puzzle.position, puzzle.up_to_goal(mistake.better_line) or ()
    quickest = (yield from shortest_lines(puzzle, start, _POSITIONS)).lines or [better]
    if len(quickest[0]) not in LENGTHS:
        return None
    if mistake.played_line:
        rest = (yield from shortest_lines(puzzle, table_after(start, mistake.played_line), _POSITIONS)).lines
        if rest and len(rest[0]) <= len(better):
            return None
    for line in quickest[:_MOST_LINES]:
        if line != better and parts((yield from chance_after(start, line))) <= mistake.chance - mistake.cost:
            return None
    return better if len(better) in LENGTHS else quickest[0]
