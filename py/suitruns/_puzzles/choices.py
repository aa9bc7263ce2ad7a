"""What can be seen on the table in favour of the plan that wins more often."""

from .._engine.gains import is_blank, tables_along
from .._engine.position import Position
from .._engine.rules import run_length
from .._language import _
from .puzzle import Puzzle


def choice_words(puzzle: Puzzle) -> str:
    """The first measure in which the best option beats all the others; empty if there is none."""
    ends = {option.line: tables_along(puzzle.position, option.line)[-1] for option in puzzle.options}
    tables = [ends.pop(puzzle.solution), *ends.values()]
    best, *others = map(_left_to_dig, tables)
    if 0 < best < (other := min(others)):
        return _(
            "Its column is nearer to being empty. Cards to dig out: {best}, against {other}.", best=best, other=other
        )
    best, *others = (sum(run == height for run, height in _runs(table)) for table in tables)
    if best > (other := max(others)):
        return _("It keeps more columns in one run: {best}, against {other}.", best=best, other=other)
    best, *others = (sum(run for run, _height in _runs(table)) for table in tables)
    if best > (other := max(others)):
        return _("It leaves more cards free to move: {best}, against {other}.", best=best, other=other)
    return ""


def _left_to_dig(table: Position) -> int:
    """In the column whose card has turned, with that card; 0 if none has."""
    return min((hidden for column, hidden in enumerate(table.hidden) if is_blank(table, column)), default=0)


def _runs(table: Position) -> list[tuple[int, int]]:
    """For each column with cards face up: how many of them can move together, and how many there are."""
    heights = [len(cards) - hidden for cards, hidden in zip(table.columns, table.hidden, strict=True)]
    return [(run_length(table, column), height) for column, height in enumerate(heights) if height]
