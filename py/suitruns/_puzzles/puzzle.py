"""A puzzle, and how near a table is to its goal. Its tables are those of `gains.play_blank`."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from .._engine.cards import NO_CARD, Card, Cards
from .._engine.gains import Count, gains_between, tables_along
from .._engine.position import Line, Position
from .._engine.rules import is_won

# "untangle" asks only for the side conditions of its goal, and "choose" for the best of the puzzle's options.
GoalKind: TypeAlias = Count | Literal["win", "untangle", "choose"]

COUNTED = (*get_args(Count), "win")
LEVELS = range(1, 6)
# How long the solution in a code may be.
LENGTHS = range(2, 13)


class Goal(NamedTuple):
    kind: GoalKind
    # At least so many. Any kind that is no count has 1.
    count: int = 1  # type: ignore[assignment]
    # Side conditions, which must hold at the same time: so many empty columns, a card that ends a column, and cards
    # that lie together as one run, from the highest.
    gaps: int = 0
    free: Card = NO_CARD
    run: Cards = ()

    def sides_hold(self, table: Position) -> bool:
        face_up = [bytes(cards[hidden:]) for cards, hidden in zip(table.columns, table.hidden, strict=True)]
        return (
            table.columns.count(()) >= self.gaps
            and (self.free == NO_CARD or any(self.free in cards[-1:] for cards in face_up))
            and any(bytes(self.run) in cards for cards in face_up)
        )


class Option(NamedTuple):
    """A plan to choose. It may be a deal."""

    line: Line
    # Of a hundred rollouts after it, how many the fair player won.
    wins: int = 0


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
    # The solution is the line of one of them.
    options: tuple[Option, ...] = ()

    def progress(self, table: Position) -> int:
        """How much of the goal's count a table has. Joins may be below 0. No table tells what has been chosen."""
        match kind := self.goal.kind:
            case "win":
                return int(is_won(table))
            case "untangle":
                return int(self.goal.sides_hold(table))
            case "choose":
                return 0
        return gains_between(self.position, table).of(kind)

    def is_solved(self, table: Position) -> bool:
        return self.progress(table) >= self.goal.count and self.goal.sides_hold(table)

    def up_to_goal(self, line: Line) -> Line | None:
        """A legal line as far as the first table that solves the puzzle; None if none does."""
        tables = enumerate(tables_along(self.position, line))
        return next((line[:made] for made, table in tables if self.is_solved(table)), None)
