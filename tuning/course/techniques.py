"""Each lesson's technique as a test of one move, and a complete search that does without such moves.

A test reads only the table, the move and the start, and not the order of the columns. So two lines that reach one
table may go on in the same ways, and the search misses none.
"""

from collections import Counter, deque
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from suitruns._engine.cards import KING, NO_CARD, Card, rank_of, suit_of
from suitruns._engine.unseen import whole_suits
from suitruns._puzzles.puzzle import Puzzle
from suitruns._puzzles.tables import Reached, Tables, key_of

MOST_TABLES = 15_000
QUICK_LOOK = 300


class TooLargeError(Exception):
    """A search could not be completed."""


class Choice(NamedTuple):
    """A move. A pile is its count of face-down cards, and then its face-up ones."""

    before: Reached
    after: Reached
    source: bytes
    target: bytes
    size: int

    @property
    def cards(self) -> bytes:
        return self.source[-self.size :]

    @property
    def head(self) -> Card:
        return self.source[-self.size]

    @property
    def left(self) -> Card:
        """The face-up card that it uncovers."""
        return _end(self.source[: -self.size])

    @property
    def base(self) -> Card:
        return _end(self.target)

    @property
    def turns(self) -> bool:
        return self.left == NO_CARD and self.source[0] > 0

    @property
    def empties(self) -> bool:
        return self.left == NO_CARD and self.source[0] == 0 and self.base != NO_CARD

    @property
    def mixes(self) -> bool:
        return self.base not in (NO_CARD, self.head + 1)

    @property
    def was_in_order(self) -> bool:
        return rank_of(self.left) == rank_of(self.head) + 1


def choice_of(table: Reached) -> Choice:
    """The move that led there."""
    before, (source, target, size) = table.before or table, table.step
    return Choice(before, table, before.piles[source], before.piles[target], size)


def _end(pile: bytes) -> Card:
    return pile[-1] if len(pile) > 1 else NO_CARD


def _pairs(table: Reached) -> Counter[tuple[Card, Card]]:
    return Counter(pair for pile in table.piles for pair in pairwise(pile[1:]))


def is_one_run(pile: bytes) -> bool:
    return all(base == card + 1 for base, card in pairwise(pile[1:]))


class Exercise:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.tables = puzzle, Tables(puzzle.position, puzzle.goal)
        self.start = self.tables.start
        self.pairs = _pairs(self.start)

    def choices(self, table: Reached) -> list[Choice]:
        return [choice_of(each) for each in self.tables.following(table, {key_of(table)})]

    def rivals(self, move: Choice) -> list[Choice]:
        """Every move that there was, this one too."""
        return self.choices(move.before)

    def solved(self, root: Reached, forbidden: "Technique | None" = None, most: int = MOST_TABLES) -> Reached | None:
        """The nearest table that has the goal. None is a proof."""
        seen, waiting = {key_of(root)}, deque([root])
        while waiting and not self.tables.is_solved(waiting[0]):
            for table in self.tables.following(waiting.popleft(), seen):
                if forbidden and forbidden(self, choice_of(table)):
                    # Another move may lead there too.
                    seen.remove(key_of(table))
                elif self.tables.is_solved(table):
                    return table
                else:
                    waiting.append(table)
            if len(seen) > most:
                raise TooLargeError
        return waiting[0] if waiting else None

    def needs(self, lesson: str, most: int = MOST_TABLES) -> bool:
        """Whether the goal is out of reach without each part of the lesson's technique."""
        return not any(self.solved(self.start, part, most) for part in TECHNIQUES[lesson])

    def is_unmoved(self, pile: bytes) -> bool:
        return any(first.startswith(pile) for first in self.start.piles)

    def is_parked(self, pile: bytes) -> bool:
        """In a column that was empty."""
        return pile[0] == 0 and not self.is_unmoved(pile[:2])

    def is_built(self, cards: bytes) -> bool:
        return any(pair not in self.pairs for pair in pairwise(cards))

    @cached_property
    def traps(self) -> list[Choice]:
        """The first moves that plainly put the goal out of reach."""
        return [choice for choice in self.choices(self.start) if self._is_lost(choice.after)]

    def _is_lost(self, table: Reached) -> bool:
        try:
            return not self.solved(table, most=QUICK_LOOK)
        except TooLargeError:
            return False


# Whether a move uses it.
Technique = Callable[[Exercise, Choice], bool]


def _moves_a_run_that_it_built(exercise: Exercise, move: Choice) -> bool:
    return exercise.is_built(move.cards)


def _covers_a_card_once_it_has_moved(exercise: Exercise, move: Choice) -> bool:
    return move.mixes and not exercise.is_unmoved(move.target)


def _passes_up_a_turn(exercise: Exercise, move: Choice) -> bool:
    return not move.turns and any(other.turns for other in exercise.rivals(move))


def _empties_a_column(_exercise: Exercise, move: Choice) -> bool:
    return move.empties


def brings_back_from_a_gap(exercise: Exercise, move: Choice) -> bool:
    return move.empties and exercise.is_parked(move.source) and (move.base, move.head) in exercise.pairs


def _parks_in_a_second_gap(exercise: Exercise, move: Choice) -> bool:
    return move.base == NO_CARD and sum(map(exercise.is_parked, move.after.piles)) > 1


def _parks_on_a_spare_card(exercise: Exercise, move: Choice) -> bool:
    """The card lay in order, and goes on another suit, straight or by way of an empty column."""
    homes = [base for base, card in exercise.pairs if card == move.head and rank_of(base) == rank_of(move.base)]
    return move.mixes and bool(homes) and move.base not in homes


def _completes_a_swap(exercise: Exercise, move: Choice) -> bool:
    """Two cards that lay on each other's suit now lie on their own."""
    if move.base != move.head + 1:
        return False
    now = _pairs(move.after)
    parted, joined = exercise.pairs - now, now - exercise.pairs
    others = (base for base, card in parted if card == move.head and rank_of(base) == rank_of(move.base))
    return any((move.base, base - 1) in parted and (base, base - 1) in joined for base in others)


def _gets_a_gap_back(exercise: Exercise, move: Choice) -> bool:
    return move.empties and exercise.is_parked(move.source)


def _picks_a_king_for_what_it_frees(exercise: Exercise, move: Choice) -> bool:
    def is_king_to_gap(each: Choice) -> bool:
        return each.base == NO_CARD and rank_of(each.head) == KING

    return is_king_to_gap(move) and move.left != NO_CARD and sum(map(is_king_to_gap, exercise.rivals(move))) > 1


def _spares_a_clean_column(exercise: Exercise, move: Choice) -> bool:
    """The cards go on a mixed column, and could go or stay on one that shows a single run."""
    if not move.mixes or is_one_run(move.target):
        return False
    rivals = (each for each in exercise.rivals(move) if (each.source, each.size) == (move.source, move.size))
    places = [each.target for each in rivals if each.mixes]
    places += [move.source[: -move.size]] if move.was_in_order else []
    return any(map(is_one_run, places))


def _clears_a_card_off_the_suit(exercise: Exercise, move: Choice) -> bool:
    is_other = move.left != NO_CARD and suit_of(move.left) != suit_of(move.head)
    return is_other and suit_of(move.left) in whole_suits(exercise.puzzle.position)


def _moves_over_to_its_suit(_exercise: Exercise, move: Choice) -> bool:
    return move.was_in_order and move.base == move.head + 1 != move.left


def _frees_a_place_before_turning(exercise: Exercise, move: Choice) -> bool:
    return move.left == exercise.puzzle.goal.free != NO_CARD and not exercise.tables.counts(move.after).turns


def _uses_one_cleared_place_to_clear_another(exercise: Exercise, move: Choice) -> bool:
    return move.left != NO_CARD and any(base == move.base for base, _card in exercise.pairs)


def _makes_a_join_that_had_to_wait(exercise: Exercise, move: Choice) -> bool:
    return move.base != NO_CARD and any((trap.head, trap.base) == (move.head, move.base) for trap in exercise.traps)


TECHNIQUES: dict[str, tuple[Technique, ...]] = {
    "keep-to-suit": (_moves_a_run_that_it_built,),
    "higher-card-first": (_covers_a_card_once_it_has_moved,),
    "count-the-turns": (_passes_up_a_turn,),
    "empty-a-column": (_empties_a_column,),
    "carry": (brings_back_from_a_gap,),
    "carry-with-two": (_parks_in_a_second_gap,),
    "spare-card": (_parks_on_a_spare_card,),
    "swap-tails": (_completes_a_swap,),
    "borrow-the-gap": (_gets_a_gap_back,),
    "make-the-gap-pay": (_picks_a_king_for_what_it_frees,),
    "keep-columns-clean": (_spares_a_clean_column,),
    "finish-the-run": (_clears_a_card_off_the_suit,),
    "tidy-before-dealing": (_moves_over_to_its_suit,),
    "one-card": (_frees_a_place_before_turning, _passes_up_a_turn),
    "hidden-cards-first": (_uses_one_cleared_place_to_clear_another,),
    "tie-no-knots": (_makes_a_join_that_had_to_wait,),
    "save-the-gap": (_picks_a_king_for_what_it_frees,),
}
