"""What can be seen on the table in favour of the plan that wins more often."""

from functools import lru_cache
from itertools import islice

from .._engine.gains import is_blank, table_after
from .._engine.position import Position
from .._engine.rules import run_length
from .._language import _
from .puzzle import Goal, Puzzle
from .tables import Tables

_MOST_TABLES = 500


def choice_words(puzzle: Puzzle) -> str:
    """The first measure in which the best option beats all the others; empty if there is none."""
    others = (option.line for option in puzzle.options if option.line != puzzle.solution)
    tables = [table_after(puzzle.position, line) for line in (puzzle.solution, *others)]
    ours, *theirs = map(_prospects, tables)
    # A deal leads to nothing that can be seen.
    theirs = [
        (0, False, True) if table == puzzle.position else each for table, each in zip(tables[1:], theirs, strict=True)
    ]
    if tables[0] != puzzle.position and all(is_complete for _turns, _gaps, is_complete in theirs):
        if ours[1] > max(each[1] for each in theirs):
            return _("Only after that move can you get an empty column.")
        if ours[0] > max(each[0] for each in theirs):
            return _("After that move you can go on to turn up more cards.")
    best, *rest = (min((count for pile, count in enumerate(t.hidden) if is_blank(t, pile)), default=0) for t in tables)
    if 0 < best < min(rest):
        return _(
            "Its column is nearer to being empty. Cards to dig out: {best}, against {other}.",
            best=best,
            other=min(rest),
        )
    best, *rest = (sum(_free_cards(table)) for table in tables)
    if best > max(rest) + 1:
        return _("It leaves more cards free to move: {best}, against {other}.", best=best, other=max(rest))
    return ""


@lru_cache(maxsize=3)
def _prospects(table: Position) -> tuple[int, bool, bool]:
    """How many more cards can be turned, whether a column can be emptied, and whether every table has been seen."""
    tables = Tables(table, Goal("turns"))
    counts = [*map(tables.counts, islice(tables.nearest_first(tables.start), _MOST_TABLES))]
    return (
        max((each.turns for each in counts), default=0),
        any(each.gaps for each in counts),
        len(counts) < _MOST_TABLES,
    )


def _free_cards(table: Position) -> list[int]:
    return [run_length(table, pile) for pile, cards in enumerate(table.columns) if cards and not is_blank(table, pile)]
