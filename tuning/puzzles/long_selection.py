"""Which of the longer puzzles ship, at which level and under which principle; and the days that they are dealt to."""

from bisect import bisect_left
from collections.abc import Iterable
from datetime import timedelta
from random import Random

from suitruns._coach.judge.principles import breaches
from suitruns._engine.gains import tables_along
from suitruns._engine.position import DEAL
from suitruns._engine.rules import run_length
from suitruns._puzzles.catalogue import DAYS_IN_A_ROUND, PUZZLES_A_DAY, SECOND_ROUND, daily_ids
from suitruns._puzzles.puzzle import COUNTED, Puzzle
from suitruns._puzzles.words import choice_words

from .choices import kind_of
from .miner import Found
from .players import LUCKY

# The most moves that must be found before the rest is obvious, at levels 2, 3 and 4.
_SIGHTS = (3, 5, 8)
_CHOICE_LEVEL = _LEAST_WIN_LEVEL = 3
_CHOICE_PRINCIPLES = {"deal": "tidy-before-dealing", "dig": "empty-a-column", "gap": "make-the-gap-pay"}
# These are about the stock, the hidden cards or the game to come, for which such a goal cares nothing.
_BESIDE_THE_POINT = ("turn-before-dealing", "tidy-before-dealing", "turn-before-joining", "keep-columns-clean")
# So long before the second round, the days' puzzles are still remembered.
_DAYS_REMEMBERED = 62


def long_chosen(finds: Iterable[Found]) -> list[Puzzle]:
    """One for each position. Those with a counted goal come first, so that their ids have no holes."""
    by_position = {found.puzzle.position: found for found in sorted(finds, key=lambda each: bool(each.puzzle.goal.run))}
    named = (found.puzzle._replace(principle=_principle(found), level=_level(found)) for found in by_position.values())
    puzzles = [puzzle for puzzle in named if puzzle.principle and not _is_a_chore(puzzle)]
    Random(0).shuffle(puzzles)
    return sorted(puzzles, key=lambda puzzle: puzzle.goal.kind not in COUNTED)


def _is_a_chore(puzzle: Puzzle) -> bool:
    """A choice with no reason in view, or a card to free that only its own run covers."""
    table = puzzle.position
    if puzzle.options:
        return not choice_words(puzzle)
    return any(
        puzzle.goal.free in cards[-run_length(table, pile) :] for pile, cards in enumerate(table.columns) if cards
    )


def _level(found: Found) -> int:
    if found.puzzle.options:
        return _CHOICE_LEVEL
    if found.greedy > LUCKY:
        return 1
    puzzle, sight = found.puzzle, found.depth
    if puzzle.goal.kind == "untangle":
        # Getting the gap back is obvious, though it gains nothing.
        sight -= 1
    if puzzle.goal.kind == "win" and puzzle.position.game.family == "spider":
        tables = enumerate(tables_along(puzzle.position, puzzle.solution))
        sight = min(sight, next(made for made, table in tables if table.columns.count(()) > 1))
    return max(2 + bisect_left(_SIGHTS, sight), _LEAST_WIN_LEVEL * (puzzle.goal.kind == "win"))


def _principle(found: Found) -> str | None:
    """The one that the tempting line breaks, or else what the solution does with gaps."""
    table, solution = found.puzzle.position, found.puzzle.solution
    if solution == (DEAL,):
        return "keep-to-suit"
    if found.puzzle.options:
        return _CHOICE_PRINCIPLES[kind_of(table, [option.line[0] for option in found.puzzle.options])]
    broken = (breach.principle for breach in breaches(table, found.played, solution, "alive"))
    if (
        principle := next((each for each in broken if each not in _BESIDE_THE_POINT), None)
    ) or table.game.family != "spider":
        return principle
    if () in table.columns:
        return "borrow-the-gap"
    has_gap = any(() in each.columns for each in tables_along(table, solution)[:-1])
    return "empty-a-column" if has_gap or found.puzzle.goal.kind != "runs" else "finish-the-run"


def second_round(old: list[Puzzle], new: list[Puzzle]) -> list[list[Puzzle]]:
    """Each day's three of Spider, with three goals, from easy to hard. The first to ship fill what the new leave."""
    random = Random(0)
    remembered = {each for back in range(1, _DAYS_REMEMBERED) for each in daily_ids(SECOND_ROUND - timedelta(back))}
    spare = [puzzle for puzzle in old if puzzle.id not in remembered and puzzle.goal.kind in ("turns", "gaps")]
    pool = [puzzle for puzzle in (*new, *sorted(spare, key=_hardness)) if puzzle.position.game.family == "spider"]
    by_ease = sorted(
        random.sample(pool[: DAYS_IN_A_ROUND * PUZZLES_A_DAY], DAYS_IN_A_ROUND * PUZZLES_A_DAY), key=_hardness
    )
    thirds = (by_ease[first : first + DAYS_IN_A_ROUND] for first in range(0, len(by_ease), DAYS_IN_A_ROUND))
    days = [list(day) for day in zip(*(random.sample(third, len(third)) for third in thirds), strict=True)]

    def faults(day: list[Puzzle]) -> int:
        is_flat = min(puzzle.level for puzzle in day) == max(puzzle.level for puzzle in day)
        return len(day) - len({puzzle.goal.kind for puzzle in day}) + is_flat

    while faulty := [day for day in days if faults(day)]:
        one, other, place = random.choice(faulty), random.choice(days), random.randrange(PUZZLES_A_DAY)
        before = faults(one) + faults(other)
        one[place], other[place] = other[place], one[place]
        if faults(one) + faults(other) > before:
            one[place], other[place] = other[place], one[place]
    return days


def _hardness(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.level, len(puzzle.solution)
