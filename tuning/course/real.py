"""Each lesson's last exercise: of the real positions that need its technique, the one with the fewest cards in view."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise, product
from operator import attrgetter
from typing import NamedTuple

from suitruns._engine.cards import NO_CARD, Card, rank_of
from suitruns._engine.gains import Count, is_blank, tables_along
from suitruns._engine.position import Line, Position
from suitruns._engine.unseen import whole_suits
from suitruns._fair import visible
from suitruns._fair.sight import blind
from suitruns._puzzles.puzzle import Goal, Puzzle
from suitruns._puzzles.tables import Reached, Tables, key_of

from .games import positions_of
from .techniques import QUICK_LOOK, TECHNIQUES, Exercise, TooLargeError, brings_back_from_a_gap, choice_of, is_one_run

_BATCH = 50
_MOST_HOPES = 2
_COLUMN_LOOK = 60
_MOST_TRIED = 12
# A move between two cards clutters a table as much as so many cards.
_PER_MOVE = 3


# The goals to try in a position.
Goals = Callable[[Position], list[Goal]]


class Wanted(NamedTuple):
    game: str
    # The empty columns at the start.
    gaps: int
    lengths: range
    goals: Goals
    most_in_view: int = 42
    stock: int | None = None
    # How many runs the solution parks in an empty column and brings back.
    returns: int = 0

    def suits(self, position: Position) -> bool:
        is_alike = (position.game.id, position.columns.count(())) == (self.game, self.gaps)
        return is_alike and self.stock in (None, len(position.stock)) and _in_view(position) <= self.most_in_view


def _most(kind: Count, least: int, gaps: int = 0) -> Goals:
    """As many as are seen to be there."""

    def goals(position: Position) -> list[Goal]:
        table, seen = _look(position)
        counts = map(Tables(table, Goal(kind)).counts, seen)
        most = max((count.of(kind) for count in counts if count.gaps >= gaps), default=0)
        return [Goal(kind, most, gaps)] if most >= least else []

    return goals


def _pairs(position: Position) -> set[tuple[Card, Card]]:
    """Each face-up card that has another on it which is not the next of its suit, with that one."""
    columns = zip(position.columns, position.hidden, strict=True)
    return {(base, card) for cards, hidden in columns for base, card in pairwise(cards[hidden:]) if base != card + 1}


def _freeing(goal: Goal) -> Goals:
    def goals(position: Position) -> list[Goal]:
        ends = {cards[-1] for cards in position.columns if cards}
        return [goal._replace(free=card) for card in sorted({base for base, _card in _pairs(position)} - ends)]

    return goals


def _swapping(position: Position) -> list[Goal]:
    pairs = _pairs(position)
    crossed = sorted(base for base, card in pairs if (card + 1, base - 1) in pairs)
    return [Goal("untangle", gaps=1, run=(base, base - 1)) for base in crossed]


def _gathering(position: Position) -> list[Goal]:
    return [Goal("runs")] if whole_suits(position) else []


WANTED = {
    "keep-to-suit": Wanted("spider-2", 0, range(2, 6), _most("turns", 1), 30),
    "higher-card-first": Wanted("spider-2", 0, range(3, 5), _most("turns", 3), 10),
    "count-the-turns": Wanted("spider-2", 0, range(3, 6), _most("turns", 2), 20),
    "empty-a-column": Wanted("spider-2", 0, range(3, 6), _most("turns", 1), 24),
    "carry": Wanted("spider-2", 1, range(3, 7), _most("turns", 1, gaps=1)),
    "carry-with-two": Wanted("spider-2", 2, range(5, 10), _freeing(Goal("untangle", gaps=2)), returns=2),
    "spare-card": Wanted("spider-2", 0, range(4, 7), _most("turns", 1), 26),
    "swap-tails": Wanted("spider-2", 1, range(3, 7), _swapping),
    "borrow-the-gap": Wanted("spider-2", 1, range(4, 9), _most("turns", 2)),
    "make-the-gap-pay": Wanted("spider-2", 1, range(3, 7), _most("turns", 2), 46),
    "keep-columns-clean": Wanted("spider-4", 0, range(3, 7), _most("turns", 1), 26),
    "finish-the-run": Wanted("spider-2", 0, range(4, 9), _gathering, 54),
    "tidy-before-dealing": Wanted("spider-2", 0, range(3, 7), _most("joins", 3), 60, stock=10),
    "one-card": Wanted("spiderette", 0, range(2, 7), _freeing(Goal("turns")), stock=0),
    "hidden-cards-first": Wanted("scorpion", 0, range(3, 5), _most("turns", 1), 37),
    "tie-no-knots": Wanted("scorpion", 0, range(3, 7), _most("joins", 3), 46),
    "save-the-gap": Wanted("scorpion", 1, range(2, 6), _most("turns", 1)),
}


class Find(NamedTuple):
    deal: int
    position: Position
    exercise: Exercise

    @property
    def scene(self) -> tuple[int, int]:
        return self.deal, len(self.position.stock)

    def clutter(self) -> int:
        """The cards in view, and the moves between them, which also make a complete search large."""
        moves = self.exercise.choices(self.exercise.start)
        return _in_view(self.position) + _PER_MOVE * sum(move.base != NO_CARD for move in moves)


def search(most_deals: int) -> dict[str, Find]:
    """A batch of deals at a time, for the lessons that still have none. No two lessons get the same scene."""
    chosen: dict[str, Find] = {}
    for first in range(1, most_deals, _BATCH):
        lessons = [lesson for lesson in WANTED if lesson not in chosen]
        for lesson, finds in _finds(lessons, range(first, first + _BATCH)).items():
            taken = {find.scene for find in chosen.values()}
            fresh = (find for find in sorted(finds, key=Find.clutter) if find.scene not in taken)
            if best := next((find for find in islice(fresh, _MOST_TRIED) if _is_proved(lesson, find)), None):
                chosen[lesson] = best
    return chosen


def _finds(lessons: list[str], deals: range) -> dict[str, list[Find]]:
    finds: dict[str, list[Find]] = {lesson: [] for lesson in lessons}
    for game, number in product(sorted({WANTED[lesson].game for lesson in lessons}), deals):
        for position, lesson in product(positions_of(game, number), lessons):
            if WANTED[lesson].suits(position) and (exercise := _likely(lesson, position)):
                finds[lesson].append(Find(number, position, exercise))
    return finds


def _in_view(position: Position) -> int:
    return sum(map(len, position.columns)) - sum(position.hidden)


def _likely(lesson: str, position: Position) -> Exercise | None:
    """The shortest line that is seen uses the technique, and no quick look does without it."""
    for goal in WANTED[lesson].goals(position):
        table, seen = _look(position)
        exercise = Exercise(Puzzle("", table, goal, None, 0, ()))
        end = next(filter(exercise.tables.is_solved, seen), None)
        if end and end.depth in WANTED[lesson].lengths and _uses(exercise, lesson, end):
            try:
                return exercise if exercise.needs(lesson, QUICK_LOOK) else None
            except TooLargeError:
                return exercise
    return None


@lru_cache(maxsize=1)
def _look(position: Position) -> tuple[Position, list[Reached]]:
    """Some tables, nearest first. An empty column gives so many that the look then keeps to one column at a time."""
    table = blind(visible(position))._replace(stock=())
    tables = Tables(table, Goal("turns"))
    if () not in table.columns:
        return table, list(islice(tables.nearest_first(tables.start), QUICK_LOOK))
    mixed = (pile for pile in tables.start.piles if not is_one_run(pile))
    return table, sorted((each for pile in mixed for each in _about(tables, pile[1:])), key=attrgetter("depth"))


def _about(tables: Tables, cards: bytes) -> list[Reached]:
    """Only whole runs move: those that turn a card, or start with one of these cards or with the next of its suit."""
    found, seen = [tables.start], {key_of(tables.start)}
    for table in islice(found, _COLUMN_LOOK):
        for move in map(choice_of, tables.following(table, seen)):
            if move.left != move.head + 1 and (move.turns or move.head in cards or move.head + 1 in cards):
                found.append(move.after)
    return found


def _uses(exercise: Exercise, lesson: str, end: Reached) -> bool:
    moves = []
    while end.before:
        moves.append(choice_of(end))
        end = end.before
    carries = sum(brings_back_from_a_gap(exercise, move) for move in moves) >= WANTED[lesson].returns
    return carries and all(any(uses(exercise, move) for move in moves) for uses in TECHNIQUES[lesson])


def _is_proved(lesson: str, find: Find) -> bool:
    exercise, wanted = find.exercise, WANTED[lesson]
    with suppress(TooLargeError):
        end = exercise.solved(exercise.start) if exercise.needs(lesson) else None
        if end and end.depth in wanted.lengths and _uses(exercise, lesson, end):
            puzzle = exercise.puzzle = exercise.puzzle._replace(solution=exercise.tables.line(end))
            has_gap = any(() in table.columns for table in tables_along(puzzle.position, puzzle.solution))
            is_too_soon = has_gap and not wanted.gaps and lesson not in ("empty-a-column", "finish-the-run")
            return not is_too_soon and (lesson != "one-card" or _saves_a_hope(exercise, _hidden(find.position)))
    return False


def _hidden(position: Position) -> set[Card]:
    """With the stock dealt, a player can tell these by counting the pack."""
    return {card for cards, hidden in zip(position.columns, position.hidden, strict=True) for card in cards[:hidden]}


def _saves_a_hope(exercise: Exercise, hidden: set[Card]) -> bool:
    """Few hidden ranks would keep the game going, and one of them only after the solution, not after a hasty turn."""
    puzzle = exercise.puzzle
    hasty = [exercise.tables.line(move.after) for move in exercise.choices(exercise.start) if move.turns]

    def saviours(line: Line) -> set[int]:
        return {rank_of(card) for card in hidden if _goes_on(tables_along(puzzle.position, line)[-1], card)}

    hope, hopes = rank_of(puzzle.goal.free) - 1, saviours(puzzle.solution)
    is_slim = hope in hopes and len(hopes) <= _MOST_HOPES
    return is_slim and bool(hasty) and all(saviours(line) <= hopes - {hope} for line in hasty)


def _goes_on(table: Position, card: Card) -> bool:
    """Whether, if the blank is this card, another can be turned or a column emptied."""
    blank = next(column for column in range(len(table.columns)) if is_blank(table, column))
    columns, hidden = list(table.columns), list(table.hidden)
    columns[blank], hidden[blank] = (*columns[blank][:-1], card), hidden[blank] - 1
    after = Exercise(
        Puzzle("", table._replace(columns=tuple(columns), hidden=tuple(hidden)), Goal("turns"), None, 0, ())
    )
    counts = map(after.tables.counts, after.tables.nearest_first(after.start))
    return any(count.turns or count.gaps for count in counts)
