"""A puzzle, and how near a table is to its goal. Its tables are those of `gains.play_blank`."""

from typing import Literal, NamedTuple, TypeAlias

from .._engine.gains import Count, gains_between, tables_along
from .._engine.position import Line, Position
from .._engine.rules import is_won

GoalKind: TypeAlias = Count | Literal["win"]

LEVELS = range(1, 6)
# How long a solution may be.
LENGTHS = range(2, 13)


class Goal(NamedTuple):
    kind: GoalKind
    # At least so many. A win counts 1.
    count: int = 1  # type: ignore[assignment]


class Puzzle(NamedTuple):
    # What `#puzzle=` takes: the number of one that ships, or else the code that carries it.
    id: str
    # Face-down cards and the stock are UNSEEN.
    position: Position
    goal: Goal
    # The id of the habit that it teaches. A player's own may have none, and has level 0.
    principle: str | None
    level: int
    solution: Line

    def progress(self, table: Position) -> int:
        """How much of the goal's count a table has. Joins may be below 0."""
        kind = self.goal.kind
        return int(is_won(table)) if kind == "win" else gains_between(self.position, table).of(kind)

    def is_solved(self, table: Position) -> bool:
        return self.progress(table) >= self.goal.count

    def up_to_goal(self, line: Line) -> Line | None:
        """A legal line as far as the first table that solves the puzzle; None if none does."""
        tables = enumerate(tables_along(self.position, line))
        return next((line[:made] for made, table in tables if self.is_solved(table)), None)
