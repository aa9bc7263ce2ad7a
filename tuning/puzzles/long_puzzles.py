"""The longer puzzles in one game of the fair player's: suits to gather, gaps to make, and tangles.

Each test of a position is dearer than the one before, and most positions fail the first.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, islice, pairwise
from operator import attrgetter
from typing import TypeAlias

from suitruns._engine.cards import Cards, suit_of
from suitruns._engine.gains import tables_along
from suitruns._engine.position import Line, Position
from suitruns._engine.unseen import whole_suits
from suitruns._fair.sight import blind, visible
from suitruns._puzzles.puzzle import Goal, Puzzle
from suitruns._puzzles.tables import Reached, Tables

from .miner import REASONS, Found, PassedOverError, require
from .players import LUCKY, Players, obvious_play

Miner: TypeAlias = Callable[[list[Position]], Iterator[Found]]

# In tables: the search for a shortest line, and the proof that a tempting line has lost.
_SHORTEST, _PROOF = 14_000, 1500
_LENGTHS = range(4, 13)
_MOST_FACE_UP = 56
_TEMPTING = 3
# The most luck that an easy puzzle may have.
_EASY = 0.55


def gatherings(positions: list[Position]) -> Iterator[Found]:
    """From some moves before each run lifts."""
    lifts = (at for at, pair in enumerate(pairwise(positions)) if len(pair[1].foundations) > len(pair[0].foundations))
    for table in (_before(positions, at, lambda each: len(whole_suits(each)) == 1) for at in lifts):
        if table and (found := vetted(Puzzle("", table, Goal("runs"), None, 0, ()), _shortest)):
            yield found


def gaps(positions: list[Position]) -> Iterator[Found]:
    """From some moves before a full table gets a gap."""
    for at, (before, after) in enumerate(pairwise(positions)):
        if () not in before.columns and () in after.columns and at >= 5:
            table = _before(positions, at, lambda each: () not in each.columns, least=5)
            if table and (found := vetted(Puzzle("", table, Goal("gaps"), None, 0, ()), _shortest)):
                yield found


def turns(positions: list[Position]) -> Iterator[Found]:
    """After each deal: as many cards as can be turned. They give one suit a second goal, and a level 1."""
    for position in (after for before, after in pairwise(positions) if before.stock != after.stock and _is_fit(after)):
        tables = Tables(table := blind(visible(position)), Goal("turns"))
        reached = [*islice(tables.nearest_first(tables.start), _PROOF)]
        most = max(map(tables.progress, reached), default=0) if len(reached) < _PROOF else 0
        if most and (found := vetted(Puzzle("", table, Goal("turns", most), None, 0, ()), _shortest, _EASY)):
            yield found


def tangles(positions: list[Position]) -> Iterator[Found]:
    """Where a gap has just come: the longest run that it can sort, and the deepest card that it can free."""
    fresh = [after for before, after in pairwise(positions) if () not in before.columns and _is_fit(after)]
    fresh = [table for table in fresh if table.columns.count(()) == 1 and _face_up(table) > 24]
    for position in fresh[len(fresh) // 2 :: 8]:
        table = blind(visible(position))
        for goal, line in _tangles_of(table):
            if found := vetted(Puzzle("", table, goal, None, 0, line), attrgetter("solution")):
                yield found


MINERS: dict[str, Miner] = {"gatherings": gatherings, "gaps": gaps, "turns": turns, "tangles": tangles}


def _face_up(table: Position) -> int:
    return sum(map(len, table.columns)) - sum(table.hidden)


def _is_fit(table: Position) -> bool:
    """With two gaps nearly anything can be sorted, and among many cards the first task is to find them."""
    return table.columns.count(()) < 2 and _face_up(table) <= _MOST_FACE_UP


def _before(positions: list[Position], at: int, suits: Callable[[Position], bool], least: int = 4) -> Position | None:
    """The earliest fit table, of the last dozen before a move, since which nothing was dealt or lifted."""
    found, end = None, positions[at]
    for back, position in enumerate(reversed(positions[max(0, at - 11) : at + 1])):
        if (position.stock, position.foundations) != (end.stock, end.foundations) or not suits(position):
            break
        if sum(position.hidden) > sum(end.hidden) + 1:
            break
        if back >= least and _is_fit(position):
            found = position
    return found and blind(visible(found))


def vetted(puzzle: Puzzle, solve: Callable[[Puzzle], Line], luck: float = LUCKY) -> Found | None:
    try:
        tables = Tables(puzzle.position, puzzle.goal)
        require(not any(map(tables.is_solved, obvious_play(tables, tables.start))), "the obvious play does it")
        # With every card in view, a join that offers itself hardly ever loses.
        is_ending = puzzle.goal.kind == "win"
        played = tables.line(obvious_play(tables, tables.start)[-1]) if is_ending else _tempting_loss(tables)
        require(luck > LUCKY or Players(puzzle).is_unlucky(), "it falls to luck")
        puzzle = puzzle._replace(solution=solve(puzzle))
        require((greedy := Players(puzzle).greedy_share()) <= luck, "it falls to luck")
    except PassedOverError as error:
        REASONS[f"{puzzle.goal.kind}: {error}"] += 1
        return None
    return Found(puzzle, played, 0, 0, greedy, _sight_needed(tables, puzzle))


def _tempting_loss(tables: Tables) -> Line:
    """One of the first moves that gain most, and the obvious play after it, which is proved to lose."""
    firsts = sorted(tables.following(tables.start, set()), key=attrgetter("tally"), reverse=True)
    for first in firsts[:_TEMPTING]:
        along = obvious_play(tables, first)
        reached = [*along, *islice(tables.nearest_first(along[-1]), _PROOF)]
        if len(reached) < _PROOF and not any(map(tables.is_solved, reached)):
            return tables.line(along[-1])
    raise PassedOverError("nothing tempting loses")


def _sight_needed(tables: Tables, puzzle: Puzzle) -> int:
    """How many of the solution's moves must be found before the obvious play finishes it."""
    along = map(tables.node, tables_along(puzzle.position, puzzle.solution))
    return next(made for made, node in enumerate(along) if any(map(tables.is_solved, obvious_play(tables, node))))


def _shortest(puzzle: Puzzle) -> Line:
    tables = Tables(puzzle.position, puzzle.goal)
    end = next(filter(tables.is_solved, islice(tables.nearest_first(tables.start), _SHORTEST)), None)
    require(end, "too many tables, or no line")
    require(end and end.depth + (puzzle.goal.kind == "turns") in _LENGTHS, "too short or too long")
    return tables.line(end or tables.start)


def _runs_in(pile: bytes) -> Iterator[Cards]:
    """Its face-up cards, cut wherever one does not continue the run."""
    cuts = [at for at in range(2, len(pile)) if pile[at] != pile[at - 1] - 1]
    return (tuple(pile[start:end]) for start, end in pairwise([1, *cuts, len(pile)]) if start < end)


def _tangles_of(table: Position) -> list[tuple[Goal, Line]]:
    """Each with a shortest line, which borrows the gap. The most promising of either sort come first."""
    tables = Tables(table, Goal("gaps"))
    face_up = [card for pile in tables.start.piles for card in pile[1:]]
    piles, first_seen = set[bytes](), dict[Goal, Reached]()
    for node in islice(tables.nearest_first(tables.start), _SHORTEST // 2):
        for pile in set(node.piles) - piles if tables.is_solved(node) else ():
            piles.add(pile)
            runs = [*_runs_in(pile)]
            for run, (start, end) in ((each, ends) for each in runs for ends in combinations(range(len(each) + 1), 2)):
                if end - start >= 4:
                    first_seen.setdefault(Goal("untangle", gaps=1, run=run[start:end]), node)
            if runs and face_up.count(pile[-1]) == 1:
                first_seen.setdefault(Goal("untangle", gaps=1, free=pile[-1]), node)

    def pieces(run: Cards) -> int:
        """In how many it lies at the start."""
        return 1 + sum(not any(bytes(pair) in pile[1:] for pile in tables.start.piles) for pair in pairwise(run))

    def is_fair(goal: Goal, node: Reached) -> bool:
        puzzle, line = Puzzle("", table, goal, None, 0, ()), tables.line(node)
        along = tables_along(table, line)
        # A run that might lift would be sorted and yet not lie there.
        is_lasting = not goal.run or (suit_of(goal.run[0]) not in whole_suits(table) and pieces(goal.run) >= 2)
        is_borrowed = any(() not in each.columns for each in along)
        return is_lasting and is_borrowed and puzzle.up_to_goal(line) == line

    ranked = sorted(first_seen.items(), key=lambda each: (-len(each[0].run), -each[1].depth))
    sorts = ([(goal, node) for goal, node in ranked if bool(goal.run) == is_run] for is_run in (True, False))
    fair = ((each for each in sort if each[1].depth in _LENGTHS and is_fair(*each)) for sort in sorts)
    return [(goal, tables.line(node)) for each in fair for goal, node in islice(each, 1)]
